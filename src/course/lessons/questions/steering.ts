/**
 * The question on which way a ghost turns at a junction, for lessons and homework, with the maze, wording and helpers
 * that other questions and figures on steering share. The answer comes from the same code that steers ghosts in the
 * games. An aim is a ghost's target with the reason for it, and a decision is its choice of direction with the score of
 * each candidate step. `Steering` is the rule for that choice: how distance is measured, and the order that breaks
 * ties.
 */
import { directionOf, HEADINGS } from "../../../core/directions.ts";
import type { Maze } from "../../../core/maze.ts";
import type { Aim, Candidate, Decision, Metric } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import { type Point, tileAt } from "../../../core/tiles.ts";
import { blankAim, fileDecision, openDecision } from "../../../games/chase/decisions.ts";
import { onwardExits, type Steering, steerToward } from "../../../games/chase/steering.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { buildMaze } from "../../../maze/build.ts";
import { type FigureGhost, listed, mazeFigure } from "../content.ts";
import type { WorkedQuestion } from "../question.ts";

/** The maze of these questions. P is the player's start. */
export const JUNCTION_MAZE: Maze = buildMaze([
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

/** The ghost that most figures show. The costume picks his color and look. */
export const BLINKY_LOOK = { name: "Blinky", costume: 0 } as const;

export function aimAt(target: Point, reason: string): Aim {
  return { ...blankAim(reason), target: { x: target.x, y: target.y } };
}

/** Works out which way a ghost goes from where it stands. The aim must have a target. */
export function decideTurn(maze: Maze, steering: Steering, ghost: Actor, aim: Aim): Decision {
  const tile = tileAt(maze, ghost.x, ghost.y);
  const heading = directionOf(ghost.heading);
  const allowed = onwardExits(maze.exits[tile], heading);
  const decision = { ...openDecision(maze, steering.tieOrder, { tick: 0, ghost: 0, tile, heading, allowed }), aim };
  const way = steerToward(maze, steering, tile, allowed, aim.target as Point, decision);
  // With no listener to report to (the first argument), this only writes the chosen way into the decision.
  fileDecision(undefined, decision, way);
  return decision;
}

export function chosenCandidate({ candidates, chose }: Decision): Candidate {
  return candidates.find(({ heading }) => heading === chose) as Candidate;
}

/** Where the ghost is once it has taken the step. */
export function poseAfterDecision(decision: Decision): Actor {
  return { ...chosenCandidate(decision).tile, heading: decision.chose };
}

const METRIC_WORDING: Readonly<Record<Metric, string>> = {
  squared: "its squared distance to the target, dx² + dy²",
  manhattan: "its Manhattan distance to the target, |dx| + |dy|",
};

export function steeringRule({ metric, tieOrder }: Steering): string {
  const order = tieOrder.map((way) => HEADINGS[way]).join(", ");
  return `A ghost never turns back. It scores each tile that it could step to by ${METRIC_WORDING[metric]}, walls ignored. The lowest score wins, and a tie goes to the first of ${order}.`;
}

export const SCORES_LEGEND = "The frame is the target, and each number is the score of a step.";

export interface Junction {
  readonly steering: Steering;
  readonly ghost: Actor;
  readonly player: Actor;
}

/**
 * Asks which way Blinky goes, or for that step's score. He is at a junction of JUNCTION_MAZE and aims at the player.
 * The student first sees the facts (`given`) and the `figure`, and after answering the `explanation` and the `solved`
 * figure. An answer of the kind "whole" is an integer.
 */
export function turnQuestion({ steering, ghost, player }: Junction, asked: "way" | "score"): WorkedQuestion {
  const aim = aimAt(player, "aims straight at you");
  const decision = decideTurn(JUNCTION_MAZE, steering, ghost, aim);
  const open = decision.candidates.filter(({ ruledOut }) => ruledOut !== "wall").map(({ heading }) => heading);
  const blinky: FigureGhost = { ...BLINKY_LOOK, ...ghost };
  return {
    given: [
      steeringRule(steering),
      `Blinky has moved ${ghost.heading} onto ${nameCell(ghost)}, where corridors lead ${listed(open)}. His target is you, on ${nameCell(player)}.`,
    ],
    figure: mazeFigure(JUNCTION_MAZE, {
      player,
      ghosts: [blinky],
      legend: "You are the lamp. Blinky has the horns. A tile is (column, row).",
    }),
    ask: asked === "way" ? "Which way does he go?" : "What is the score of the step that he takes?",
    expected:
      asked === "way"
        ? { kind: "choice", options: open, value: decision.chose }
        : { kind: "whole", value: chosenCandidate(decision).score as number },
    explanation: [decision],
    solved: mazeFigure(JUNCTION_MAZE, { player, ghosts: [{ ...blinky, aim, decision }], legend: SCORES_LEGEND }),
  };
}
