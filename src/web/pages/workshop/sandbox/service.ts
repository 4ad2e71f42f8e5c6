/** The guest's service for the workshop: it referees games with the user's bot, or against the user's ghosts. */
import type { CreateBot } from "../../../../bots/bot.ts";
import { parseLooseJson } from "../../../../bots/loose-json.ts";
import { randomSeedOf, withOwnStream } from "../../../../bots/own-stream.ts";
import { defaultMaxTicks, lineUp, resultOf } from "../../../../bots/play.ts";
import { Referee } from "../../../../bots/referee.ts";
import { findBot, findGame } from "../../../../catalog.ts";
import type { Game, GameState } from "../../../../core/game.ts";
import { TICKS_PER_SECOND } from "../../../../core/limits.ts";
import { checkSetup } from "../../../../core/setup.ts";
import { fourGhosts } from "../../../../games/four-ghosts/index.ts";
import { remoteBot, type Say } from "../../../../guests/bot.ts";
import type { AnswerLine } from "../../../../guests/confined/python.ts";
import { GuestFault } from "../../../../guests/fault.ts";
import { type Server, type Service, seedMathRandom } from "../../../../guests/inside/serve.ts";
import type { Load, Question, Reply } from "../../../../guests/messages.ts";
import { loadBot } from "../../../../guests/services/play.ts";
import { summarizeMaze } from "../../../../maze/summary.ts";
import { hashText } from "../../../../replay/hash.ts";
import { forecast } from "../../../minds/forecast.ts";
import { checkTarget, gameWithRule, keyOf, type Target } from "../ghost-rule.ts";
import { mirror } from "./look-ahead.ts";
import { TIME_LIMIT_SECONDS, type WorkshopEvent, type WorkshopQuestion, type WorkshopTask } from "./protocol.ts";
import { withSlips } from "./slips.ts";

/** How often the page hears that a game is still going on. */
const HEARTBEAT_MILLISECONDS = 50;
/** The page is handed every answer of a watched rule, so such a game is kept short. */
const WATCHED_RULE_TICKS = 5 * 60 * TICKS_PER_SECOND;

export async function workshopService(server: Server, task: WorkshopTask, python: AnswerLine | null): Promise<Service> {
  const { watchdog } = server.runtime;
  const emit: (report: WorkshopEvent) => void = (report) => server.emit(report);
  /** A watched rule's answers that the page has yet to get. */
  const unsentAims = new Map<string, Target>();
  let isBotSearching = false;
  let tick = 0;
  let gameSeed = 0;

  async function loadRule({ places }: NonNullable<WorkshopTask["rule"]>): Promise<Game> {
    const { target } = await server.load();
    if (typeof target !== "function") {
      throw new GuestFault({
        code: "misshapen",
        detail: "Your code needs a function that begins: export function target",
      });
    }
    const maze = summarizeMaze(fourGhosts.ownMaze);
    const known = new Map<string, Target>();
    return gameWithRule(places, (sighting) => {
      const key = keyOf(sighting);
      // A watched rule is asked more often. Its random numbers follow from the question, so the game is the same.
      seedMathRandom(Number.parseInt(hashText(`${gameSeed} ${key}`), 16));
      if (!task.watched || isBotSearching) return checkTarget(target({ ...sighting, maze }));
      // The first answer stands, so that the page can play the same game even from a rule that changes its mind.
      const answer = known.get(key) ?? checkTarget(target({ ...sighting, maze }));
      if (!known.has(key)) unsentAims.set(key, answer);
      known.set(key, answer);
      return answer;
    });
  }

  function sendAims(): void {
    emit({ type: "aims", aims: [...unsentAims] });
    unsentAims.clear();
  }

  /** Asks the rule all that the inspector will ask on the page, where the rule cannot be run. */
  function reportAims(state: GameState, isOver: boolean): void {
    game.stage?.aims(state);
    // Between moves the game is its own forecast, so the one made just before a move covers the ticks since the last.
    if (!isOver && !game.awaitsAction(state)) return;
    forecast(game, state);
    sendAims();
  }

  async function play(seed: number, createBot: CreateBot): Promise<void> {
    const { watched, rule } = task;
    const setup = checkSetup(game, { seed });
    let heartbeatAt = performance.now();
    tick = 0;
    gameSeed = seed;
    watchdog.start(TIME_LIMIT_SECONDS);
    const referee = new Referee(game, setup, {
      maxTicks: watched && rule ? WATCHED_RULE_TICKS : defaultMaxTicks(game, setup.options),
      goesOn(state) {
        tick = state.tick;
        watchdog.start(TIME_LIMIT_SECONDS);
        if (watched && rule) reportAims(state, false);
        const isDue = performance.now() - heartbeatAt > HEARTBEAT_MILLISECONDS;
        if (isDue || (watched && game.awaitsAction(state))) {
          heartbeatAt = performance.now();
          emit({ type: "reached", tick });
        }
        return true;
      },
      clock: {
        start() {
          isBotSearching = true;
        },
        stop() {
          isBotSearching = false;
        },
      },
      onInput({ tick, action }, bot) {
        if (watched)
          emit({ type: "move", move: { tick, action: game.writeAction(action), notes: bot?.notes ?? null } });
      },
    });
    await referee.playAndWait(lineUp(game, seed, createBot, findBot(game.id, "greedy")));
    if (watched && rule) reportAims(referee.state, true);
    emit({ type: "result", result: resultOf(game, seed, referee.state) });
  }

  const game = task.rule ? await loadRule(task.rule) : findGame(task.game);
  const player = task.player && (await loadPlayer(server, task.game, task.player, python));
  const lookAhead = player ? null : mirror(game);
  return {
    onFault: () => emit({ type: "reached", tick }),
    async answer(question: WorkshopQuestion) {
      if ("seed" in question) return play(question.seed, player as CreateBot);
      const prepared = lookAhead?.(question) as WorkshopEvent;
      sendAims();
      emit(prepared);
    },
  };
}

async function loadPlayer(
  server: Server,
  game: string,
  player: NonNullable<WorkshopTask["player"]>,
  python: AnswerLine | null,
): Promise<CreateBot> {
  if (python) return loadPythonBot(python);
  if ("code" in player) return withOwnStream(await loadBot(server), seedMathRandom);
  const builtIn = findBot(game, player.builtIn);
  return player.slips ? withSlips(builtIn) : builtIn;
}

/** Loads a Python bot. It has the service `play`, as on the command line, but here its host is in the same thread. */
function loadPythonBot(python: AnswerLine): CreateBot {
  function exchange(message: Load | Question, serve?: (request: object) => object): unknown {
    const answerRequest = (line: string): string => JSON.stringify(serve?.(JSON.parse(line)));
    const { answer, fault } = parseLooseJson(python(JSON.stringify(message), message.seed, answerRequest)) as Reply;
    if (fault) throw new GuestFault(fault);
    return answer;
  }
  const seconds = TIME_LIMIT_SECONDS;
  const say: Say = (question, serve, seed) => exchange({ type: "question", question, seconds, seed }, serve);
  exchange({ type: "load", service: "play", seconds, seed: 0 });
  return (context) => remoteBot(say, context, randomSeedOf(context.random));
}
