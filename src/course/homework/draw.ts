/**
 * The random draws that the makers of homework questions share. Links that teachers have handed out depend on every
 * draw in this folder, and on the order of the draws. A change that gives other numbers needs a new homework version,
 * with the old draws kept for old links.
 */
import { DIRECTIONS, HEADINGS, hasExit, opposite } from "../../core/directions.ts";
import { type Maze, WALL } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import type { Actor } from "../../core/stage.ts";
import { pointOf } from "../../core/tiles.ts";
import type { WorkedQuestion } from "../lessons/question.ts";

/** Makes one kind of question. It returns null if the numbers drawn would make a poor one, and is then called again. */
export type QuestionMaker = (random: Random) => WorkedQuestion | null;

/** A player or a ghost on a random tile that `suits`. It faces a way in which it could have arrived there. */
export function randomActor(random: Random, maze: Maze, suits: (tile: number) => boolean = () => true): Actor {
  const tile = random.pick([...maze.zones.keys()].filter((each) => maze.zones[each] !== WALL && suits(each)));
  const way = random.pick(DIRECTIONS.filter((each) => hasExit(maze.exits[tile], opposite(each))));
  return { ...pointOf(maze, tile), heading: HEADINGS[way] };
}

/** Picks `count` items at random, without replacement. */
export function randomSample<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)[0]);
}

/** Chances above 0 that sum to 1, all multiples of 1 ÷ `parts`. */
export function randomChances(random: Random, count: number, parts: number): number[] {
  const places = Array.from({ length: parts - 1 }, (_, index) => index + 1);
  const cuts = [...randomSample(random, places, count - 1).sort((a, b) => a - b), parts];
  return cuts.map((cut, index) => (cut - (cuts[index - 1] ?? 0)) / parts);
}

/**
 * The least gap between an answer and a likely wrong one. No real gap equals this odd figure, so rounding error never
 * decides which questions are set.
 */
const MIN_ANSWER_GAP = 0.0312345;

/** Whether an answer is far enough from 0, from 1 and from the usual wrong answers to show that the work was done. */
export function isDistinctAnswer(answer: number, ...wrongAnswers: number[]): boolean {
  return [0, 1, ...wrongAnswers].every((wrong) => Math.abs(answer - wrong) > MIN_ANSWER_GAP);
}
