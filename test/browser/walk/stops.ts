/** Where the walk begins on each page, and what those links promise. */
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { createGame } from "../../../src/index.ts";

export interface Stop {
  readonly link: string;
  /** What the page's text has whenever the link is followed, whatever was done there before. */
  readonly shows: RegExp;
  /** Labels to press first, which take the walk to where there is something to lose. */
  readonly first?: readonly string[];
  /** Whether the short walk stops here too. */
  readonly isInSample?: true;
}

/** The address of a game that has been played for some ticks and not finished, opened one tick before its end. */
function unfinished(id: string, ticks: number, action: string): string {
  const game = createGame(id, { seed: 9 });
  while (game.tick < ticks) game.step(action);
  return `${game.link().replace(/^[^#]*/, "")}&tick=${ticks - 1}`;
}

function finished(id: string, tick: number): string {
  return `${readFileSync(`test/fixtures/replays/${id}-1.link`, "utf8").trim()}&tick=${tick}`;
}

const HOMEWORK = "1-42-turns.targets.pen.bayes.sensors.tracking-1-4555";

export const GAMES: readonly Stop[] = [
  { link: "#/play/dot-muncher?seed=1", shows: /tick 0 of 0/, first: ["Start"] },
  { link: unfinished("four-ghosts", 40, "left"), shows: /tick 39 of 40/ },
  { link: "#/play/arcade?seed=1", shows: /tick 0 of 0/, first: ["Start"] },
  { link: unfinished("classroom", 3, "stop"), shows: /turn 2 of 3/ },
  { link: unfinished("ghost-buster", 3, "sense 0 0"), shows: /Credit 13/ },
  { link: finished("ghost-buster", 6), shows: /turn 6 of 7/, isInSample: true },
  {
    link: unfinished("hunt", 3, "wait"),
    shows: /Turns 298/,
    first: ["Play on from here", "Wait", "Wait"],
    isInSample: true,
  },
  { link: finished("hunt", 63), shows: /turn 63 of 64/ },
  {
    link: "#/play/capture?length=12&first=1",
    shows: /[23] to go/,
    first: ["Turn by turn", "Stay", "Stay"],
    isInSample: true,
  },
  { link: "#/play/outwit?level=easy&new=1", shows: / 0 \/ par/, isInSample: true },
];

const KNOWN_PAGES: readonly Stop[] = [
  { link: "#/puzzles", shows: /Endless/ },
  { link: "#/editor", shows: /Editor/, first: ["Save", "Save in My mazes"], isInSample: true },
  { link: "#/workshop", shows: /Workshop/, first: ["Code"], isInSample: true },
  { link: "#/projects", shows: /Projects/ },
  { link: "#/projects/search", shows: /Search/, first: ["Use JavaScript", "Code", "Code"] },
  { link: "#/lessons/bayes", shows: /Bayes/ },
  { link: "#/homework", shows: /Homework/ },
  {
    link: `#/homework/do?set=${HOMEWORK}`,
    shows: /Your name|Are you /,
    first: ["Your name", "Your code", "Start"],
    isInSample: true,
  },
  { link: "#/settings", shows: /Your data/ },
  { link: "#/play/hunt?seed=3", shows: /Turns 300/, first: ["Wait"] },
  { link: "#/play/hunt?seed=4", shows: /Turns 300/, first: ["Wait"] },
  { link: "#/", shows: /watch the ghosts think/, first: ["Remove"], isInSample: true },
  { link: "#/deleted", shows: /Recently deleted/, first: ["Restore"] },
];

function routeOf(pageFile: string): string {
  const [kind, name] = pageFile.split("/").slice(2);
  if (kind === "games") return `#/play/${name}`;
  return name === "home" ? "#/" : `#/${name}`;
}

/** A page that is not listed above gets a plain stop, so that a new page is walked from its first day. */
const UNLISTED_PAGES = globSync("src/web/{pages,games}/*/page.tsx")
  .map(routeOf)
  .filter((route) => ![...GAMES, ...KNOWN_PAGES].some(({ link }) => link.startsWith(route)))
  .map((link) => ({ link, shows: /./ }));

export const OTHER_PAGES: readonly Stop[] = [...KNOWN_PAGES, ...UNLISTED_PAGES];

export const SAMPLE: readonly Stop[] = [...GAMES, ...OTHER_PAGES].filter(({ isInSample }) => isInSample);
