/** The only place where a user's code runs. One worker does one job. */
import type { CreateBot } from "../../../../bots/bot.ts";
import { BotError, quote } from "../../../../bots/bot-error.ts";
import { defaultMaxTicks, lineUp, resultOf } from "../../../../bots/play.ts";
import { Referee } from "../../../../bots/referee.ts";
import { findBot, findGame } from "../../../../catalog.ts";
import { InputError } from "../../../../core/errors.ts";
import type { Game, GameState } from "../../../../core/game.ts";
import { TICKS_PER_SECOND } from "../../../../core/limits.ts";
import { checkSetup } from "../../../../core/setup.ts";
import { fourGhosts } from "../../../../games/four-ghosts/index.ts";
import { summarizeMaze } from "../../../../maze/summary.ts";
import { clockGuard, LOOP_GUARD } from "../../../code/clock-guard.ts";
import { capturePrinting } from "../../../code/printing.ts";
import { startPython } from "../../../code/python.ts";
import type { Order } from "../../../code/sandbox.ts";
import { callsIn, loadExport, placeOf } from "../../../code/user-code.ts";
import { forecast } from "../../../minds/forecast.ts";
import { checkTarget, gameWithRule, keyOf, type Target } from "../ghost-rule.ts";
import { mirror } from "./look-ahead.ts";
import { type Job, type LookAhead, type Report, TIME_LIMIT_SECONDS, TOO_SLOW } from "./protocol.ts";
import { pythonBot } from "./python-bot.ts";
import { withSlips } from "./slips.ts";

const PULSE_MS = 50;
const IDLE_PULSE_MS = 250;
const MOST_CALLS_TRACED = 200;
/** The page is handed every answer of a watched rule, so such a game is kept short. */
const WATCHED_RULE_TICKS = 5 * 60 * TICKS_PER_SECOND;

let send: (report: Report) => void;
let pulsedAt = 0;
let isBotSearching = false;
/** Where the job has got to. */
const now: { seed?: number; tick?: number } = {};
/** A watched rule's answers that the page has yet to get. */
const aims = new Map<string, Target>();

self.onmessage = async ({ data: { job, python }, ports: [port] }: MessageEvent<Order<Job>>) => {
  send = (report) => port.postMessage(report);
  const tellWhere = (): void => send({ type: "slow", calls: callsIn(new Error()) });
  const busyForMs = (): number => performance.now() - pulsedAt;
  const limit = { seconds: TIME_LIMIT_SECONDS, error: () => new BotError("timeout", TOO_SLOW) };
  Object.assign(self, { [LOOP_GUARD]: clockGuard(limit, busyForMs, tellWhere) });
  Object.assign(Error, { stackTraceLimit: MOST_CALLS_TRACED });
  capturePrinting((text) => job.watched && send({ type: "print", tick: now.tick ?? 0, text }));
  try {
    const pyodide = python && (await startPython(python, () => pulsedAt > 0 && busyForMs() > 1000 * limit.seconds));
    const loadPython = pyodide && pythonBot(pyodide);
    pulse();
    const game = job.rule ? await loadRule(job.rule, job.watched) : findGame(job.game);
    if (!job.player) return followPerson(game, port);
    const createBot =
      loadPython && "code" in job.player ? loadPython(job.player.code) : await loadPlayer(job.game, job.player);
    for (const seed of job.seeds) await play(job, game, createBot, seed);
    send({ type: "end", fault: null });
  } catch (error) {
    fail(error);
  }
};

function fail(error: unknown): void {
  const calls = error instanceof BotError && error.code === "timeout" ? callsIn(error) : undefined;
  send({ type: "end", fault: { message: describe(error), place: placeOf(error), calls, ...now } });
}

function followPerson(game: Game, port: MessagePort): void {
  const lookAhead = mirror(game);
  function answer(request: LookAhead): void {
    pulse();
    try {
      const report = lookAhead(request);
      sendAims();
      send(report);
    } catch (error) {
      fail(error);
    }
  }
  port.onmessage = ({ data }) => answer(data);
  setInterval(pulse, IDLE_PULSE_MS);
  answer({ inputs: [], tick: 0 });
}

function pulse(): void {
  pulsedAt = performance.now();
  send({ type: "pulse", seed: now.seed });
}

async function loadPlayer(game: string, player: NonNullable<Job["player"]>): Promise<CreateBot> {
  if ("code" in player) return loadExport(player.code, "default", "export default function createBot");
  const builtIn = findBot(game, player.builtIn);
  return player.slips ? withSlips(builtIn) : builtIn;
}

async function loadRule({ code, places }: NonNullable<Job["rule"]>, watched: boolean): Promise<Game> {
  const target = await loadExport<(sighting: object) => unknown>(code, "target", "export function target");
  const maze = summarizeMaze(fourGhosts.ownMaze);
  const known = new Map<string, Target>();
  return gameWithRule(places, (sighting) => {
    if (!watched || isBotSearching) return checkTarget(target({ ...sighting, maze }));
    // The first answer stands, so that the page can play the same game even from a rule that changes its mind.
    const key = keyOf(sighting);
    const answer = known.get(key) ?? checkTarget(target({ ...sighting, maze }));
    if (!known.has(key)) aims.set(key, answer);
    known.set(key, answer);
    return answer;
  });
}

async function play({ watched, rule }: Job, game: Game, createBot: CreateBot, seed: number): Promise<void> {
  Object.assign(now, { seed, tick: 0 });
  pulse();
  const setup = checkSetup(game, { seed });
  const referee = new Referee(game, setup, {
    maxTicks: watched && rule ? WATCHED_RULE_TICKS : defaultMaxTicks(game, setup.options),
    goesOn(state) {
      now.tick = state.tick;
      if (performance.now() - pulsedAt > PULSE_MS) pulse();
      if (watched && rule) reportAims(game, state, false);
      if (watched && game.awaitsAction(state)) send({ type: "asking", tick: state.tick });
      return true;
    },
    clock: { start: () => setSearching(true), stop: () => setSearching(false) },
    onInput({ tick, action }, bot) {
      if (watched) send({ type: "move", move: { tick, action: game.writeAction(action), notes: bot?.notes ?? null } });
    },
  });
  await referee.playAndWait(lineUp(game, seed, createBot, findBot(game.id, "greedy")));
  if (watched && rule) reportAims(game, referee.state, true);
  send({ type: "result", result: resultOf(game, seed, referee.state) });
}

function setSearching(isSearching: boolean): void {
  isBotSearching = isSearching;
}

/** Asks the rule all that the inspector will ask on the page, where the rule cannot be run. */
function reportAims(game: Game, state: GameState, isOver: boolean): void {
  game.stage?.aims(state);
  // Between moves the game is its own forecast, so the one made just before a move covers the ticks since the last.
  if (!isOver && !game.awaitsAction(state)) return;
  forecast(game, state);
  sendAims();
}

function sendAims(): void {
  send({ type: "aims", aims });
  aims.clear();
}

function describe(error: unknown): string {
  // A rule that throws inside a built-in bot's search is the rule's fault.
  const cause = error instanceof BotError && error.code === "threw" ? error.cause : error;
  if (cause instanceof BotError || cause instanceof InputError) return cause.message;
  return cause instanceof Error ? `${cause.name}: ${cause.message}` : `Your code threw ${quote(cause)}.`;
}
