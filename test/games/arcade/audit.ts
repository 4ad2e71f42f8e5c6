/** Plays Arcade on its own maze, and holds every tick against a separate reading of the rules. */
import { deepStrictEqual } from "node:assert";
import type { Heading } from "../../../src/core/directions.ts";
import { Random } from "../../../src/core/random.ts";
import type { Decision } from "../../../src/core/recorder.ts";
import { arcade } from "../../../src/games/arcade/index.ts";
import type { ArcadeSnapshot } from "../../../src/games/arcade/view.ts";
import { distancesFrom } from "../../../src/maze/paths.ts";
import { ahead, Grid, manhattan, rounded, type Spot, squared, type Way } from "../chase/oracles/grid.ts";
import { scoresOf } from "../chase/play.ts";
import { checkSafely } from "../chase/safety.ts";
import { start } from "./measure.ts";
import { LEVELS } from "./tables.ts";

const maze = arcade.ownMaze;
const grid = new Grid(maze.rows);
const CORNERS = [
  { x: 25, y: -3 },
  { x: 2, y: -3 },
  { x: 27, y: 31 },
  { x: 0, y: 31 },
];
/** Longer than any way home, any way out, and three waits for a dot. */
const MAX_TICKS = { eaten: 250, leaving: 100, pen: 3 * 240 };

export type Style = "random" | "nearest-dot";

/** Returns how often it saw each kind of thing, so that a test can tell that the audit had something to check. */
export function auditGame(level: number, seed: number, style: Style, seen = new Map<string, number>()) {
  const play = start({ level, seed });
  const random = Random.seeded(seed, "bot");
  const count = (what: string) => seen.set(what, (seen.get(what) ?? 0) + 1);
  let ticksInMode = [0, 0, 0, 0];
  let frozenUntil = 0;
  let sprintWaits = false;

  while (play.now.status === "playing") {
    const before = play.now;
    const now = play.step(press(play, style, random));
    const events = play.events.splice(0);
    const decisions = play.decisions.splice(0);
    const has = (type: string) => events.some((event) => event.type === type);
    count("tick");
    for (const { type } of events) count(type);
    checkSafely(maze, before, now, events);
    if (now.fruit) deepStrictEqual(now.fruit, { x: 13, y: 17 });

    const frozen = now.tick <= frozenUntil;
    for (const { ghost } of events.filter(({ type }) => type === "ghost-caught")) {
      frozenUntil = now.tick + 60;
      ticksInMode[ghost as number] = 0;
    }
    if (has("life-lost") || has("level-cleared")) {
      sprintWaits = has("life-lost");
      ticksInMode = [0, 0, 0, 0];
    }
    if (has("life-lost") || has("level-cleared") || has("ghost-caught")) continue;

    now.ghosts.forEach(({ mode, x, y }, index) => {
      const was = before.ghosts[index];
      const restarts = mode !== was.mode || (mode === "pen" && now.dotsLeft < before.dotsLeft);
      ticksInMode[index] = restarts ? 0 : ticksInMode[index] + (frozen && mode !== "eaten" ? 0 : 1);
      const across = Math.abs(x - was.x);
      const speed = Math.round(640 * (Math.min(across, 28 - across) + Math.abs(y - was.y)));
      const arrives = was.mode === "eaten" && mode !== "eaten";
      if (arrives) deepStrictEqual({ x, y, mode }, { ...grid.ghosts()[index], mode: "leaving" });
      const expected = frozen && was.mode !== "eaten" ? 0 : speedOf(before, now, index, sprintWaits);
      if (ticksInMode[index] > MAX_TICKS[mode] || (speed !== expected && !arrives)) {
        throw new Error(
          `Ghost ${index} is stuck, or went at ${speed} and not ${expected}: ${JSON.stringify({ seed, before, now })}`,
        );
      }
    });
    const sprintResumes = sprintWaits && ["scatter", "chase", "frightened"].includes(now.ghosts[3].mode);
    if (sprintResumes) sprintWaits = false;
    // Blinky moves before Clyde, so on the tick that Clyde gets out he chose in the mode that he had before.
    const checkable = decisions.filter(({ ghost }) => ghost !== 0 || !sprintResumes);
    for (const decision of checkable) count(checkChoice(decision, before, now));
  }
  return seen;
}

function speedOf(before: ArcadeSnapshot, now: ArcadeSnapshot, index: number, sprintWaits: boolean) {
  const figures = LEVELS[Math.min(now.level, 21) - 1];
  const { mode } = now.ghosts[index];
  const was = before.ghosts[index];
  if (mode === "pen") return 0;
  if (mode === "eaten") return 160;
  if (was.mode === "pen" || was.mode === "leaving") return 40;
  if (was.y === 14 && (was.x < 2.5 || was.x >= 24.5)) return figures.inTunnel;
  if (mode === "frightened") return figures.frightened;
  if (index !== 0 || sprintWaits) return figures.ghost;
  return figures.ghost + [figures.sprintDots, figures.sprintDots / 2].filter((dots) => now.dotsLeft <= dots).length * 5;
}

function checkChoice(decision: Decision, before: ArcadeSnapshot, now: ArcadeSnapshot) {
  const { from, aim, ghost: index, chose } = decision;
  const ghost = now.ghosts[index];
  const { mode } = ghost;
  if (mode === "eaten" || mode === "leaving" || before.ghosts[index].mode === "leaving") return "path";
  // Unless it has only just set off or turned back, the ghost is a step short of the tile that it chooses for.
  const away = Math.min(manhattan(ghost, from), 28 - manhattan(ghost, from));
  if (away > 1) throw new Error(`A choice for a tile ${away} away: ${JSON.stringify({ decision, now })}`);
  if (away < 0.8 || ghost.heading !== directionTo(ghost, from)) return "after a reversal";

  const noTurnUp = mode !== "frightened" && from.x >= 11 && from.x <= 16 && (from.y === 11 || from.y === 23);
  const ways = grid.onward(
    from,
    ghost.heading,
    noTurnUp ? ["left", "down", "right"] : ["up", "left", "down", "right"],
    "#-",
  );
  if (mode === "frightened") {
    const odds = decision.candidates.filter(({ probability }) => probability === 1 / ways.length);
    deepStrictEqual([aim.target, odds.map(({ heading }) => heading), ways.includes(chose)], [null, ways, true]);
    return mode;
  }
  const target = mode === "scatter" ? CORNERS[index] : chaseTarget(now, index);
  deepStrictEqual(
    { from, target: aim.target, scores: scoresOf(decision), chose },
    grid.best(from, ways, target, squared),
  );
  return noTurnUp && grid.at(grid.next(from, "up")) !== "#" ? "no-turn zone" : `${ghost.name} ${mode}`;
}

function directionTo(ghost: Spot, tile: Spot) {
  const ways: Way[] = ["up", "down", "left", "right"];
  return ways.find((way) => manhattan(grid.next(rounded(ghost), way), tile) === 0);
}

function chaseTarget({ player, ghosts }: ArcadeSnapshot, index: number) {
  const you = rounded(player);
  const lookAhead = (tiles: number) =>
    ahead(ahead(you, player.heading, tiles), "left", player.heading === "up" ? tiles : 0);
  const pivot = lookAhead(2);
  const blinky = rounded(ghosts[0]);
  const clyde = squared(rounded(ghosts[3]), you) >= 64 ? you : CORNERS[3];
  return [you, lookAhead(4), { x: 2 * pivot.x - blinky.x, y: 2 * pivot.y - blinky.y }, clyde][index];
}

const stepsFrom = Array.from(maze.zones, (_, tile) =>
  distancesFrom(maze, [tile], (next) => maze.zones[next] === maze.zones[tile]),
);
const foodTiles = [...maze.food.keys()].filter((tile) => maze.food[tile] > 0);

/** Random play presses any key at any tick. The other style makes for the nearest dot, and ignores the ghosts. */
function press({ state, now }: ReturnType<typeof start>, style: Style, random: Random): Heading | null {
  if (style === "random") return random.below(12) === 0 ? random.pick(["up", "down", "left", "right"] as const) : null;
  if (!arcade.awaitsAction(state)) return null;
  const costs = arcade.legalActions(state).map((way) => {
    const { x, y } = grid.next(rounded(now.player), way);
    const steps = stepsFrom[y * maze.width + x];
    const nearest = foodTiles.reduce((least, tile) => (state.food[tile] ? Math.min(least, steps[tile]) : least), 999);
    return { way, cost: nearest + random.next() };
  });
  return costs.reduce((best, other) => (other.cost < best.cost ? other : best)).way;
}
