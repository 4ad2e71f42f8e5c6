/**
 * Hands a tournament's games to the jobs, which are worker processes, and saves each result as it comes. Games that
 * have a result already are skipped. Before its first game each bot (an entrant) gets a trial: a few very short games
 * that show whether it can play at all. A shard is this run's share of the games, if several runs divide them.
 *
 * An entrant is a student's bot (an entry) or one of the teacher's own (the staff). A game's record has a side, which
 * is one entrant's result, for each team. `rules.matches` has the game's settings for each maze, and `isHeadToHead`
 * says that entrants play each other and not alone.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/errors.ts";
import { hostingIn } from "../guests/hosting-flags.ts";
import { onInterrupt } from "../interrupt.ts";
import { terminalSafe } from "../output.ts";
import { formatNumber } from "../print.ts";
import { ProgressBar } from "../reports/progress.ts";
import type { Entrant, LoadedPlayer } from "./entrant.ts";
import type { TournamentFlags } from "./flags.ts";
import type { TournamentFolders } from "./folder.ts";
import { RefereeJob } from "./job.ts";
import type { Pairing, ScheduledGame, TournamentPlan } from "./plan.ts";
import { describeError, type GameRecord, type ResultStore, type SideResult } from "./results.ts";
import type { Round } from "./rounds.ts";
import type { Scenario } from "./scenario.ts";

/**
 * A cluster's scheduler kills all of our processes at once, which can look like an entry's crash. So a forfeit is saved
 * only after this delay.
 */
const FORFEIT_SAVE_DELAY_MILLISECONDS = 500;
/** Without a terminal, a round's progress is printed in at most this many lines. */
const MAX_PROGRESS_LINES = 20;
/** A trial is long enough for each team to be asked for one move. */
const TRIAL_TICKS = 2;

const TRIAL_OPPONENT: LoadedPlayer = { name: "random", builtIn: "random" };

export class Scheduler {
  /** The number of games that this run has played. */
  gamesPlayed = 0;

  private readonly plan: TournamentPlan;
  private readonly folders: TournamentFolders;
  private readonly flags: TournamentFlags;
  private readonly jobs: readonly RefereeJob[];
  /** The entrants that have had their trials. */
  private readonly tried = new Set<Entrant>();
  /** The entrants that failed their trials, and how. They forfeit their games without playing. */
  private readonly barred = new Map<Entrant, SideResult>();
  /** The entrants whose files have changed since the run began. */
  private readonly changed = new Set<Entrant>();
  private readonly delayedSaves: Promise<void>[] = [];
  private isClosed = false;
  private progress: ProgressBar | undefined;

  constructor(plan: TournamentPlan, folders: TournamentFolders, flags: TournamentFlags) {
    this.plan = plan;
    this.folders = folders;
    this.flags = flags;
    this.jobs = Array.from({ length: flags.jobs }, () => new RefereeJob());
    onInterrupt(() => {
      this.say("Stopped. The same command carries on from here.");
      process.exit();
    });
  }

  /** Plays this shard's part of the round. Whatever is thrown is a fault of the machine, and no entry's. */
  async play({ title, pairings }: Round): Promise<void> {
    const { number: shardNumber = 1, of: shardCount = 1 } = this.flags.shard ?? {};
    // A large tournament has too many games to keep in memory, so only their places in the round are noted.
    const duePlaces = new Set<number>();
    const players = new Set<Entrant>();
    for (const [place, scheduled] of this.gamesOf(pairings)) {
      const isInThisShard = place % shardCount === shardNumber - 1;
      if (!isInThisShard || this.isSettled(this.folders.games.read(scheduled))) continue;
      duePlaces.add(place);
      for (const player of scheduled.players) players.add(player);
    }

    const untried = [...players].filter((entrant) => !this.tried.has(entrant));
    const trials = new ProgressBar(untried.length, "entries tried");
    await this.distribute(untried.values(), trials, (job, entrant) => this.tryOut(job, entrant));

    const games = new ProgressBar(duePlaces.size, title ? `games (${title})` : "games");
    await this.distribute(this.gamesOf(pairings), games, async (job, [place, scheduled]) => {
      if (duePlaces.has(place)) await this.playAndSave(job, scheduled);
    });
    await Promise.all(this.delayedSaves.splice(0));
  }

  /** Nothing is stored after this, so a game that a fault of the machine has spoiled leaves no result. */
  close(): void {
    this.isClosed = true;
    for (const job of this.jobs) job.close();
  }

  private *gamesOf(pairings: readonly Pairing[]): Generator<[place: number, scheduled: ScheduledGame]> {
    let place = 0;
    for (const pairing of pairings) {
      for (const scheduled of this.plan.gamesOf(pairing)) {
        yield [place, scheduled];
        place++;
      }
    }
  }

  /** Whether a stored result stands. With `--retry`, a forfeit does not. */
  private isSettled(played: GameRecord | undefined): played is GameRecord {
    return played !== undefined && !(this.flags.retry && played.sides.some(({ error }) => error));
  }

  /** Gives each task to the next job that is free. The first failure ends them all. */
  private async distribute<Task>(
    waiting: IterableIterator<Task>,
    progress: ProgressBar,
    work: (job: RefereeJob, task: Task) => Promise<void>,
  ): Promise<void> {
    this.progress = progress;
    const workThrough = async (job: RefereeJob): Promise<void> => {
      for (const task of waiting) if (!this.isClosed) await work(job, task);
    };
    await Promise.all(this.jobs.map(workThrough)).finally(() => progress.end());
  }

  private async playAndSave(job: RefereeJob, scheduled: ScheduledGame): Promise<void> {
    const players: LoadedPlayer[] = [];
    for (const entrant of scheduled.players) {
      const player = await this.load(entrant);
      if (!player || this.isClosed) return;
      players.push(player);
    }
    const played = await this.playGame(job, scheduled.scenario, players);
    await this.save(this.folders.games, scheduled, played, players);
    this.gamesPlayed++;
    this.countProgress();
  }

  /**
   * An entry that cannot be loaded, or hangs on its first move, would make every one of its games wait to find that
   * out. So it is barred if it does so in a trial on each maze, and in two at least.
   */
  private async tryOut(job: RefereeJob, entrant: Entrant): Promise<void> {
    const trialCount = Math.max(2, this.plan.rules.matches.length);
    let side: SideResult | undefined;
    for (let trial = 0; trial < trialCount; trial++) {
      side = await this.playTrial(job, entrant, trial);
      if (side?.error?.code === "cannot-load" || side?.error?.code === "timeout") continue;
      side = undefined;
      break;
    }
    this.tried.add(entrant);
    this.countProgress();
    if (!side?.error) return;
    const why = describeError(side.error);
    if (entrant.isStaff)
      throw new InputError("bad-bot", terminalSafe(`The staff bot ${entrant.name} cannot play. ${why}`));
    this.barred.set(entrant, side);
    this.say(`${entrant.name} forfeits its games. ${why}`);
  }

  /** Returns the entrant's own side of the result, or undefined if its files have changed since the start. */
  private async playTrial(job: RefereeJob, entrant: Entrant, trial: number): Promise<SideResult | undefined> {
    const { isHeadToHead, rules } = this.plan;
    // A scenario is a maze with a seed, and its `match` has the game's settings.
    const fullScenario = this.plan.scenariosOf({ players: [entrant] })[trial % rules.matches.length];
    const maxTicks = Math.min(fullScenario.match.maxTicks, isHeadToHead ? TRIAL_TICKS : 1);
    const scenario = {
      ...fullScenario,
      match: { ...fullScenario.match, maxTicks },
      key: `${fullScenario.key}, trial ${trial}`,
    };
    const scheduled = this.plan.scheduledGameOf(scenario, [entrant]);
    const team = isHeadToHead ? trial % 2 : 0;
    const stored = this.folders.trials.read(scheduled);
    if (this.isSettled(stored)) return stored.sides[team];

    const player = await this.load(entrant);
    if (!player || this.isClosed) return undefined;
    const players = isHeadToHead ? [TRIAL_OPPONENT, TRIAL_OPPONENT].with(team, player) : [player];
    const played = await this.playGame(job, scenario, players);
    await this.save(this.folders.trials, scheduled, played, players);
    return played.sides[team];
  }

  private async load(entrant: Entrant): Promise<LoadedPlayer | null> {
    const failed = this.barred.get(entrant);
    if (failed) return { name: entrant.name, failed: { error: failed.error, log: failed.log } };
    const player = await entrant.load();
    if (player || this.changed.has(entrant)) return player;
    this.changed.add(entrant);
    this.say(`Warning: ${entrant.name} has changed since the start, so its games are left for the next run.`);
    return null;
  }

  private playGame(job: RefereeJob, scenario: Scenario, players: readonly LoadedPlayer[]): Promise<GameRecord> {
    const confinement = { ...hostingIn(this.flags), megabytes: this.flags.memory };
    return job.play({ scenario, players, confinement });
  }

  /** A new forfeit is saved a little later, and only if the run has not been stopped by then. */
  private async save(
    results: ResultStore,
    scheduled: ScheduledGame,
    played: GameRecord,
    players: readonly LoadedPlayer[],
  ): Promise<void> {
    const saveIfOpen = async (): Promise<void> => {
      if (!this.isClosed) await results.write(scheduled, played);
    };
    const isNewForfeit = played.sides.some(({ error }, team) => error && !("failed" in players[team]));
    if (!isNewForfeit) return saveIfOpen();
    const saving = sleep(FORFEIT_SAVE_DELAY_MILLISECONDS).then(saveIfOpen);
    // A failure is thrown when the round ends. Until then it must not count as unhandled.
    saving.catch(() => {});
    this.delayedSaves.push(saving);
  }

  private countProgress(): void {
    const progress = this.progress as ProgressBar;
    const step = Math.max(MAX_PROGRESS_LINES, Math.ceil(progress.total / MAX_PROGRESS_LINES));
    progress.done++;
    if (progress.done % step === 0 && !process.stderr.isTTY) {
      console.error(`${formatNumber(progress.done)} of ${formatNumber(progress.total)} ${progress.things}`);
    }
  }

  private say(sentence: string): void {
    this.progress?.clear();
    console.error(terminalSafe(sentence));
  }
}
