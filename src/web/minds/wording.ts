/**
 * Puts a ghost's thinking into words for Minds, the ghost inspector. An `Aim` is the ghost's target tile with the
 * reason for it, a `Decision` is its choice at one tile, and a `Candidate` is one direction that it weighed. The scores
 * come from the game's rules, and are only spelled out here.
 */

import type { Aim, Candidate, Decision, Obstacle } from "../../core/recorder.ts";
import type { Scene } from "../../core/stage.ts";
import type { Point } from "../../core/tiles.ts";
import { capitalize } from "../../core/wording.ts";

/** Why a direction is ruled out, in words. */
export const OBSTACLES: Record<Obstacle, string> = {
  wall: "a wall",
  door: "the door only lets out",
  "way-back": "the way back",
  "no-turn-zone": "no turning up here",
};

function withMinusSign(number: number): string {
  return `${number}`.replace("-", "−");
}

export function formatTile({ x, y }: Point): string {
  return `(${withMinusSign(x)},${withMinusSign(y)})`;
}

export function formatPercent(probability: number): string {
  return `${Number((100 * probability).toFixed(1))}%`;
}

/** A ghost's name, with a number if an earlier ghost has the same one. */
export function ghostName({ ghosts }: Pick<Scene, "ghosts">, index: number): string {
  const { name } = ghosts[index];
  const namesakes = ghosts.slice(0, index).filter((other) => other.name === name).length;
  return capitalize(name) + (namesakes > 0 ? ` ${namesakes + 1}` : "");
}

export function describeAim(name: string, { reason, target }: Aim): string {
  return `${name} ${reason}${target ? `: ${formatTile(target)}` : ""}.`;
}

export function isSameTarget(a: Aim, b: Aim): boolean {
  return a.target?.x === b.target?.x && a.target?.y === b.target?.y;
}

/**
 * Describes a ghost's latest choice, to follow a sentence about its present aim. It names the target if that differed.
 */
export function describeLatestChoice(choice: Decision, present: Aim): string {
  const { target } = choice.aim;
  if (isSameTarget(choice.aim, present)) return `Latest choice: ${describeChoice(choice)}`;
  const when = target ? `when it aimed at ${formatTile(target)}` : "when it had no target";
  return `Latest choice, ${when}: ${describeChoice(choice)}`;
}

/** The arithmetic that leads to a candidate's score, such as "(9 − 4)² + (9 − 15)²". */
export function describeArithmetic({ measure, aim: { target } }: Decision, { tile }: Candidate): string {
  if (measure === "steps") return "steps still to go";
  if (!target || !measure) return "";
  const differences = (["x", "y"] as const).map((axis) =>
    target[axis] < 0
      ? `${withMinusSign(tile[axis])} + ${-target[axis]}`
      : `${withMinusSign(tile[axis])} − ${withMinusSign(target[axis])}`,
  );
  return differences.map((part) => (measure === "squared" ? `(${part})²` : `|${part}|`)).join(" + ");
}

/** Describes a choice, as in "Left scores 61, right 85: left wins." */
export function describeChoice({ candidates, chose }: Decision): string {
  const open = candidates.filter(({ ruledOut }) => ruledOut === null);
  if (open.length === 1) return `${capitalize(chose)} is the only way on.`;
  if (open.some(({ probability }) => probability !== null)) {
    const odds = open.map(({ heading, probability }) => `${heading} ${formatPercent(probability ?? 0)}`);
    return `${capitalize(odds.join(", "))}: chance says ${chose}.`;
  }
  const scores = open.map(({ heading, score }, index) => `${heading} ${index === 0 ? "scores " : ""}${score}`);
  const best = open.find(({ heading }) => heading === chose)?.score;
  const isTie = open.filter(({ score }) => score === best).length > 1;
  return `${capitalize(scores.join(", "))}: ${chose} wins${isTie ? " the tie" : ""}.`;
}

/** The rule that a choice was settled by. */
export function describeRule({ candidates, measure, highestWins }: Decision): string {
  if (candidates.some(({ probability }) => probability !== null))
    return "Each open way is drawn with the chance shown.";
  const names = { squared: "squared distance", manhattan: "Manhattan distance", steps: "count of steps" };
  const order = candidates.map(({ heading }) => heading).join(", ");
  return `The ${highestWins ? "highest" : "lowest"} ${names[measure ?? "steps"]} wins. Ties go to the first of ${order}.`;
}
