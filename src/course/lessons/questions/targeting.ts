/**
 * The question on which tile a ghost aims at, for lessons and homework. The answer comes from the same rules that give
 * the four classic ghosts their targets in the game Four Ghosts.
 */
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
import { type FigureGhost, mazeFigure } from "../content.ts";
import type { WorkedQuestion } from "../question.ts";

export const TARGETING_MAZE: Maze = buildMaze([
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

/**
 * The order is that of CLASSIC_CAST, the game's list of these ghosts and their rules. A ghost's index is also its
 * costume, which picks its color and look.
 */
export const CLASSIC_GHOST_NAMES = ["Blinky", "Pinky", "Inky", "Clyde"] as const;
export type GhostName = (typeof CLASSIC_GHOST_NAMES)[number];

/** Where the player and the ghosts stand in TARGETING_MAZE. */
export interface ChasePositions {
  readonly player: Actor;
  readonly ghosts: Readonly<Record<GhostName, Actor>>;
}

/** One ghost's target, with the reason for it and the lines and points that show how it was found. */
export function aimOfGhost({ player, ghosts }: ChasePositions, name: GhostName): Aim {
  // A sight is what a ghost knows when it aims. Inky's rule uses the place of the leader, Blinky.
  const sight = {
    ...blankSight(),
    player: { x: player.x, y: player.y },
    playerHeading: directionOf(player.heading),
    ghost: ghosts[name],
    leader: { x: ghosts.Blinky.x, y: ghosts.Blinky.y },
  };
  const aim = blankAim();
  const rule = CLASSIC_CAST[CLASSIC_GHOST_NAMES.indexOf(name)].targeting;
  // The rule writes its result into `target`, and fills in `aim`.
  const target = { x: 0, y: 0 };
  takeAim(rule, TARGETING_MAZE, sight, target, aim);
  return aim;
}

export function figureGhostOf({ ghosts }: ChasePositions, name: GhostName): FigureGhost {
  return { name, costume: CLASSIC_GHOST_NAMES.indexOf(name), ...ghosts[name] };
}

const RULES: Readonly<Record<Exclude<GhostName, "Blinky">, string>> = {
  Pinky: "Pinky aims 4 tiles ahead of you, straight through any wall.",
  Inky: "Inky takes a pivot 2 tiles ahead of you, draws a line from Blinky to that pivot, and doubles it. He aims at its far end, wall or not.",
  Clyde: `Clyde aims at you while his Manhattan distance from you, |dx| + |dy|, is over 8. Otherwise he aims at the corner ${nameCell({ x: 0, y: TARGETING_MAZE.height - 1 })}.`,
};

export const AIMS_LEGEND = "A frame is a target. The dashes show how its ghost got there.";

/** The worked solution ignores the maze's side walls, so the rule's lines must stay between them. */
export function targetQuestion(positions: ChasePositions, name: keyof typeof RULES): WorkedQuestion {
  const { player } = positions;
  const aim = aimOfGhost(positions, name);
  const target = aim.target as Point;
  const ghost = figureGhostOf(positions, name);
  const others = name === "Inky" ? [figureGhostOf(positions, "Blinky")] : [];
  const places = [ghost, ...others].map((each) => `${each.name} is on ${nameCell(each)}.`).join(" ");
  const looks = {
    Pinky: "Pinky has the bow.",
    Inky: "Inky has the antenna, Blinky the horns.",
    Clyde: "Clyde has the hat.",
  };
  return {
    given: [RULES[name], `You are on ${nameCell(player)}, facing ${player.heading}. ${places}`],
    figure: mazeFigure(TARGETING_MAZE, {
      player,
      ghosts: [ghost, ...others],
      legend: `You are the lamp. ${looks[name]}`,
    }),
    ask: `Which tile does ${name} aim at?`,
    expected: { kind: "tile", value: target },
    explanation: [...describeConstruction(positions, aim), `${name} ${aim.reason}: ${nameCell(target)}.`],
    // This replaces `figure` once the student has answered.
    solved: mazeFigure(TARGETING_MAZE, { player, ghosts: [{ ...ghost, aim }, ...others], legend: AIMS_LEGEND }),
  };
}

/** Puts into words the pivot, the line or the ring by which a rule found its target. */
function describeConstruction({ player, ghosts }: ChasePositions, { marks }: Aim): string[] {
  const pivot = marks.find((mark) => mark.kind === "pivot")?.at;
  return marks.flatMap((mark) => {
    if (mark.kind === "pivot") return `The pivot, 2 tiles ${player.heading} from you, is ${nameCell(mark.at)}.`;
    if (mark.kind === "ring") {
      const dx = Math.abs(ghosts.Clyde.x - player.x);
      const dy = Math.abs(ghosts.Clyde.y - player.y);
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
