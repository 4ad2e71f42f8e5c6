/**
 * Checks the Tracking project's question in which the student writes a player, the class `Hunter`, for the game Hunt.
 * It must find hidden ghosts in a maze from noisy sensor readings alone, and is marked by its wins and their speed. A
 * bust is a try to catch a ghost on a tile, and the player has only so many `busts` and `lives`.
 */
import * as v from "valibot";
import { pointOf, type Tile, tileAt } from "../../../core/tiles.ts";
import { type HuntAction, writeAction } from "../../../games/hunt/actions.ts";
import { hunt } from "../../../games/hunt/index.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import { GHOST_NAMES, type HuntState, isAtLarge } from "../../../games/hunt/state.ts";
import { legalActions } from "../../../games/hunt/view.ts";
import type { CallRequest } from "../../../guests/services/calls.ts";
import type { Notes } from "../../../replay/notes.ts";
import { shareReached } from "../answer-parts.ts";
import { lookupTable, storedArgument } from "../calls.ts";
import { Grid, times } from "../grids.ts";
import { drawLoopMaze } from "../loop-maze.ts";
import type { Picture } from "../pictures.ts";
import { formatValue, type Question } from "../question.ts";
import { Recording } from "../recording.ts";
import { turnForStudent } from "./beliefs.ts";
import { GhostModel } from "./ghost-model.ts";
import { filterTurnOf } from "./hunt-turns.ts";

export const HUNTER_OPTIONS: HuntOptions = { noise: "noisy", sensors: ["color", "direction"], difficulty: "normal" };
const GAMES = 16;
/** The size of a maze, in junctions of its corridors. */
const JUNCTIONS_ACROSS = 5;
const JUNCTIONS_DOWN = 4;
/** The name under which the student's object is kept between calls, so that its methods can be called. */
const KEPT_OBJECT = "hunter";
const MAX_TURNS = 80;
/** Each of these numbers of wins earns a quarter of the marks. The last quarter is for speed. */
const WINS_WANTED = [6, 9, 11];
const MAX_MEAN_TURNS = 26;

const ACTION = v.union([v.string(), v.number()]);
/** The student returns an action, and perhaps a number for some tiles, to paint on the board of a replay. */
const ANSWER = v.union([
  v.pipe(
    ACTION,
    v.transform((action) => ({ action, paint: {} })),
  ),
  v.pipe(
    v.strictTuple([ACTION, v.record(v.string(), v.number())]),
    v.transform(([action, paint]) => ({ action, paint })),
  ),
]);

/** An action as the student names it: a bust by its tile, and the others by a word. */
function nameOf({ maze }: Grid, action: HuntAction): string | Tile {
  return action.type === "bust" ? tileAt(maze, action.x, action.y) : writeAction(action);
}

/**
 * The call of the student's `act` for this turn. `targets` are the tiles that may be busted. Each ghost that is not yet
 * caught comes with a `turn` for the student's filter: the `moves` from each state, and the reading's likelihoods.
 */
function requestFor(model: GhostModel, state: HuntState, targets: readonly Tile[]): CallRequest {
  const store: Record<string, unknown> = {};
  function turnFor(ghost: number): object | null {
    // The report is what the latest turn told the player, so there is none before the first.
    if (!state.report) return null;
    const turn = filterTurnOf(model, state.report, ghost, state.ghosts[ghost].personality);
    const [firstMoves, secondMoves] = turn.moves;
    if (firstMoves !== secondMoves) return turnForStudent(turn);
    // A ghost that meets the player hides anew. All states then share one long list of moves, which `store` sends once.
    const name = `${GHOST_NAMES[ghost]}Hides`;
    store[name] = firstMoves;
    return { ...turnForStudent(turn), moves: lookupTable(turn.moves.map((_, each) => [each, storedArgument(name)])) };
  }

  const ghosts = GHOST_NAMES.flatMap((name, ghost) => (isAtLarge(state, ghost) ? { name, turn: turnFor(ghost) } : []));
  const view = { player: state.player.tile, busts: state.busts, lives: state.lives, targets, ghosts };
  return { on: KEPT_OBJECT, name: "act", calls: [[view]], store };
}

function notesOf({ maze, tiles }: Grid, paint: Readonly<Record<string, number>>): Notes | undefined {
  const painted = tiles.filter((tile) => paint[tile]).map((tile) => ({ ...pointOf(maze, tile), value: paint[tile] }));
  return painted.length > 0 ? { paint: { tiles: painted } } : undefined;
}

/** How a game ended. The checker adds these up over the games, as the tally of each is a list of numbers. */
function tallyOf({ status, lives, tick }: HuntState): number[] {
  const isWon = status === "won";
  const isOutOfLives = status === "lost" && lives === 0;
  const isOutOfBusts = status === "lost" && lives > 0;
  return [Number(isWon), isWon ? tick : 0, Number(isOutOfLives), Number(isOutOfBusts), tick];
}

function pictureOf(tallies: readonly (readonly number[])[]): Picture {
  const games = tallies.map(([won, , , , turns], index) => ({ won, point: [index + 1, turns] as [number, number] }));
  const meanToBeat = games.map(({ point: [game] }): [number, number] => [game, MAX_MEAN_TURNS]);
  const wins = games.filter(({ won }) => won).map(({ point }) => point);
  const others = games.filter(({ won }) => !won).map(({ point }) => point);
  return {
    kind: "chart",
    legend: "How long each of your games took.",
    xLabel: "Game",
    yLabel: "Turns",
    lines: [
      { name: "Won", tint: "good", points: wins, style: "dots" },
      { name: "Not won", tint: "bad", points: others, style: "dots" },
      { name: "The mean to beat", tint: "cool", points: meanToBeat, style: "dashed" },
    ],
  };
}

export const hunter: Question = {
  id: "hunter",
  title: "A player for Hunt",
  points: 5,
  part: 2,
  legend: "P is where you start. A tile's number is 11 × its row + its column.",
  // Every case on a maze has `steps`, which this question does not use.
  cases: (random) =>
    times(GAMES, () => ({
      rows: drawLoopMaze(random, JUNCTIONS_ACROSS, JUNCTIONS_DOWN),
      steps: 0,
      seed: random.below(2 ** 31),
    })),
  async judge({ rows, seed }, ask) {
    const grid = new Grid(rows);
    const model = new GhostModel(grid, HUNTER_OPTIONS);
    const game = new Recording(hunt, { maze: grid.maze, options: HUNTER_OPTIONS, seed });
    const maze = { tiles: model.tiles, ...grid.tables() };
    // This makes the student's object, and keeps it for the later calls. `hidden` is the prior of a ghost's state.
    await ask({ name: "Hunter", calls: [[maze, model.hidden(grid.maze.player)]], keep: KEPT_OBJECT });

    while (game.state.status === "playing" && game.state.tick < MAX_TURNS) {
      const legal = legalActions(game.state);
      const names = legal.map((action) => nameOf(grid, action));
      const targets = names.filter((name) => typeof name === "number");
      const [returned] = (await ask(requestFor(model, game.state, targets))).values;
      const answer = v.safeParse(ANSWER, returned);
      const index = answer.success ? names.indexOf(answer.output.action) : -1;
      if (!answer.success || index < 0) {
        const place = `on turn ${game.state.tick + 1}, when you stand on tile ${game.state.player.tile}`;
        const symptom = "Your player returned something that it cannot do on this turn.";
        return {
          failure: { expected: `one of ${names.join(", ")} ${place}`, got: formatValue(returned), symptom },
          games: [game],
        };
      }
      game.play(legal[index], notesOf(grid, answer.output.paint));
    }
    return { tally: tallyOf(game.state), games: [game] };
  },
  // Partial credit, from the figures of `tallyOf`, summed over the games.
  merit([wins, turnsOfWins, outOfLives, outOfBusts], tallies) {
    const shareForWins = shareReached(WINS_WANTED, wins);
    const meanTurns = turnsOfWins / Math.max(1, wins);
    const isFast = shareForWins === 1 && meanTurns <= MAX_MEAN_TURNS;
    const share = (3 * shareForWins + Number(isFast)) / 4;

    const speed = wins > 0 ? `, in ${meanTurns.toFixed(1)} turns on average` : "";
    const sentences = [
      `It won ${wins} of ${GAMES} games${speed}.`,
      `Full marks take ${WINS_WANTED.at(-1)} wins, in ${MAX_MEAN_TURNS} turns on average.`,
    ];
    if (shareForWins < 1) {
      const outOfTurns = GAMES - wins - outOfLives - outOfBusts;
      sentences.push(`It ran out of busts in ${outOfBusts}, of lives in ${outOfLives} and of turns in ${outOfTurns}.`);
    }
    return { share, message: sentences.join(" "), picture: pictureOf(tallies) };
  },
};
