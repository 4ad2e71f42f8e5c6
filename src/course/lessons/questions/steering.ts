/** One ghost's choice of a turn, by the games' own chooser. */
import { directionOf, HEADINGS } from "../../../core/directions.ts";
import type { Maze } from "../../../core/maze.ts";
import type { Aim, Candidate, Decision, Metric } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import { type Point, tileAt } from "../../../core/tiles.ts";
import { blankAim, fileDecision, openDecision } from "../../../games/chase/decisions.ts";
import { onwardExits, type Steering, steerToward } from "../../../games/chase/steering.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { buildMaze } from "../../../maze/build.ts";
import { type FigureGhost, listed, onMaze } from "../content.ts";
import type { Question } from "../question.ts";

export const BACKSTAGE: Maze = buildMaze([
  "###########",
  "#         #",
  "# ### ### #",
  "#       # #",
  "# ### # # #",
  "# #   #   #",
  "# # ##### #",
  "#    P    #",
  "###########",
]);

export const BLINKY = { name: "Blinky", costume: 0 } as const;

export function aimAt(target: Point, reason: string): Aim {
  return { ...blankAim(reason), target: { x: target.x, y: target.y } };
}

/** The aim must have a target. */
export function decide(maze: Maze, steering: Steering, ghost: Actor, aim: Aim): Decision {
  const tile = tileAt(maze, ghost.x, ghost.y);
  const heading = directionOf(ghost.heading);
  const allowed = onwardExits(maze.exits[tile], heading);
  const decision = { ...openDecision(maze, steering.tieOrder, { tick: 0, ghost: 0, tile, heading, allowed }), aim };
  fileDecision(undefined, decision, steerToward(maze, steering, tile, allowed, aim.target as Point, decision));
  return decision;
}

export function winnerOf({ candidates, chose }: Decision): Candidate {
  return candidates.find(({ heading }) => heading === chose) as Candidate;
}

/** Where the ghost is once it has taken the step. */
export function stepped(decision: Decision): Actor {
  return { ...winnerOf(decision).tile, heading: decision.chose };
}

const SCORES: Readonly<Record<Metric, string>> = {
  squared: "its squared distance to the target, dx² + dy²",
  manhattan: "its Manhattan distance to the target, |dx| + |dy|",
};

export function steeringRule({ metric, tieOrder }: Steering): string {
  const order = tieOrder.map((way) => HEADINGS[way]).join(", ");
  return `A ghost never turns back. It scores each tile that it could step to by ${SCORES[metric]}, walls ignored. The lowest score wins, and a tie goes to the first of ${order}.`;
}

export const SCORES_LEGEND = "The frame is the target, and each number is the score of a step.";

export interface Junction {
  readonly steering: Steering;
  readonly ghost: Actor;
  readonly player: Actor;
}

/** Blinky is at a junction of BACKSTAGE and aims at the player. */
export function turnQuestion({ steering, ghost, player }: Junction, asked: "way" | "score"): Question {
  const aim = aimAt(player, "aims straight at you");
  const decision = decide(BACKSTAGE, steering, ghost, aim);
  const open = decision.candidates.filter(({ ruledOut }) => ruledOut !== "wall").map(({ heading }) => heading);
  const blinky: FigureGhost = { ...BLINKY, ...ghost };
  return {
    given: [
      steeringRule(steering),
      `Blinky has moved ${ghost.heading} onto ${nameCell(ghost)}, where corridors lead ${listed(open)}. His target is you, on ${nameCell(player)}.`,
    ],
    figure: onMaze(BACKSTAGE, {
      player,
      ghosts: [blinky],
      legend: "You are the lamp. Blinky has the horns. A tile is (column, row).",
    }),
    ask: asked === "way" ? "Which way does he go?" : "What is the score of the step that he takes?",
    expected:
      asked === "way"
        ? { kind: "choice", options: open, value: decision.chose }
        : { kind: "whole", value: winnerOf(decision).score as number },
    working: [decision],
    solved: onMaze(BACKSTAGE, { player, ghosts: [{ ...blinky, aim, decision }], legend: SCORES_LEGEND }),
  };
}
