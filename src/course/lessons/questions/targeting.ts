/** Where each of the classic four aims, by the rules that steer them in Four Ghosts. */
import { directionOf } from "../../../core/directions.ts";
import type { Maze } from "../../../core/maze.ts";
import type { Aim } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import { manhattan, type Point } from "../../../core/tiles.ts";
import { blankAim } from "../../../games/chase/decisions.ts";
import { blankSight, takeAim } from "../../../games/chase/targeting.ts";
import { CLASSIC_CAST } from "../../../games/four-ghosts/cast.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { buildMaze } from "../../../maze/build.ts";
import { type FigureGhost, onMaze } from "../content.ts";
import type { Question } from "../question.ts";

export const FOYER: Maze = buildMaze([
  "#############",
  "#     #     #",
  "# ### # ### #",
  "#           #",
  "# # ## ## # #",
  "# #   P   # #",
  "# # ## ## # #",
  "#           #",
  "# ### # ### #",
  "#     #     #",
  "#############",
]);

/** In the order of the cast, which is also that of the costumes. */
export const NAMES = ["Blinky", "Pinky", "Inky", "Clyde"] as const;
export type Name = (typeof NAMES)[number];

/** Where everybody stands in FOYER. */
export interface Standoff {
  readonly player: Actor;
  readonly ghosts: Readonly<Record<Name, Actor>>;
}

export function aimOf({ player, ghosts }: Standoff, name: Name): Aim {
  const sight = {
    ...blankSight(),
    player: { x: player.x, y: player.y },
    playerHeading: directionOf(player.heading),
    ghost: ghosts[name],
    leader: { x: ghosts.Blinky.x, y: ghosts.Blinky.y },
  };
  const aim = blankAim();
  takeAim(CLASSIC_CAST[NAMES.indexOf(name)].targeting, FOYER, sight, { x: 0, y: 0 }, aim);
  return aim;
}

export function castAs({ ghosts }: Standoff, name: Name): FigureGhost {
  return { name, costume: NAMES.indexOf(name), ...ghosts[name] };
}

const RULES: Readonly<Record<Exclude<Name, "Blinky">, string>> = {
  Pinky: "Pinky aims 4 tiles ahead of you, straight through any wall.",
  Inky: "Inky takes a pivot 2 tiles ahead of you, draws a line from Blinky to that pivot, and doubles it. He aims at its far end, wall or not.",
  Clyde: `Clyde aims at you while his Manhattan distance from you, |dx| + |dy|, is over 8. Otherwise he aims at the corner ${nameCell({ x: 0, y: FOYER.height - 1 })}.`,
};

export const AIMS_LEGEND = "A frame is a target. The dashes show how its ghost got there.";

/** The working takes no account of the side walls, so the construction must stay between them. */
export function targetQuestion(standoff: Standoff, name: keyof typeof RULES): Question {
  const { player } = standoff;
  const aim = aimOf(standoff, name);
  const target = aim.target as Point;
  const ghost = castAs(standoff, name);
  const others = name === "Inky" ? [castAs(standoff, "Blinky")] : [];
  const places = [ghost, ...others].map((each) => `${each.name} is on ${nameCell(each)}.`).join(" ");
  const costumes = {
    Pinky: "Pinky has the bow.",
    Inky: "Inky has the antenna, Blinky the horns.",
    Clyde: "Clyde has the hat.",
  };
  return {
    given: [RULES[name], `You are on ${nameCell(player)}, facing ${player.heading}. ${places}`],
    figure: onMaze(FOYER, { player, ghosts: [ghost, ...others], legend: `You are the lamp. ${costumes[name]}` }),
    ask: `Which tile does ${name} aim at?`,
    expected: { kind: "tile", value: target },
    working: [...construction(standoff, aim), `${name} ${aim.reason}: ${nameCell(target)}.`],
    solved: onMaze(FOYER, { player, ghosts: [{ ...ghost, aim }, ...others], legend: AIMS_LEGEND }),
  };
}

/** Puts into words the marks that the rule left on its way to the target. */
function construction({ player, ghosts }: Standoff, { marks }: Aim): string[] {
  const pivot = marks.find((mark) => mark.kind === "pivot")?.at;
  return marks.flatMap((mark) => {
    if (mark.kind === "pivot") return `The pivot, 2 tiles ${player.heading} from you, is ${nameCell(mark.at)}.`;
    if (mark.kind === "ring") {
      const [dx, dy] = [ghosts.Clyde.x - player.x, ghosts.Clyde.y - player.y].map(Math.abs);
      const distance = manhattan(dx, dy);
      return `His distance is ${dx} + ${dy} = ${distance}, which is ${distance > mark.radius ? "" : "not "}over ${mark.radius}.`;
    }
    if (mark.kind !== "line") return [];
    const start = pivot ?? mark.from;
    const shift = nameCell({ x: mark.to.x - start.x, y: mark.to.y - start.y });
    const sum = `${nameCell(start)} + ${shift} = ${nameCell(mark.to)}`;
    return pivot ? `From Blinky to the pivot is ${shift}. As far again is ${sum}.` : `Count on from your tile: ${sum}.`;
  });
}
