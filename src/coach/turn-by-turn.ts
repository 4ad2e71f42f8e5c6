/** What the coaches of the hidden-ghost games share. They grade each turn by itself, on what the player could know. */
import type { GameState, Status } from "../core/game.ts";
import type { Point } from "../core/tiles.ts";
import type { Timeline } from "../replay/timeline.ts";
import type { Finding, Judgment } from "./coach.ts";
import type { MistakeKind } from "./mistakes.ts";
import type { Episode, Moment, Turn } from "./review.ts";

export interface Fault<Action> {
  readonly kind: MistakeKind;
  readonly weight: number;
  readonly message: string;
  readonly better: Action;
  /** The place that the better action reads, busts or steps to. */
  readonly place: Point;
}

export interface Grade<Action> {
  readonly figures: Omit<Turn, "tick" | "action">;
  /** What the action was worth, as a sentence. */
  readonly remark: string;
  readonly fault: Fault<Action> | null;
}

/** Grades an action in the state before it. It may look at `after` for what happened, but never to find a fault. */
export type Grader<State, Action> = (before: State, action: Action | null, after: State) => Grade<Action>;

export interface GradedTurn<Action> extends Grade<Action> {
  readonly turn: Turn;
}

/** Mistakes that weigh less than this together do not spoil a game. */
const SMALL_SLIPS = 0.3;

/** The turns of a timeline, or only those after the tick `from`. */
export function gradeTurns<State extends GameState, Action, Options>(
  timeline: Timeline<State, Action, Options>,
  grade: Grader<State, Action>,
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

export function findingsIn<Action>(graded: readonly GradedTurn<Action>[]): Finding<Action>[] {
  return graded.flatMap(({ turn: { tick }, fault }) => {
    if (!fault) return [];
    const { kind, weight, message, better, place } = fault;
    const from = tick - 1;
    const places = [{ x: place.x, y: place.y }];
    return { tick, kind, weight, message, from, until: tick, places, line: [{ tick: from, action: better }] };
  });
}

export function praiseTurn({ turn, remark }: GradedTurn<unknown>, kind: string, title: string): Episode {
  return { tick: turn.tick, kind, title, message: remark, from: turn.tick - 1, until: turn.tick };
}

/** A second try is one turn long, and is better if the coach finds no fault in it. */
export function judgeTurn<State extends GameState, Action, Options>(
  moment: Moment,
  attempt: Timeline<State, Action, Options>,
  grade: Grader<State, Action>,
): Judgment | null {
  const [tried] = gradeTurns(attempt, grade, moment.from);
  return tried ? { isBetter: !tried.fault, message: tried.fault?.message ?? tried.remark } : null;
}

/** The opening sentence. `luck` is 1 or more for clearly good luck, and −1 or less for clearly bad. */
export function summarize(status: Status, findings: readonly Finding[], luck: number): string {
  const playedWell = findings.reduce((total, { weight }) => total + weight, 0) < SMALL_SLIPS;
  const wasLucky = luck >= 1;
  const wasUnlucky = luck <= -1;
  if (status === "playing") return playedWell ? "You have played well so far." : "There is room to do better so far.";
  if (status === "won" && playedWell) {
    if (wasUnlucky) return "You played well, and won in spite of bad luck.";
    return wasLucky ? "You played well, and were lucky too." : "You played well, and earned the win.";
  }
  if (status === "won")
    return wasLucky ? "You won, but luck did some of the work." : "You won, with room to do better.";
  if (playedWell) return wasUnlucky ? "You played well and were unlucky." : "You made no big mistake, but fell short.";
  return wasUnlucky ? "You were unlucky, but your choices cost you too." : "Your choices cost you more than luck did.";
}
