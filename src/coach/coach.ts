/**
 * Builds the review that a player can read after a game. Each kind of game has a `Coach`, which finds the mistakes and
 * a better line (a sequence of inputs) for each. The rest is the same for every game and is done here: counting the
 * mistakes, and turning those that mattered most into the "moments" that the review shows.
 *
 * A timeline is one game's inputs, which can be played again to any tick (one step of the game).
 */
import type { GameState } from "../core/game.ts";
import type { Input, Timeline } from "../replay/timeline.ts";
import { writeLine } from "./lines.ts";
import { MISTAKES, type MistakeKind } from "./mistakes.ts";
import type { Moment, Review } from "./review.ts";

export interface Coach<State extends GameState = GameState, Action = unknown, Options = object> {
  /** Finds the mistakes in a game and sums it up. The timeline is not changed. */
  assess(timeline: Timeline<State, Action, Options>): Assessment<Action>;
  /**
   * Judges the player's second try at a moment, played from `moment.from`. Returns null while it is too early to say.
   */
  judge(moment: Moment, attempt: Timeline<State, Action, Options>): RetryResult | null;
}

/** What a coach says about a game, before the moments are chosen. */
export interface Assessment<Action> extends Omit<Review, "game" | "moments" | "mistakes"> {
  readonly findings: readonly FoundMistake<Action>[];
}

/** A mistake as a coach finds it. */
export interface FoundMistake<Action = unknown> extends Omit<Moment, "kind" | "title" | "better"> {
  readonly kind: MistakeKind;
  /** How much the mistake mattered, from 0 to `FATAL_WEIGHT`. */
  readonly weight: number;
  /**
   * The inputs of the better line, from the first one that is not the player's own. A moment's `better` is the whole
   * line, from the start of the game, as text.
   */
  readonly line: readonly Input<Action>[];
}

/** The coach's answer to a second try at a moment. */
export interface RetryResult {
  readonly isBetter: boolean;
  readonly message: string;
}

/** The weight of a mistake that cost a life or the game. */
export const FATAL_WEIGHT = 1;

const MAX_MOMENTS = 5;
/** A review is filled up to this many moments even if they are all of one kind. */
const MIN_MOMENTS = 3;
const MAX_MOMENTS_OF_A_KIND = 2;

export function reviewGame<State extends GameState, Action, Options>(
  coach: Coach<State, Action, Options>,
  timeline: Timeline<State, Action, Options>,
): Review {
  const { findings, ...assessment } = coach.assess(timeline);
  const mistakes: Partial<Record<MistakeKind, number>> = {};
  for (const finding of findings) {
    const mistake = kindToCount(finding);
    mistakes[mistake] = (mistakes[mistake] ?? 0) + 1;
  }
  const moments = mostImportant(findings).map((finding) => momentOf(timeline, finding));
  return { game: timeline.game.id, ...assessment, moments, mistakes };
}

export function momentOf<State extends GameState, Action, Options>(
  timeline: Timeline<State, Action, Options>,
  finding: FoundMistake<Action>,
): Moment {
  const { tick, kind, message, weight: _weight, line, ...rest } = finding;
  const better = writeLine(timeline, line[0].tick, line);
  return { tick, kind, title: MISTAKES[kindToCount(finding)], message, better, ...rest };
}

/** A lost life is counted under the mistake that caused it, if there is one. */
function kindToCount({ cause, kind }: FoundMistake): MistakeKind {
  return cause ?? kind;
}

/** The findings with the most weight, in the order of play. One kind of small mistake cannot crowd out the others. */
function mostImportant<Action>(findings: readonly FoundMistake<Action>[]): FoundMistake<Action>[] {
  const varied: FoundMistake<Action>[] = [];
  const repeats: FoundMistake<Action>[] = [];
  for (const finding of findings.toSorted((a, b) => b.weight - a.weight)) {
    const sameKindCount = varied.filter(({ kind }) => kind === finding.kind).length;
    if (sameKindCount < MAX_MOMENTS_OF_A_KIND || finding.weight >= FATAL_WEIGHT) varied.push(finding);
    else repeats.push(finding);
    if (varied.length === MAX_MOMENTS) break;
  }
  const filling = repeats.slice(0, Math.max(0, MIN_MOMENTS - varied.length));
  return [...varied, ...filling].sort((a, b) => a.tick - b.tick);
}
