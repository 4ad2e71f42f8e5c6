/**
 * Records the games that a student's code plays while a project is checked, and chooses a few for the student to watch.
 * Each is kept as a replay, with notes that show what the code worked out at each move.
 */
import type { Game, GameState, Setup } from "../../core/game.ts";
import { recordReplay, writeReplay } from "../../replay/format.ts";
import { type Notes, notesIn } from "../../replay/notes.ts";
import { Notebook } from "../../replay/notes-file.ts";
import { Timeline } from "../../replay/timeline.ts";
import type { TitledGame } from "./pictures.ts";

const MAX_GAMES_KEPT = 6;

export interface PlayedGame {
  readonly state: Pick<GameState, "status" | "score" | "tick">;
  /** A game that has a title of its own, such as "The first episode", is always kept. */
  readonly title?: string;
  /** The text of its replay file. */
  write(): string;
}

/** A game that is recorded as it is played. Its replay is written only if the game is chosen to be watched. */
export class Recording<State extends GameState, Action, Options extends object> implements PlayedGame {
  readonly title?: string;

  private readonly timeline: Timeline<State, Action, Options>;
  private readonly notesByTick = new Map<number, Notes>();

  constructor(game: Game<State, Action, Options>, setup: Setup<Options>, title?: string) {
    this.timeline = new Timeline(game, setup);
    this.title = title;
  }

  get state(): State {
    return this.timeline.state;
  }

  /**
   * Plays one tick. The notes hold the work behind the action, such as each action's value or marks to draw on the
   * maze.
   */
  play(action: Action | null, notes?: Notes): void {
    if (notes) this.notesByTick.set(this.state.tick, notes);
    this.timeline.play(action);
  }

  write(): string {
    const notebook = new Notebook();
    for (const [tick, rawNotes] of this.notesByTick) {
      // Notes come from a student's code, so only their valid parts are kept.
      const notes = notesIn(rawNotes);
      if (notes) notebook.add(tick, notes);
    }
    return notebook.addTo(writeReplay(recordReplay(this.timeline as Timeline)));
  }
}

/**
 * Chooses the games to watch: `featured`, which the feedback speaks of, those with titles, and the best and the worst
 * of the others.
 */
export function gamesToWatch(
  games: readonly PlayedGame[],
  featured?: { readonly game: PlayedGame; readonly title: string },
): TitledGame[] {
  const titles = new Map<PlayedGame, string>();
  function keep(game: PlayedGame, title: string): void {
    if (!titles.has(game)) titles.set(game, title);
  }

  if (featured) keep(featured.game, featured.title);
  const ranked = games.filter(({ title }) => title === undefined).sort(bestFirst);
  if (ranked.length > 0) {
    keep(ranked[0], ranked.length === 1 ? "Your game" : "Your best game");
    keep(ranked[ranked.length - 1], "Your worst game");
  }
  for (const game of games) if (game.title !== undefined) keep(game, game.title);
  return [...titles]
    .slice(0, MAX_GAMES_KEPT)
    .map(([game, title]) => ({ title: `${title}: ${outcomeOf(game)}`, replay: game.write() }));
}

function bestFirst({ state: a }: PlayedGame, { state: b }: PlayedGame): number {
  return Number(b.status === "won") - Number(a.status === "won") || b.score - a.score || a.tick - b.tick;
}

function outcomeOf({ state }: PlayedGame): string {
  return `${state.status === "playing" ? "unfinished" : state.status}, with a score of ${state.score}`;
}
