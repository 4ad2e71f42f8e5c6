/**
 * The review of a game. A game's `Coach` finds the mistakes, each with a better line of play. All that follows is the
 * same for every game: counting them, choosing those that mattered most, and writing out their lines.
 */
import type { GameState } from "../core/game.ts";
import type { Input, Timeline } from "../replay/timeline.ts";
import { writeLine } from "./lines.ts";
import { MISTAKES, type MistakeKind } from "./mistakes.ts";
import type { Moment, Review } from "./review.ts";

export interface Coach<State extends GameState = GameState, Action = unknown, Options = object> {
  /** Goes over the whole timeline, and leaves it as it is. */
  assess(timeline: Timeline<State, Action, Options>): Assessment<Action>;
  /** How a second try at a moment went, or null while that is still open. The try was played on from `moment.from`. */
  judge(moment: Moment, attempt: Timeline<State, Action, Options>): Judgment | null;
}

export interface Assessment<Action> extends Omit<Review, "game" | "moments" | "mistakes"> {
  readonly findings: readonly Finding<Action>[];
}

/** A mistake as a coach finds it. */
export interface Finding<Action = unknown> extends Omit<Moment, "kind" | "title" | "better"> {
  readonly kind: MistakeKind;
  /** How much it mattered, from 0 to `GRAVE`. */
  readonly weight: number;
  /** The inputs of the better line, from the first one that is not the player's own. */
  readonly line: readonly Input<Action>[];
}

export interface Judgment {
  readonly isBetter: boolean;
  readonly message: string;
}

/** The weight of a mistake that cost a life or the game. */
export const GRAVE = 1;

const MAX_MOMENTS = 5;
/** A review is filled up to this many moments even if they are all of one kind. */
const FEWEST_MOMENTS = 3;
const MAX_OF_A_KIND = 2;

export function reviewGame<State extends GameState, Action, Options>(
  coach: Coach<State, Action, Options>,
  timeline: Timeline<State, Action, Options>,
): Review {
  const { findings, ...assessment } = coach.assess(timeline);
  const mistakes: Partial<Record<MistakeKind, number>> = {};
  for (const finding of findings) {
    const mistake = mistakeIn(finding);
    mistakes[mistake] = (mistakes[mistake] ?? 0) + 1;
  }
  const moments = mostImportant(findings).map((finding) => momentOf(timeline, finding));
  return { game: timeline.game.id, ...assessment, moments, mistakes };
}

export function momentOf<State extends GameState, Action, Options>(
  timeline: Timeline<State, Action, Options>,
  finding: Finding<Action>,
): Moment {
  const { tick, kind, message, weight: _weight, line, ...rest } = finding;
  const better = writeLine(timeline, line[0].tick, line);
  return { tick, kind, title: MISTAKES[mistakeIn(finding)], message, better, ...rest };
}

function mistakeIn({ cause, kind }: Finding): MistakeKind {
  return cause ?? kind;
}

/** The heaviest findings, without saying one small thing over and over. */
function mostImportant<Action>(findings: readonly Finding<Action>[]): Finding<Action>[] {
  const varied: Finding<Action>[] = [];
  const repeats: Finding<Action>[] = [];
  for (const finding of findings.toSorted((a, b) => b.weight - a.weight)) {
    const alike = varied.filter(({ kind }) => kind === finding.kind).length;
    if (alike < MAX_OF_A_KIND || finding.weight >= GRAVE) varied.push(finding);
    else repeats.push(finding);
    if (varied.length === MAX_MOMENTS) break;
  }
  const filling = repeats.slice(0, Math.max(0, FEWEST_MOMENTS - varied.length));
  return [...varied, ...filling].sort((a, b) => a.tick - b.tick);
}
