/**
 * The code that the coaches of Ghost Buster and Hunt share, to review a game after it is played. The ghosts are hidden
 * in both games, so each turn is graded by itself, on what the player could know at the time.
 *
 * A coach is the code that finds a player's mistakes. A timeline is the recorded game, and a tick is one turn. A
 * `Moment` is one mistake as the review shows it.
 */
import type { GameState, Status } from "../core/game.ts";
import type { Point } from "../core/tiles.ts";
import type { Timeline } from "../replay/timeline.ts";
import type { FoundMistake, RetryResult } from "./coach.ts";
import type { MistakeKind } from "./mistakes.ts";
import type { Highlight, Moment, TurnFigures } from "./review.ts";

/** A mistake in one turn, and the action that would have been better. */
export interface TurnMistake<Action> {
  readonly kind: MistakeKind;
  /** How much the mistake mattered, from 0 to 1. */
  readonly weight: number;
  readonly message: string;
  readonly better: Action;
  /** The cell or tile that the better action is aimed at. */
  readonly place: Point;
}

export interface TurnGrade<Action> {
  /** The numbers for this turn's row in the review, such as the information gained or the chance of a hit. */
  readonly figures: Omit<TurnFigures, "tick" | "action">;
  /** What the action was worth, as a sentence. */
  readonly remark: string;
  readonly mistake: TurnMistake<Action> | null;
}

/** Grades an action in the state before it. It may read `after` to say what happened, but never to find a mistake. */
export type TurnGrader<State, Action> = (before: State, action: Action | null, after: State) => TurnGrade<Action>;

export interface GradedTurn<Action> extends TurnGrade<Action> {
  /** The same `figures`, with the tick and the action as text. */
  readonly turn: TurnFigures;
}

/** A game counts as well played if all its mistakes together weigh less than this. */
const POOR_PLAY_WEIGHT = 0.3;

/** Plays a game again and grades each turn after the tick `from`. */
export function gradeTurns<State extends GameState, Action, Options>(
  timeline: Timeline<State, Action, Options>,
  grade: TurnGrader<State, Action>,
  from = 0,
): GradedTurn<Action>[] {
  const { game } = timeline;
  const graded: GradedTurn<Action>[] = [];
  let before = timeline.stateAt(from);
  while (before.tick < timeline.length) {
    const action = timeline.inputAfter(before.tick);
    const after = game.clone(before);
    game.step(after, action);
    const result = grade(before, action, after);
    const text = action === null ? "wait" : game.writeAction(action);
    graded.push({ ...result, turn: { tick: after.tick, action: text, ...result.figures } });
    before = after;
  }
  return graded;
}

/**
 * The mistakes among graded turns. Each is shown between the ticks `from` and `until`, and its `line` (the moves that
 * would have been better) is the one better action.
 */
export function findingsIn<Action>(graded: readonly GradedTurn<Action>[]): FoundMistake<Action>[] {
  return graded.flatMap(({ turn: { tick }, mistake }) => {
    if (!mistake) return [];
    const { kind, weight, message, better, place } = mistake;
    const from = tick - 1;
    const places = [{ x: place.x, y: place.y }];
    return { tick, kind, weight, message, from, until: tick, places, line: [{ tick: from, action: better }] };
  });
}

/** Presents a turn as the review's example of good play. */
export function praiseTurn({ turn, remark }: GradedTurn<unknown>, kind: string, title: string): Highlight {
  return { tick: turn.tick, kind, title, message: remark, from: turn.tick - 1, until: turn.tick };
}

/** A second try is one turn long, and is better if the coach finds no mistake in it. */
export function judgeTurn<State extends GameState, Action, Options>(
  moment: Moment,
  attempt: Timeline<State, Action, Options>,
  grade: TurnGrader<State, Action>,
): RetryResult | null {
  const [tried] = gradeTurns(attempt, grade, moment.from);
  return tried ? { isBetter: !tried.mistake, message: tried.mistake?.message ?? tried.remark } : null;
}

/** The first sentence of a review. `luck` is 1 or more for clearly good luck, and −1 or less for clearly bad luck. */
export function summarizeGame(status: Status, findings: readonly FoundMistake[], luck: number): string {
  const playedWell = findings.reduce((total, { weight }) => total + weight, 0) < POOR_PLAY_WEIGHT;
  const wasLucky = luck >= 1;
  const wasUnlucky = luck <= -1;
  if (status === "playing") return playedWell ? "You have played well so far." : "There is room to do better so far.";
  if (status === "won" && playedWell) {
    if (wasUnlucky) return "You played well, and won in spite of bad luck.";
    return wasLucky ? "You played well, and were lucky too." : "You played well, and earned the win.";
  }
  if (status === "won") {
    return wasLucky ? "You won, but luck did some of the work." : "You won, with room to do better.";
  }
  if (playedWell) return wasUnlucky ? "You played well and were unlucky." : "You made no big mistake, but fell short.";
  return wasUnlucky ? "You were unlucky, but your choices cost you too." : "Your choices cost you more than luck did.";
}
