/**
 * Makes random homework questions on how ghosts chase: which way one turns, where it aims, and how it walks in its pen
 * (the ghosts' house). Links that were handed out depend on the order of the random draws; see draw.ts.
 */
import { directionsIn } from "../../core/directions.ts";
import { PEN } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import { manhattan, type Point, rowOf } from "../../core/tiles.ts";
import type { Steering } from "../../games/chase/steering.ts";
import { DOT_MUNCHER_STEERING } from "../../games/dot-muncher/ghosts.ts";
import { FOUR_GHOSTS_STEERING } from "../../games/four-ghosts/ghosts.ts";
import { isOnBoard, nameCell } from "../../games/ghost-buster/board.ts";
import type { Question } from "../lessons/question.ts";
import {
  type AimedScene,
  describePlainPen,
  doorstepOf,
  firstSteps,
  greedyWalk,
  outcomeOf,
  penFigure,
  plainPen,
  type Walk,
  walkTable,
} from "../lessons/questions/pen.ts";
import { BACKSTAGE, steeringRule, turnQuestion } from "../lessons/questions/steering.ts";
import { aimOf, FOYER, targetQuestion } from "../lessons/questions/targeting.ts";
import { type Draw, drawActor } from "./draw.ts";

function apart(a: Point, b: Point): number {
  return manhattan(a.x - b.x, a.y - b.y);
}

function turn(steering: Steering, asked: "way" | "score"): Draw {
  return (random) => {
    const ghost = drawActor(random, BACKSTAGE, (tile) => directionsIn(BACKSTAGE.exits[tile]).length > 2);
    const player = drawActor(random, BACKSTAGE);
    return apart(ghost, player) > 2 ? turnQuestion({ steering, ghost, player }, asked) : null;
  };
}

export const TURNS: readonly Draw[] = [
  turn(DOT_MUNCHER_STEERING, "score"),
  turn(FOUR_GHOSTS_STEERING, "way"),
  turn(FOUR_GHOSTS_STEERING, "score"),
];

function target(name: "Pinky" | "Inky" | "Clyde"): Draw {
  return (random) => {
    const [player, Blinky, ghost] = [0, 1, 2].map(() => drawActor(random, FOYER));
    if (Math.min(apart(player, Blinky), apart(player, ghost), apart(Blinky, ghost)) < 3) return null;
    // Only near the ring does Clyde's distance have to be worked out.
    if (name === "Clyde" && Math.abs(apart(player, ghost) - 8.5) > 2) return null;
    const standoff = { player, ghosts: { Blinky, Pinky: ghost, Inky: ghost, Clyde: ghost } };
    const { marks } = aimOf(standoff, name);
    const leavesMaze = marks.some((mark) => mark.kind === "line" && !isOnBoard(FOYER, mark.to));
    const cutShort = marks.some(
      (mark) =>
        (mark.kind === "pivot" && apart(mark.at, player) < 2) ||
        (mark.kind === "line" && name === "Pinky" && apart(mark.to, player) < 4),
    );
    return leavesMaze || cutShort ? null : targetQuestion(standoff, name);
  };
}

export const TARGETS: readonly Draw[] = [target("Inky"), target("Clyde"), target("Pinky")];

const PENS = [3, 4, 5, 6, 7].map(plainPen);

function drawPen(random: Random, aimsAt: "player" | "doorstep"): AimedScene {
  const maze = random.pick(PENS);
  const start = drawActor(random, maze, (tile) => maze.zones[tile] === PEN);
  if (aimsAt === "doorstep") return { maze, start, target: doorstepOf(maze) };
  const player = drawActor(random, maze, (tile) => rowOf(maze, tile) === maze.height - 2);
  return { maze, start, player, target: player };
}

function givenOf({ maze, start, player, target }: AimedScene): string[] {
  const aim = player ? `you, and you stand still on ${nameCell(target)}` : `${nameCell(target)}, just outside the door`;
  return [
    steeringRule(FOUR_GHOSTS_STEERING),
    `${describePlainPen(maze)} Blinky has moved ${start.heading} onto ${nameCell(start)}. His target is ${aim}.`,
  ];
}

const tileAfterSteps: Draw = (random) => {
  const scene = drawPen(random, "player");
  const steps = 4 + random.below(3);
  const walk = firstSteps(greedyWalk(scene.maze, scene.start, scene.target), steps);
  if (walk.decisions.length < steps) return null;
  const { x, y } = walk.poses[steps];
  return {
    given: givenOf(scene),
    figure: penFigure(scene),
    ask: `Which tile is he on after ${steps} more steps?`,
    expected: { kind: "tile", value: { x, y } },
    working: [walkTable(walk)],
    solved: penFigure(scene, walk),
  };
};

function countSteps(scene: AimedScene, walk: Walk, ask: string): Question {
  return {
    given: givenOf(scene),
    figure: penFigure(scene),
    ask,
    expected: { kind: "whole", value: walk.decisions.length },
    working: [walkTable(walk), outcomeOf(walk)],
    solved: penFigure(scene, walk),
  };
}

const stepsToGetOut: Draw = (random) => {
  const scene = drawPen(random, "doorstep");
  const walk = greedyWalk(scene.maze, scene.start, scene.target);
  if (walk.repeats !== null || walk.decisions.length < 4) return null;
  return countSteps(scene, walk, "How many more steps does he take to reach his target?");
};

const stepsToRepeat: Draw = (random) => {
  const scene = drawPen(random, "player");
  const walk = greedyWalk(scene.maze, scene.start, scene.target);
  if (walk.repeats === null || walk.decisions.length > 9) return null;
  const repeat = "repeat himself, with the same tile and heading as now or after an earlier step";
  return countSteps(scene, walk, `After how many more steps does he first ${repeat}?`);
};

export const PEN_WALKS: readonly Draw[] = [tileAfterSteps, stepsToGetOut, stepsToRepeat];
