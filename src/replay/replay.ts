/**
 * Records a game as a `Replay`, the plain data that it takes to play the game again, and plays one back. A `Timeline`
 * is a game's history in memory, and its cursor is the tick (step of the game) that it is at.
 */
import { InputError } from "../core/errors.ts";
import type { Game, GameState, Status } from "../core/game.ts";
import { checkSetup } from "../core/setup.ts";
import { buildMaze } from "../maze/build.ts";
import { hashText } from "./hash.ts";
import { edited, tooNew } from "./refusals.ts";
import { type Input, Timeline } from "./timeline.ts";

export interface Replay {
  /** The game's id. */
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: object;
  /** The maze is null if it is the game's default maze, or if the game has none. */
  readonly maze: { readonly title: string; readonly rows: readonly string[] } | null;
  readonly seed: number;
  /** The inputs, with each action in its text form. */
  readonly inputs: readonly Input<string>[];
  readonly ticks: number;
  /** The status is "playing" if the game is unfinished. */
  readonly result: { readonly status: Status; readonly score: number };
  /** The hash of the last state. */
  readonly hash: string;
}

export function hashState<State extends GameState>(game: Game<State>, state: State): string {
  return hashText(game.fingerprint(state).join(","));
}

/** Records everything that the timeline holds, wherever its cursor is. */
export function recordReplay(timeline: Timeline): Replay {
  const { game, setup, length } = timeline;
  const { maze, options, seed } = setup;
  const last = timeline.state.tick === length ? timeline.state : timeline.stateAt(length);
  const isDefaultMaze = maze?.rows.join("\n") === game.ownMaze?.rows.join("\n");
  return {
    game: game.id,
    rulesVersion: game.rulesVersion,
    options,
    maze: maze && !isDefaultMaze ? { title: maze.title, rows: maze.rows } : null,
    seed,
    inputs: timeline.inputs.map(({ tick, action }) => ({ tick, action: game.writeAction(action) })),
    ticks: length,
    result: { status: last.status, score: last.score },
    hash: hashState(game, last),
  };
}

/** Plays a replay through and confirms its result, or throws an InputError. The cursor is left at the end. */
export function openReplay<State extends GameState, Action, Options extends object>(
  latest: Game<State, Action, Options>,
  replay: Replay,
): Timeline<State, Action, Options> {
  const game = rulesOf(latest, replay);
  const { options, seed, inputs, ticks, result } = replay;
  const maze = replay.maze && buildMaze(replay.maze.rows, replay.maze.title);
  const timeline = new Timeline(game, checkSetup(game, { maze, options, seed }));
  for (let tick = 0, next = 0; tick < ticks; tick++) {
    if (timeline.state.status !== "playing") throw mismatch(`the game ends on tick ${tick}, not ${ticks}`);
    const hasInput = inputs[next]?.tick === tick;
    playInput(timeline, hasInput ? inputs[next].action : null);
    if (hasInput) next++;
  }
  const { status, score } = timeline.state;
  if (status !== result.status || score !== result.score) {
    throw mismatch(`it comes to "${status}" with ${score} points, not "${result.status}" with ${result.score}`);
  }
  if (hashState(game, timeline.state) !== replay.hash) throw mismatch("its last state has another hash");
  return timeline;
}

/** The game under the rules that a replay was played by. */
function rulesOf<State extends GameState, Action, Options>(
  latest: Game<State, Action, Options>,
  { game, rulesVersion }: Replay,
): Game<State, Action, Options> {
  const { id, title, earlierRules = [] } = latest;
  if (game !== id) throw new InputError("other-game", `This is a replay of "${game}", not of ${title}.`);
  if (rulesVersion > latest.rulesVersion) throw tooNew("replay", `${title} rules`, rulesVersion, latest.rulesVersion);
  const rules = [latest, ...earlierRules].find((candidate) => candidate.rulesVersion === rulesVersion);
  if (rules) return rules;
  throw edited("replay", `${title} never had a rules version ${rulesVersion}`);
}

function playInput(timeline: Timeline, text: string | null): void {
  const { game, length } = timeline;
  const action = text === null ? null : game.readAction(text);
  // Only in a game that `idles` may a tick pass with no action.
  if (action === null && (text !== null || !game.idles)) throw mismatch(`no move can be read after tick ${length}`);
  try {
    timeline.play(action);
  } catch (error) {
    throw error instanceof InputError ? mismatch(`the rules refuse its move after tick ${length}`) : error;
  }
}

/** The error that says "This replay has been edited or damaged", with the evidence for that. */
function mismatch(evidence: string): InputError {
  return edited("replay", `played again, ${evidence}`);
}
