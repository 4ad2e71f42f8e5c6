/** Plays the games that have no result yet, and saves each as it ends. */
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/errors.ts";
import { hostingIn } from "../guests/hosting-flags.ts";
import { onInterrupt } from "../interrupt.ts";
import { plain } from "../output.ts";
import { figure } from "../print.ts";
import { Progress } from "../reports/progress.ts";
import type { Competitor, Entrant } from "./entrant.ts";
import type { TournamentFlags } from "./flags.ts";
import type { Folders } from "./folder.ts";
import { Job } from "./job.ts";
import type { Pairing, Plan, ScheduledGame } from "./plan.ts";
import { describeError, type PlayedGame, type Results, type Side } from "./results.ts";
import type { Round } from "./rounds.ts";
import type { Scenario } from "./scenario.ts";

/**
 * A cluster's scheduler kills all of our processes at once, which can look like an entry's crash. So a forfeit is saved
 * only after this delay.
 */
const FORFEIT_SAVE_DELAY_MILLISECONDS = 500;
/** Without a terminal, a round's progress is printed in at most this many lines. */
const PROGRESS_LINES = 20;
/** A trial is long enough for each team to be asked for one move. */
const TRIAL_TICKS = 2;

const SPARRING_PARTNER: Competitor = { name: "random", builtIn: "random" };

export class Schedule {
  /** The number of games that this run has played. */
  gamesPlayed = 0;

  private readonly plan: Plan;
  private readonly folders: Folders;
  private readonly flags: TournamentFlags;
  private readonly jobs: readonly Job[];
  private readonly tried = new Set<Entrant>();
  /** The entrants that failed their trials, and how. */
  private readonly barred = new Map<Entrant, Side>();
  private readonly changed = new Set<Entrant>();
  private readonly delayedSaves: Promise<void>[] = [];
  private isClosed = false;
  private progress: Progress | undefined;

  constructor(plan: Plan, folders: Folders, flags: TournamentFlags) {
    this.plan = plan;
    this.folders = folders;
    this.flags = flags;
    this.jobs = Array.from({ length: flags.jobs }, () => new Job());
    onInterrupt(() => {
      this.say("Stopped. The same command carries on from here.");
      process.exit();
    });
  }

  /** Plays this shard's part of the round. Whatever is thrown is a fault of the machine, and no entry's. */
  async play({ title, pairings }: Round): Promise<void> {
    const { number = 1, of = 1 } = this.flags.shard ?? {};
    // A large class has too many games to keep in memory, so only their places in the round are noted.
    const due = new Set<number>();
    const players = new Set<Entrant>();
    for (const [place, scheduled] of this.gamesOf(pairings)) {
      if (place % of !== number - 1 || this.isFinal(this.folders.games.read(scheduled))) continue;
      due.add(place);
      for (const player of scheduled.players) players.add(player);
    }

    const untried = [...players].filter((entrant) => !this.tried.has(entrant));
    const trials = new Progress(untried.length, "entries tried");
    await this.distribute(untried.values(), trials, (job, entrant) => this.tryOut(job, entrant));

    const games = new Progress(due.size, title ? `games (${title})` : "games");
    await this.distribute(this.gamesOf(pairings), games, async (job, [place, scheduled]) => {
      if (due.has(place)) await this.playAndSave(job, scheduled);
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

  private isFinal(played: PlayedGame | undefined): played is PlayedGame {
    return played !== undefined && !(this.flags.retry && played.sides.some(({ error }) => error));
  }

  /** Gives each task to the next job that is free. The first failure ends them all. */
  private async distribute<Task>(
    waiting: IterableIterator<Task>,
    progress: Progress,
    work: (job: Job, task: Task) => Promise<void>,
  ): Promise<void> {
    this.progress = progress;
    const workThrough = async (job: Job): Promise<void> => {
      for (const task of waiting) if (!this.isClosed) await work(job, task);
    };
    await Promise.all(this.jobs.map(workThrough)).finally(() => progress.end());
  }

  private async playAndSave(job: Job, scheduled: ScheduledGame): Promise<void> {
    const players: Competitor[] = [];
    for (const entrant of scheduled.players) {
      const competitor = await this.fetch(entrant);
      if (!competitor || this.isClosed) return;
      players.push(competitor);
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
  private async tryOut(job: Job, entrant: Entrant): Promise<void> {
    const trialCount = Math.max(2, this.plan.rules.matches.length);
    let side: Side | undefined;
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
    if (entrant.isStaff) throw new InputError("bad-bot", plain(`The staff bot ${entrant.name} cannot play. ${why}`));
    this.barred.set(entrant, side);
    this.say(`${entrant.name} forfeits its games. ${why}`);
  }

  /** Returns undefined if the entry has changed since the start. */
  private async playTrial(job: Job, entrant: Entrant, trial: number): Promise<Side | undefined> {
    const { isHeadToHead, rules } = this.plan;
    const whole = this.plan.scenariosOf({ players: [entrant] })[trial % rules.matches.length];
    const maxTicks = Math.min(whole.match.maxTicks, isHeadToHead ? TRIAL_TICKS : 1);
    const scenario = { ...whole, match: { ...whole.match, maxTicks }, key: `${whole.key}, trial ${trial}` };
    const scheduled = this.plan.scheduledGameOf(scenario, [entrant]);
    const team = isHeadToHead ? trial % 2 : 0;
    const stored = this.folders.trials.read(scheduled);
    if (this.isFinal(stored)) return stored.sides[team];

    const competitor = await this.fetch(entrant);
    if (!competitor || this.isClosed) return undefined;
    const players = isHeadToHead ? [SPARRING_PARTNER, SPARRING_PARTNER].with(team, competitor) : [competitor];
    const played = await this.playGame(job, scenario, players);
    await this.save(this.folders.trials, scheduled, played, players);
    return played.sides[team];
  }

  private async fetch(entrant: Entrant): Promise<Competitor | null> {
    const failed = this.barred.get(entrant);
    if (failed) return { name: entrant.name, failed: { error: failed.error, log: failed.log } };
    const competitor = await entrant.fetch();
    if (competitor || this.changed.has(entrant)) return competitor;
    this.changed.add(entrant);
    this.say(`Warning: ${entrant.name} has changed since the start, so its games are left for the next run.`);
    return null;
  }

  private playGame(job: Job, scenario: Scenario, players: readonly Competitor[]): Promise<PlayedGame> {
    const confinement = { ...hostingIn(this.flags), megabytes: this.flags.memory };
    return job.play({ scenario, players, confinement });
  }

  /** A new forfeit is saved a little later, and only if the run has not been stopped by then. */
  private async save(
    results: Results,
    scheduled: ScheduledGame,
    played: PlayedGame,
    players: readonly Competitor[],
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
    const progress = this.progress as Progress;
    const step = Math.max(PROGRESS_LINES, Math.ceil(progress.total / PROGRESS_LINES));
    progress.done++;
    if (progress.done % step === 0 && !process.stderr.isTTY) {
      console.error(`${figure(progress.done)} of ${figure(progress.total)} ${progress.things}`);
    }
  }

  private say(sentence: string): void {
    this.progress?.clear();
    console.error(plain(sentence));
  }
}
