/** The games that a student's code plays, kept as replays with the student's values as their notes. */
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

/** A game to play in a judgment. It is written out only if the checker keeps it. */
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

  /** Plays one tick. The notes are the student's work behind the action: values by action, paint or beliefs. */
  play(action: Action | null, notes?: Notes): void {
    if (notes) this.notesByTick.set(this.state.tick, notes);
    this.timeline.play(action);
  }

  write(): string {
    const notebook = new Notebook();
    for (const [tick, given] of this.notesByTick) {
      const notes = notesIn(given);
      if (notes) notebook.add(tick, notes);
    }
    return notebook.addTo(writeReplay(recordReplay(this.timeline as Timeline)));
  }
}

/** The games to watch: the one that the message is about, those with titles, and the best and worst of the others. */
export function gamesToWatch(
  games: readonly PlayedGame[],
  about?: { readonly game: PlayedGame; readonly title: string },
): TitledGame[] {
  const titles = new Map<PlayedGame, string>();
  function keep(game: PlayedGame, title: string): void {
    if (!titles.has(game)) titles.set(game, title);
  }

  if (about) keep(about.game, about.title);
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
