/**
 * Links that were handed out depend on every draw in this folder, and on the order of the draws. A change that gives
 * other numbers needs a new homework version, with these kept for the old one.
 */
import { DIRECTIONS, HEADINGS, hasExit, opposite } from "../../core/directions.ts";
import { type Maze, WALL } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import type { Actor } from "../../core/stage.ts";
import { pointOf } from "../../core/tiles.ts";
import type { Question } from "../lessons/question.ts";

/** Makes one kind of question, or null if the numbers drawn would make a poor one. It is then asked again. */
export type Draw = (random: Random) => Question | null;

/** Somebody on a tile that suits, facing a way that they could have come. */
export function drawActor(random: Random, maze: Maze, suits: (tile: number) => boolean = () => true): Actor {
  const tile = random.pick([...maze.zones.keys()].filter((each) => maze.zones[each] !== WALL && suits(each)));
  const way = random.pick(DIRECTIONS.filter((each) => hasExit(maze.exits[tile], opposite(each))));
  return { ...pointOf(maze, tile), heading: HEADINGS[way] };
}

export function drawSome<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)[0]);
}

/** Chances above 0 that sum to 1, all multiples of 1 ÷ `parts`. */
export function drawChances(random: Random, count: number, parts: number): number[] {
  const places = Array.from({ length: parts - 1 }, (_, index) => index + 1);
  const cuts = [...drawSome(random, places, count - 1).sort((a, b) => a - b), parts];
  return cuts.map((cut, index) => (cut - (cuts[index - 1] ?? 0)) / parts);
}

/** No answer comes out at this odd figure, so rounding error never decides which questions are set. */
const APART = 0.0312345;

/** Whether an answer is far enough from 0, from 1 and from the usual wrong answers to show that the work was done. */
export function standsApart(answer: number, ...slips: number[]): boolean {
  return [0, 1, ...slips].every((slip) => Math.abs(answer - slip) > APART);
}
