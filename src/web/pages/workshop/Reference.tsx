import type { JSX } from "preact";
import { findGame } from "../../../catalog.ts";
import { nameIn } from "../../../course/projects/calls.ts";
import type { Program } from "../../storage/items/workshop-drafts.ts";
import { TIME_LIMIT_SECONDS } from "./sandbox/protocol.ts";

type Terms = Readonly<Record<string, string>>;

const RULE: Terms = {
  "target(sighting)":
    "Called when the ghost reaches a tile, outside the pen. Return { x, y, reason }: any tile, even a wall. It is also asked about ticks that lie ahead and may never happen, so it should remember nothing.",
  ghost: "Its own x, y and name.",
  player: "x, y and heading.",
  blinky: "The first ghost's x and y, for teamwork.",
  "tick, maze": "The time, at 60 ticks a second, and the maze's width, height and rows.",
  reason: "Optional. It finishes a sentence that starts with the ghost's name.",
};

const BOT: Terms = {
  "createBot({ game, maze, random })":
    "Called once a game. Use random() for chance, so that a seed always plays the same.",
  "act(observation)":
    "Called for each move. Return one of observation.legal, or { action, values } to show your reasons.",
};

const VISIBLE: Terms = {
  "player, ghosts": "In the observation, each with x, y and heading. A ghost also has a name and a mode.",
  "dots, pellets, score, lives": "Also in the observation. Food is a list of { x, y }.",
  "act(observation, model)":
    "The model is a copy of the game to search: clone(), play(action), legal, score, lives, status, snapshot().",
};

const HIDDEN: Terms = {
  "belief[y][x]":
    "The chance that a ghost is on each tile, from the readings so far. Where there are several ghosts, each has its own. The truth is never shown.",
};

const TEAM: Terms = {
  "seat, runners":
    "Your bot plays both runners of a team against greedy, and seat says which is to move. Each runner has a team, raider, carrying and scaredMoves. An opponent's x and y are null while it is out of sight.",
  "dots, pellets, banked, goal, ticksLeft":
    "Also in the observation. Food is a list of { x, y }. Red guards the left half.",
  "act(observation, model)":
    "model.beliefs()[seat][y][x] is the chance that a runner is on a tile. To search, there are clone(), play(action), legal and score, with hidden opponents drawn from those chances.",
};

/** Enough to write a first bot or rule without leaving the page. */
export function Reference({ kind, game, language }: Pick<Program, "kind" | "game" | "language">): JSX.Element {
  const { seats, model } = findGame(game);
  const terms = kind === "rule" ? RULE : { ...BOT, ...(seats ? TEAM : model ? VISIBLE : HIDDEN) };
  return (
    <>
      <dl class="workshop-terms">
        {Object.entries(terms).map(([term, meaning]) => (
          <div key={term}>
            <dt>
              <code>{nameIn(language ?? "js", term).replace(/\(\{ game.*/, language ? "(context)" : "$&")}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="dim">
        x is the column and y the row, from 0 at the top left. <code>{language ? "print" : "console.log"}</code> shows
        here when you watch. Your code has {TIME_LIMIT_SECONDS} seconds a move, and no network.
      </p>
    </>
  );
}
