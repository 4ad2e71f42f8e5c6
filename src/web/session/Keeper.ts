/**
 * Autosave for every game. A Keeper listens to one session (a game on a page) and stores its replay in the browser,
 * without overwriting what another tab has played. To "unrank" a game is to stop it from setting a best score. Its
 * "borrowed" ticks are those that a bot or somebody else played before the player took over.
 */

import { signal } from "@preact/signals";
import { recordReplay, writeReplay } from "../../replay/format.ts";
import { enterGame } from "../storage/items/best-games.ts";
import { claimSeed } from "../storage/items/played-seeds.ts";
import { findSavedGame, type SavedGame, savedGames, saveGame } from "../storage/items/saved-games.ts";
import { newId } from "../storage/stored.ts";
import { today } from "../ui/text.ts";
import { Ranking } from "./ranking.ts";
import type { Rules } from "./rules.ts";
import type { Session, TickReport } from "./Session.ts";

/** A phone may kill a tab without warning, so a game is saved at this interval as well as whenever its clock stops. */
const SAVE_EVERY_TICKS = { "real-time": 600, "turn-based": 80 };

/** What a game's page says about how its games are kept. */
export interface KeepingPlan {
  /** Set where the score of a lost game means nothing. */
  readonly ranksWinsOnly?: boolean;
  /** Set for a game that keeps its own record, in place of best scores. */
  readonly hasOwnScores?: boolean;
  /**
   * Set where trying and undoing is the game. Only a win finishes such a game, and a line of play that is given up is
   * not saved as a game of its own.
   */
  readonly undoesFreely?: boolean;
}

/** A new game has only `rules` and `origin`. A resumed one adds its id, replay and `stage`, such as "finished". */
type InitialRecord = Pick<SavedGame, "rules" | "origin"> & Partial<Pick<SavedGame, "id" | "replay" | "stage">>;

/** Saves one game from the player's first move on, and enters it among the best when it ends. */
export class Keeper {
  /**
   * The saved game's id. It changes if another tab gets ahead with the same game, so that neither overwrites the other.
   */
  readonly id;
  /** The parameters of the address that the game was started with. */
  readonly rules: Rules;

  private readonly session: Session;
  private readonly ranking: Ranking;
  private readonly plan: KeepingPlan;
  /** The hash of the replay link from which the game was opened, or null. */
  private readonly origin: string | null;
  /** The replay as this tab last read or wrote it. */
  private saved: string | undefined;
  /** The replay that the browser last accepted. It is behind `saved` after a write that was refused. */
  private accepted: string | undefined;
  /** Whether the player has made a move in this game. A replay or a bot that is only watched is not saved. */
  private isOwn: boolean;
  /** Whether the player has left this game for a new one. */
  private isSetAside = false;
  /** Whether the player has won the game with their own moves, even if the win was undone since. */
  private wasWon: boolean;

  constructor(session: Session, plan: KeepingPlan, { id = newId(), rules, origin, replay, stage }: InitialRecord) {
    this.id = signal(id);
    this.rules = rules;
    this.session = session;
    this.ranking = session.ranking ?? new Ranking();
    this.plan = plan;
    this.origin = origin;
    this.saved = replay;
    this.accepted = replay;
    this.isOwn = replay !== undefined;
    this.wasWon = stage === "finished" && session.borrowedTicks === 0;
    if (!this.isOwn && session.status.value !== "playing") this.claimSeed();
    session.listen((report) => this.onTick(report));
    if (!plan.undoesFreely) session.listenForRewinds(() => this.keepRewoundLine());
    // A pause is the likeliest moment for a phone to be put away.
    session.running.subscribe((isRunning) => {
      if (!isRunning) this.save();
    });
  }

  /** Whether there is a game of the player's to come back to. A `fresh` session has not had a tick yet. */
  get isUnderWay(): boolean {
    return this.isOwn && !this.session.fresh.value && !this.isFinished;
  }

  save(): void {
    if (!this.isOwn) return;
    const game = this.record();
    const stored = findSavedGame(game.id);
    // A refused write is dropped when another tab stores its own games, and then it has to be made again.
    if (stored?.replay === this.accepted) this.saved = this.accepted;
    if (game.replay === this.saved) {
      // With no move of its own to add, a tab leaves alone a game that has moved on or been removed.
      const hasChanged = game.cursor !== stored?.cursor || game.unranked !== stored.unranked || this.isSetAside;
      if (stored?.replay === this.saved && hasChanged) saveGame(game);
      return;
    }
    if (stored && stored.replay !== this.saved) {
      this.ranking.unrank("it was also played in another tab");
      this.id.value = newId();
    }
    this.saved = game.replay;
    saveGame({ ...game, id: this.id.peek(), unranked: this.ranking.unranked.peek() });
    if (savedGames.isSaved) this.accepted = game.replay;
  }

  /** Notes that the player has left this game for a new one. It stays on the list, but no longer opens by itself. */
  setAside(): void {
    this.isSetAside = true;
    this.save();
  }

  private get isFinished(): boolean {
    const { isFinished, status } = this.session;
    return this.plan.undoesFreely ? this.wasWon || status.peek() === "won" : isFinished.peek();
  }

  private record(): SavedGame {
    const { timeline, game, isInPast } = this.session;
    const unfinishedStage = this.isSetAside ? "set-aside" : "under-way";
    return {
      id: this.id.peek(),
      game: game.id,
      rules: this.rules,
      origin: this.origin,
      replay: writeReplay(recordReplay(timeline)),
      // The cursor is the tick on screen, if that is not the latest.
      cursor: isInPast.peek() ? timeline.state.tick : null,
      unranked: this.ranking.unranked.peek(),
      borrowedTicks: this.session.borrowedTicks,
      stage: this.isFinished ? "finished" : unfinishedStage,
      date: today(),
    };
  }

  /** Handles a tick of the session. The report is null after a jump to another tick, and is not `live` in a replay. */
  private onTick(report: TickReport | null): void {
    const { timeline, game } = this.session;
    if (!report) {
      if (!this.session.isInPast.peek()) this.save();
      return;
    }
    if (!report.live) return;
    this.claimSeed();
    this.isOwn ||= this.session.isPlaying.peek();
    const { status, tick } = timeline.state;
    this.wasWon ||= status === "won" && this.session.borrowedTicks === 0;
    // `canRun` is false when the game has ended, or waits for a person's move.
    if (!this.session.canRun() || tick % SAVE_EVERY_TICKS[game.pace] === 0) this.save();
    if (status !== "playing" && this.isOwn && !this.plan.hasOwnScores) this.enterAmongBest();
  }

  /** Unranks a game with hidden ghosts whose seed was played before, as that game may have shown where they are. */
  private claimSeed(): void {
    const { game, timeline } = this.session;
    if (game.mayReuseSeed || claimSeed(game.id, timeline.setup.seed, this.id.peek())) return;
    this.ranking.unrank("its seed has been played before");
  }

  /** Saves the moves that a rewind is about to drop, as a game of their own. */
  private keepRewoundLine(): void {
    if (this.isOwn) saveGame({ ...this.record(), id: newId(), cursor: null, stage: "rewound" });
  }

  private enterAmongBest(): void {
    const { score, status } = this.session.timeline.state;
    if (this.plan.ranksWinsOnly && status !== "won") this.ranking.unrank("only a win counts");
    if (this.ranking.unranked.peek() !== null) return;
    const best = { score, won: status === "won", date: today(), replay: this.saved as string };
    // `enterGame` adds the game to the best scores if it is good enough, and returns whether it is the new best.
    this.ranking.isNewBest.value = enterGame(this.session.game.id, best);
  }
}
