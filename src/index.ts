/** The public library, described in docs/library.md. Whatever is named here has to work in every later release. */

export type { BotContext, Verdict } from "./bots/bot.ts";
export { BotError } from "./bots/bot-error.ts";
export type { BeliefModel, ForwardModel } from "./bots/forward-model.ts";
export type { GameResult } from "./bots/play.ts";
export type { Moment, Review } from "./coach/review.ts";
export type { Heading } from "./core/directions.ts";
export { InputError } from "./core/errors.ts";
export type { Maze } from "./core/maze.ts";
export type { Decision, GameEvent } from "./core/recorder.ts";
export { type Inference, infer } from "./games/ghost-buster/infer.ts";
export { entropyBits } from "./inference/distribution.ts";
export { ForwardFilter } from "./inference/forward.ts";
export type { Reading, Sensors } from "./inference/readings.ts";
export { createEnvironment, type Environment, type StepResult } from "./library/environment.ts";
export {
  huntModel,
  informationGain,
  matrixTransition,
  readingLikelihood,
  standardSensors,
} from "./library/inference.ts";
export { createGame, type LiveGame, loadReplay } from "./library/live-game.ts";
export { generateMaze, parseMaze, readMaze, summarizeMaze, writeMaze } from "./library/mazes.ts";
export { builtInBot, runBot } from "./library/run-bot.ts";
export { builtInMaze } from "./library/settings.ts";
export type {
  ActionOf,
  BotFor,
  GameId,
  GameSettings,
  ModelOf,
  ObservationOf,
  OptionsOf,
  PlaySettings,
} from "./library/types.ts";
