/**
 * Makes random homework questions on how ghosts chase: which way one turns, where it aims, and how it walks in its pen
 * (the ghosts' house). Links that were handed out depend on the order of the random draws; see draw.ts.
 *
 * A `QuestionMaker` returns null if its draws would make a poor question, and is then called again. In a question,
 * `figure` is the picture that is shown with it, and `solved` is the one that is shown with the answer. `ask` is the
 * question's sentence, and `expected` is the right answer, whose kind is "whole" for an integer.
 */
import { directionsIn } from "../../core/directions.ts";
import { PEN } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import { manhattan, type Point, rowOf } from "../../core/tiles.ts";
import type { Steering } from "../../games/chase/steering.ts";
import { DOT_MUNCHER_STEERING } from "../../games/dot-muncher/ghosts.ts";
import { FOUR_GHOSTS_STEERING } from "../../games/four-ghosts/ghosts.ts";
import { isOnBoard, nameCell } from "../../games/ghost-buster/board.ts";
import type { WorkedQuestion } from "../lessons/question.ts";
import {
  type AimedScene,
  describeOutcome,
  describePlainPen,
  doorstepOf,
  firstSteps,
  greedyWalk,
  type PenWalk,
  penFigure,
  plainPen,
  walkTable,
} from "../lessons/questions/pen.ts";
import { JUNCTION_MAZE, steeringRule, turnQuestion } from "../lessons/questions/steering.ts";
import { aimOfGhost, TARGETING_MAZE, targetQuestion } from "../lessons/questions/targeting.ts";
import { type QuestionMaker, randomActor } from "./draw.ts";

function distanceBetween(a: Point, b: Point): number {
  return manhattan(a.x - b.x, a.y - b.y);
}

/**
 * Asks which way a ghost goes at a junction, or for the score that its `steering` rule gives that step. The player is
 * never right beside it.
 */
function turnMaker(steering: Steering, asked: "way" | "score"): QuestionMaker {
  return (random) => {
    const ghost = randomActor(random, JUNCTION_MAZE, (tile) => directionsIn(JUNCTION_MAZE.exits[tile]).length > 2);
    const player = randomActor(random, JUNCTION_MAZE);
    return distanceBetween(ghost, player) > 2 ? turnQuestion({ steering, ghost, player }, asked) : null;
  };
}

export const TURN_QUESTIONS: readonly QuestionMaker[] = [
  turnMaker(DOT_MUNCHER_STEERING, "score"),
  turnMaker(FOUR_GHOSTS_STEERING, "way"),
  turnMaker(FOUR_GHOSTS_STEERING, "score"),
];

/** Asks which tile a ghost aims at. Positions are rejected if a wall at the side cuts the ghost's rule short. */
function targetMaker(name: "Pinky" | "Inky" | "Clyde"): QuestionMaker {
  return (random) => {
    const player = randomActor(random, TARGETING_MAZE);
    const blinky = randomActor(random, TARGETING_MAZE);
    const ghost = randomActor(random, TARGETING_MAZE);
    if (Math.min(distanceBetween(player, blinky), distanceBetween(player, ghost), distanceBetween(blinky, ghost)) < 3)
      return null;
    // Clyde changes his mind between the distances 8 and 9. Far from that, a student could answer by eye.
    if (name === "Clyde" && Math.abs(distanceBetween(player, ghost) - 8.5) > 2) return null;
    const positions = { player, ghosts: { Blinky: blinky, Pinky: ghost, Inky: ghost, Clyde: ghost } };
    // The marks sketch how the target is found. Inky doubles the line from Blinky to a pivot 2 tiles ahead of the
    // player, and Pinky's line leads 4 tiles ahead of the player.
    const { marks } = aimOfGhost(positions, name);
    const leavesMaze = marks.some((mark) => mark.kind === "line" && !isOnBoard(TARGETING_MAZE, mark.to));
    const cutShort = marks.some(
      (mark) =>
        (mark.kind === "pivot" && distanceBetween(mark.at, player) < 2) ||
        (mark.kind === "line" && name === "Pinky" && distanceBetween(mark.to, player) < 4),
    );
    return leavesMaze || cutShort ? null : targetQuestion(positions, name);
  };
}

export const TARGET_QUESTIONS: readonly QuestionMaker[] = [
  targetMaker("Inky"),
  targetMaker("Clyde"),
  targetMaker("Pinky"),
];

/** The same pen, with its door in each of the possible columns. */
const PENS = [3, 4, 5, 6, 7].map(plainPen);

/** A ghost in its pen, with its target. The doorstep is the tile just outside the door. */
function randomPenScene(random: Random, aimsAt: "player" | "doorstep"): AimedScene {
  const maze = random.pick(PENS);
  const start = randomActor(random, maze, (tile) => maze.zones[tile] === PEN);
  if (aimsAt === "doorstep") return { maze, start, target: doorstepOf(maze) };
  const player = randomActor(random, maze, (tile) => rowOf(maze, tile) === maze.height - 2);
  return { maze, start, player, target: player };
}

/** The facts that the student is told before the question. */
function givenOf({ maze, start, player, target }: AimedScene): string[] {
  const aim = player ? `you, and you stand still on ${nameCell(target)}` : `${nameCell(target)}, just outside the door`;
  return [
    steeringRule(FOUR_GHOSTS_STEERING),
    `${describePlainPen(maze)} Blinky has moved ${start.heading} onto ${nameCell(start)}. His target is ${aim}.`,
  ];
}

const tileAfterSteps: QuestionMaker = (random) => {
  const scene = randomPenScene(random, "player");
  const steps = 4 + random.below(3);
  const walk = firstSteps(greedyWalk(scene.maze, scene.start, scene.target), steps);
  if (walk.decisions.length < steps) return null;
  // A walk has one of its `decisions` for each step, and its `poses` are the start and the place after each step.
  const { x, y } = walk.poses[steps];
  return {
    given: givenOf(scene),
    figure: penFigure(scene),
    ask: `Which tile is he on after ${steps} more steps?`,
    expected: { kind: "tile", value: { x, y } },
    explanation: [walkTable(walk)],
    solved: penFigure(scene, walk),
  };
};

function stepCountQuestion(scene: AimedScene, walk: PenWalk, ask: string): WorkedQuestion {
  return {
    given: givenOf(scene),
    figure: penFigure(scene),
    ask,
    expected: { kind: "whole", value: walk.decisions.length },
    explanation: [walkTable(walk), describeOutcome(walk)],
    solved: penFigure(scene, walk),
  };
}

const stepsToGetOut: QuestionMaker = (random) => {
  const scene = randomPenScene(random, "doorstep");
  const walk = greedyWalk(scene.maze, scene.start, scene.target);
  // `repeats` is the earlier step that the walk has come round to, or null if the ghost got out.
  if (walk.repeats !== null || walk.decisions.length < 4) return null;
  return stepCountQuestion(scene, walk, "How many more steps does he take to reach his target?");
};

const stepsToRepeat: QuestionMaker = (random) => {
  const scene = randomPenScene(random, "player");
  const walk = greedyWalk(scene.maze, scene.start, scene.target);
  if (walk.repeats === null || walk.decisions.length > 9) return null;
  const repeat = "repeat himself, with the same tile and heading as now or after an earlier step";
  return stepCountQuestion(scene, walk, `After how many more steps does he first ${repeat}?`);
};

export const PEN_QUESTIONS: readonly QuestionMaker[] = [tileAfterSteps, stepsToGetOut, stepsToRepeat];
