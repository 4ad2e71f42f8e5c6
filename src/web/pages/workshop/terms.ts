/**
 * Holds the help text of the workshop, the page on which users write code: each name that a user's code can use, and
 * what it means. That code is a bot, which plays a game, or a rule, which gives a ghost its target.
 */
import { findGame } from "../../../catalog.ts";
import { nameIn } from "../../../course/projects/calls.ts";
import type { WorkshopProgram } from "../../storage/items/workshop-drafts.ts";

/** Explanations, by the name that each one explains. */
type Terms = Readonly<Record<string, string>>;

const RULE_TERMS: Terms = {
  "target(sighting)":
    "Called when the ghost reaches a tile, outside the pen. Return { x, y, reason }: any tile, even a wall. It is also asked about ticks that lie ahead and may never happen, so it should remember nothing.",
  ghost: "Its own x, y and name.",
  player: "x, y and heading.",
  blinky: "The first ghost's x and y, for teamwork.",
  "tick, maze": "The time, at 60 ticks a second, and the maze's width, height and rows.",
  reason: "Optional. It finishes a sentence that starts with the ghost's name.",
};

const BOT_TERMS: Terms = {
  "createBot({ game, maze, random })":
    "Called once a game. Use random() for chance, so that a seed always plays the same.",
  "act(observation, model)":
    "Called for each move. Return one of observation.legal, or { action, values } to show your reasons.",
};

/** In Python the context is one object, and act always gets the model, which is None where a game has none. */
const PYTHON_BOT_TERMS: Terms = {
  "create_bot(context)":
    "Called once a game, and returns an object with an act method. The context has game, maze and random. Use context.random for chance, so that a seed always plays the same.",
  "act(self, observation, model)":
    'Called for each move. Return one of observation.legal, or {"action": …, "values": …} to show your reasons. The model is None in a game that has none.',
};

const VISIBLE_GHOST_TERMS: Terms = {
  "player, ghosts": "In the observation, each with x, y and heading. A ghost also has a name and a mode.",
  "dots, pellets, score, lives": "Also in the observation. Food is a list of { x, y }.",
  model: "A copy of the game to search: clone(), play(action), legal, score, lives, status, snapshot().",
};

const HIDDEN_GHOST_TERMS: Terms = {
  "belief[y][x]":
    "The chance that a ghost is on each tile, from the readings so far. Where there are several ghosts, each has its own. The truth is never shown.",
};

/**
 * In the game Capture, each team has two figures, called runners. A runner is a raider while it is in the other half.
 */
const TEAM_GAME_TERMS: Terms = {
  "seat, runners":
    "Your bot plays both runners of a team against greedy, and seat says which is to move. Each runner has a team, raider, carrying and scaredMoves. An opponent's x and y are null while it is out of sight.",
  "dots, pellets, banked, goal, ticksLeft":
    "Also in the observation. Food is a list of { x, y }. Red guards the left half.",
  model:
    "model.beliefs()[seat][y][x] is the chance that a runner is on a tile. To search, there are clone(), play(action), legal and score, with hidden opponents drawn from those chances.",
};

export function termsFor({ kind, game, language }: Pick<WorkshopProgram, "kind" | "game" | "language">): Terms {
  if (kind === "rule") return RULE_TERMS;
  const ofGame = termsOfGame(game);
  if (language !== "python") return { ...BOT_TERMS, ...ofGame };
  const inPython = Object.entries(ofGame).map((entry) => entry.map(withPythonNames));
  return { ...PYTHON_BOT_TERMS, ...Object.fromEntries(inPython) };
}

function termsOfGame(gameId: string): Terms {
  // Only a game of teams has `seats`. Of the others, those that show their ghosts have a `model` for bots to search.
  const { seats, model } = findGame(gameId);
  if (seats) return TEAM_GAME_TERMS;
  return model ? VISIBLE_GHOST_TERMS : HIDDEN_GHOST_TERMS;
}

function withPythonNames(text: string): string {
  return text.replace(/\b[a-z]+[A-Z]\w*/g, (name) => nameIn("python", name)).replace(/\bnull\b/g, "None");
}
