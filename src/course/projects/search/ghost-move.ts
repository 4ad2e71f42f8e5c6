/**
 * A question of the Search programming project, in which the student writes the rule by which a ghost steers in Outwit,
 * the turn-based maze puzzle. A ghost takes the exit nearest to its target, or the farthest if it is scared, and turns
 * back only in a dead end. The ghost Blinky aims at the player, and Pinky aims ahead of the player. The student's move
 * is compared with the game's own, and with what each known mistake would give.
 */
import { DIRECTIONS, type Direction, HEADINGS, hasExit, opposite } from "../../../core/directions.ts";
import type { Random } from "../../../core/random.ts";
import type { Decision } from "../../../core/recorder.ts";
import { type Point, pointOf, tileAt } from "../../../core/tiles.ts";
import { onwardExits, type Steering, steerAway, steerToward } from "../../../games/chase/steering.ts";
import { chooseWay, GHOST_NAMES, personalitiesOf, STEERING, targetOf } from "../../../games/outwit/ghosts.ts";
import type { OutwitState } from "../../../games/outwit/state.ts";
import { randomMazeCase, times } from "../grids.ts";
import type { Picture, TileMark } from "../pictures.ts";
import { causesAmong, formatValue, type MazeCase, type Question } from "../question.ts";
import { puzzleForStudent, puzzleStartState } from "./puzzle.ts";

const CASE_COUNT = 150;
/** The size of a case's room, in tiles. */
const ROOM_WIDTH = 5;
const ROOM_HEIGHT = 4;
/** A case is a single move, so it has no turns to run. */
const NO_TURNS = 0;
/** The index of a case's one ghost in the state's list of ghosts. */
const ONLY_GHOST = 0;

interface GhostCase extends MazeCase {
  /** The way that the ghost last moved, or null before its first move. */
  readonly heading: Direction | null;
  readonly playerHeading: Direction;
  readonly isScared: boolean;
}

function stateOf({ rows, heading, playerHeading, isScared }: GhostCase): OutwitState {
  const state = puzzleStartState(rows);
  state.heading = playerHeading;
  state.scaredTurns = isScared ? 1 : 0;
  state.ghosts[ONLY_GHOST] = { ...state.ghosts[ONLY_GHOST], heading };
  return state;
}

/** Whether a test case is valid: it has one ghost, which can have come from the tile behind it. */
function isValidCase({ rows, heading }: GhostCase): boolean {
  const { maze } = puzzleStartState(rows);
  return (
    maze.ghosts.length === 1 && (heading === null || hasExit(maze.exits[maze.ghosts[ONLY_GHOST]], opposite(heading)))
  );
}

function randomGhostCase(random: Random, index: number): GhostCase {
  // In a maze's rows, 1 is Blinky and 2 is Pinky.
  const ghost = index % 3 === 0 ? "1" : "2";
  // Most cases give the ghost a choice, and the others put it in a dead end.
  const wantsDeadEnd = index % 15 === 7;
  for (;;) {
    const example = {
      ...randomMazeCase(random, ROOM_WIDTH, ROOM_HEIGHT, ghost, NO_TURNS),
      heading: index % 5 === 0 ? null : random.pick(DIRECTIONS),
      playerHeading: random.pick(DIRECTIONS),
      isScared: index >= CASE_COUNT / 3 && index % 2 === 0,
    };
    if (!isValidCase(example)) continue;
    const decision = decisionIn(stateOf(example));
    const open = decision.candidates.filter(({ ruledOut }) => ruledOut !== "wall");
    const choices = open.filter(({ ruledOut }) => ruledOut === null);
    if (wantsDeadEnd ? open.length === 1 : choices.length > 1) return example;
  }
}

/**
 * The game's own record of how the ghost chooses: its target, the steps that it considers, and the one that it takes.
 */
function decisionIn(state: OutwitState): Decision {
  const decisions: Decision[] = [];
  chooseWay(state, ONLY_GHOST, { event() {}, decision: (decision) => decisions.push(decision) });
  return decisions[0];
}

/** A mistake that students make, as a change to one part of the rule. */
interface Mistake {
  readonly steering?: Partial<Steering>;
  readonly mayTurnBack?: boolean;
  readonly neverFlees?: boolean;
  target?(state: OutwitState): Point;
}

/** Each mistake is listed under the sentence that tells the student of it. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "Your ghost may turn back. It does so only in a dead end.": { mayTurnBack: true },
  "You measure the Manhattan distance, and a ghost measures the squared distance.": {
    steering: { metric: "manhattan" },
  },
  "You break ties in the order of the neighbors, and not in the order up, left, down, right.": {
    steering: { tieOrder: DIRECTIONS },
  },
  "You give a tie to the last of up, left, down, right, and it goes to the first.": {
    steering: { tieOrder: [...STEERING.tieOrder].reverse() },
  },
  "Your Pinky aims at the player, and not 4 tiles ahead.": { target: ({ maze, player }) => pointOf(maze, player) },
  "Your scared Pinky runs from her usual target, and not from the player.": {
    target: (state) => targetOf({ ...state, scaredTurns: 0 }, ONLY_GHOST),
  },
  "Your ghost goes on chasing when it is scared.": {
    neverFlees: true,
    target: (state) => targetOf({ ...state, scaredTurns: 0 }, ONLY_GHOST),
  },
};

function moveWith(mistake: Mistake, state: OutwitState): string {
  const { maze } = state;
  const { tile, heading } = state.ghosts[ONLY_GHOST];
  const allowed = heading === null || mistake.mayTurnBack ? maze.exits[tile] : onwardExits(maze.exits[tile], heading);
  const steer = state.scaredTurns > 0 && !mistake.neverFlees ? steerAway : steerToward;
  const target = mistake.target?.(state) ?? targetOf(state, ONLY_GHOST);
  return HEADINGS[steer(maze, { ...STEERING, ...mistake.steering }, tile, allowed, target)];
}

/** A case in which a mistake changes the ghost's move. Ties are so rare that random cases alone may have none. */
function caseExposing(mistake: Mistake, random: Random): GhostCase {
  for (;;) {
    const example = randomGhostCase(random, random.below(CASE_COUNT));
    const state = stateOf(example);
    if (moveWith(mistake, state) !== decisionIn(state).chose) return example;
  }
}

/** Draws the ghost's candidate steps. A step that is `ruledOut` is not allowed, and the tint "lamp" is amber. */
function pictureOf({ maze }: OutwitState, { candidates, chose, aim, from }: Decision, answer: unknown): Picture {
  const marks: TileMark[] = [];
  for (const { heading, tile, ruledOut, score } of candidates) {
    if (ruledOut === "wall") continue;
    let tint: TileMark["tint"] = heading === answer ? "bad" : "cool";
    if (heading === chose) tint = "good";
    marks.push({ tile: tileAt(maze, tile.x, tile.y), tint, strength: 0.8, text: ruledOut ? "×" : `${score ?? ""}` });
  }
  marks.push({ tile: tileAt(maze, from.x, from.y), tint: "lamp", strength: 0.3, arrow: chose });
  const target = aim.target as Point;
  const caption = `The ghost ${aim.reason}. It measures to (${target.x}, ${target.y}) and goes ${chose}. You said ${formatValue(answer)}.`;
  const legend = "A number is the squared distance from that tile. × is the way back.";
  return { kind: "maze", rows: [...maze.rows], frames: [{ caption, boards: [{ title: "", marks }] }], legend };
}

export const ghostMove: Question<GhostCase> = {
  id: "ghost-move",
  title: "Where a ghost goes",
  points: 3,
  part: 2,
  legend: "P is the player, 1 is Blinky and 2 is Pinky. Tiles are (column, row).",
  cases: (random) => [
    ...times(CASE_COUNT, (index) => randomGhostCase(random, index)),
    ...Object.values(MISTAKES).map((mistake) => caseExposing(mistake, random)),
  ],
  show({ rows, heading, playerHeading, isScared }) {
    const moved = heading === null ? "has not moved yet" : `last moved ${HEADINGS[heading]}`;
    return [...rows, `P faces ${HEADINGS[playerHeading]}. The ghost ${moved}, and is ${isScared ? "" : "not "}scared.`];
  },
  isValidCase,
  async judge(example, ask) {
    const state = stateOf(example);
    const ghost = {
      name: GHOST_NAMES[personalitiesOf(state.maze)[ONLY_GHOST]],
      tile: state.ghosts[ONLY_GHOST].tile,
      heading: example.heading === null ? null : HEADINGS[example.heading],
    };
    const player = { tile: state.player, heading: HEADINGS[state.heading] };
    // `ask` calls the student's function `name` once for each list of arguments in `calls`.
    const { values } = await ask({
      name: "ghostMove",
      calls: [[ghost, player, example.isScared, puzzleForStudent(example.rows)]],
    });
    const [answer] = values;
    const decision = decisionIn(state);
    const fits = (mistake: Mistake): boolean => moveWith(mistake, state) === answer;
    const picture = () => pictureOf(state, decision, answer);
    // A right answer rules out the mistakes that give another move. A wrong one may be caused by those that give the
    // same.
    if (answer === decision.chose)
      return { ruledOut: () => causesAmong(MISTAKES, (mistake) => !fits(mistake)), picture };
    return {
      failure: { expected: formatValue(decision.chose), got: formatValue(answer), causes: causesAmong(MISTAKES, fits) },
      picture,
    };
  },
};
