/**
 * Plays whole games with a user's code, in a worker of the workshop, the page on which that code is written. That code
 * is a bot, or a rule that gives ghosts their targets. A game that is `watched` will be shown on the page, which never
 * runs the user's code. So its moves are sent there, and so are the rule's answers, which are called aims. A `Service`
 * is what answers the page's questions.
 */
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
import type { LoadMessage, QuestionMessage, Reply } from "../../../../guests/messages.ts";
import { loadBot } from "../../../../guests/services/play.ts";
import { summarizeMaze } from "../../../../maze/summary.ts";
import { hashText } from "../../../../replay/hash.ts";
import { forecast } from "../../../minds/forecast.ts";
import { checkTarget, gameWithRule, sightingKey, type Target } from "../ghost-rule.ts";
import { createLookAhead } from "./look-ahead.ts";
import { TIME_LIMIT_SECONDS, type WorkshopEvent, type WorkshopQuestion, type WorkshopTask } from "./protocol.ts";
import { withRandomMoves } from "./random-moves.ts";

/** How often the page hears that a game is still going on. */
const HEARTBEAT_MILLISECONDS = 50;
/** The page is handed every answer of a watched rule, so such a game is kept short. */
const MAX_WATCHED_RULE_TICKS = 5 * 60 * TICKS_PER_SECOND;

/**
 * `server` loads the user's code and talks to the page. `python` passes a message to Python, if the bot is written in
 * it.
 */
export async function workshopService(server: Server, task: WorkshopTask, python: AnswerLine | null): Promise<Service> {
  const { watchdog } = server.runtime;
  const emit: (event: WorkshopEvent) => void = (event) => server.emit(event);
  /** A watched rule's answers that the page has yet to get. */
  const unsentAims = new Map<string, Target>();
  /** Whether the player's bot is thinking. What it asks the rule about imagined positions is not sent to the page. */
  let isBotSearching = false;
  let tick = 0;
  let gameSeed = 0;

  async function loadRule({ ghostIndexes }: NonNullable<WorkshopTask["rule"]>): Promise<Game> {
    const { target } = await server.load();
    if (typeof target !== "function") {
      // A `GuestFault` blames the user's code, and "misshapen" says that the code lacks something that is needed.
      throw new GuestFault({
        code: "misshapen",
        detail: "Your code needs a function that begins: export function target",
      });
    }
    const maze = summarizeMaze(fourGhosts.ownMaze);
    const answers = new Map<string, Target>();
    // A sighting is what the rule is told: the tick (step of the game), and where the ghost and the player are.
    return gameWithRule(ghostIndexes, (sighting) => {
      const key = sightingKey(sighting);
      // A watched rule is asked more often. Its random numbers follow from the question, so the game is the same.
      seedMathRandom(Number.parseInt(hashText(`${gameSeed} ${key}`), 16));
      if (!task.watched || isBotSearching) return checkTarget(target({ ...sighting, maze }));
      // The first answer stands, so that the page can play the same game even from a rule that changes its mind.
      const answer = answers.get(key) ?? checkTarget(target({ ...sighting, maze }));
      if (!answers.has(key)) unsentAims.set(key, answer);
      answers.set(key, answer);
      return answer;
    });
  }

  function sendAims(): void {
    emit({ type: "aims", aims: [...unsentAims] });
    unsentAims.clear();
  }

  /** Asks the rule all that the page will ask when it draws the ghosts' targets and their predicted paths. */
  function reportAims(state: GameState, isOver: boolean): void {
    game.stage?.aims(state);
    // With no input a game goes just as it was predicted, so one forecast before each move covers the ticks between.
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
      maxTicks: watched && rule ? MAX_WATCHED_RULE_TICKS : defaultMaxTicks(game, setup.options),
      // The referee calls this before every tick. The watchdog stops code that overruns the time limit.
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
      // The referee starts this clock when it asks the bot for a move, and stops it when the bot has answered.
      clock: {
        start() {
          isBotSearching = true;
        },
        stop() {
          isBotSearching = false;
        },
      },
      onInput({ tick, action }, bot) {
        if (!watched) return;
        emit({ type: "move", move: { tick, action: game.writeAction(action), notes: bot?.notes ?? null } });
      },
    });
    // In a game of teams, the built-in bot "greedy" plays the other side.
    const botsByTeam = lineUp(game, seed, createBot, findBot(game.id, "greedy"));
    await referee.playAndWait(botsByTeam);
    if (watched && rule) reportAims(referee.state, true);
    emit({ type: "result", result: resultOf(game, seed, referee.state) });
  }

  const game = task.rule ? await loadRule(task.rule) : findGame(task.game);
  const player = task.player && (await loadPlayer(server, task.game, task.player, python));
  // With no bot, a person plays on the page, and the worker runs ahead of them to have the rule's answers ready.
  const lookAhead = player ? null : createLookAhead(game);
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
  return player.makesRandomMoves ? withRandomMoves(builtIn) : builtIn;
}

/** Loads a Python bot. It gets the same messages as on the command line, but by a direct call in this thread. */
function loadPythonBot(python: AnswerLine): CreateBot {
  function exchange(message: LoadMessage | QuestionMessage, serve?: (request: object) => object): unknown {
    const answerRequest = (line: string): string => JSON.stringify(serve?.(JSON.parse(line)));
    const { answer, fault } = parseLooseJson(python(JSON.stringify(message), message.seed, answerRequest)) as Reply;
    if (fault) throw new GuestFault(fault);
    return answer;
  }
  const seconds = TIME_LIMIT_SECONDS;
  // `say` sends the bot one message, and `serve` answers the bot's requests to its copy of the game meanwhile.
  const say: Say = (question, serve, seed) => exchange({ type: "question", question, seconds, seed }, serve);
  // The service "play" runs a bot. The seed is for any random numbers that the code draws while it loads.
  exchange({ type: "load", service: "play", seconds, seed: 0 });
  return (context) => remoteBot(say, context, randomSeedOf(context.random));
}
