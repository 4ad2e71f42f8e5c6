/**
 * The output of `ghostlight trace`: steps a game through the moves that it is given, and prints the whole state after
 * each tick (step) as a line of JSON, with the ghosts' decisions and the bot's notes.
 */
import { InputError } from "../../core/errors.ts";
import type { Game, GameState, Setup, Snapshot } from "../../core/game.ts";
import type { Decision, Recorder } from "../../core/recorder.ts";
import type { Notes } from "../../replay/notes.ts";
import type { NotedInput } from "../batch/match.ts";
import { print } from "../print.ts";

/** Output is held back until there are this many characters. */
const FLUSH_CHARACTERS = 65_536;

/** Plays a game and prints a line for its start and for each tick. */
export class Tracer {
  private readonly game: Game;
  private readonly state: GameState;
  /** The choices of direction that were made in the last tick, by the ghost's index. */
  private readonly decisions = new Map<number, object>();
  private readonly recorder: Recorder = {
    event() {},
    decision: (decision) => this.decisions.set(decision.ghost, decisionJson(decision)),
  };
  private unprinted: string;

  constructor(game: Game, setup: Setup) {
    this.game = game;
    this.state = game.start(setup);
    this.unprinted = this.line();
  }

  /** Plays one move, after any ticks that come before it. `notes` are the reasons that a bot gave for it. */
  async take({ tick, action, notes }: NotedInput): Promise<void> {
    await this.idleUntil(tick);
    try {
      if (this.state.status === "playing") this.step(action, notes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        error.code,
        `The input "${tick}:${this.game.writeAction(action)}" is refused. ${error.message}`,
      );
    }
  }

  /** Steps the game with no action until it reaches this tick. */
  async idleUntil(tick: number): Promise<void> {
    const { game, state } = this;
    if (this.unprinted.length > FLUSH_CHARACTERS) await this.flush();
    while (state.status === "playing" && state.tick < tick) {
      // `idles` says whether a tick of this game can pass with no action.
      if (!game.idles && game.awaitsAction(state)) {
        throw new InputError(
          "bad-input",
          `${game.title} needs an action on every turn, and --inputs has none for tick ${state.tick}.`,
        );
      }
      this.step(null);
      if (this.unprinted.length > FLUSH_CHARACTERS) await this.flush();
    }
  }

  async flush(): Promise<void> {
    const text = this.unprinted;
    this.unprinted = "";
    await print(text);
  }

  private step(action: unknown, notes?: Notes): void {
    this.decisions.clear();
    this.game.step(this.state, action, this.recorder);
    this.unprinted += this.line(notes);
  }

  private line(notes?: Notes): string {
    const snapshot: Snapshot & { ghosts?: readonly object[] } = this.game.snapshot(this.state);
    const ghosts = snapshot.ghosts?.map((ghost, index) => ({ ...ghost, decision: this.decisions.get(index) }));
    return `${JSON.stringify({ ...snapshot, ghosts, bot: notes })}\n`;
  }
}

/** A ghost's choice as JSON: the tile it stood on, its target, and the score or probability of each heading. */
function decisionJson({ from, aim, candidates, chose }: Decision): object {
  const byHeading = (field: "score" | "probability"): [string, number | null][] =>
    candidates
      .filter((candidate) => candidate[field] !== null)
      .map((candidate) => [candidate.heading, candidate[field]]);
  const chances = byHeading("probability");
  return {
    from,
    target: aim.target,
    scores: Object.fromEntries(byHeading("score")),
    probabilities: chances.length > 0 ? Object.fromEntries(chances) : undefined,
    chose,
  };
}
