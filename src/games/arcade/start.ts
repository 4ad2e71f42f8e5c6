/**
 * Makes the first state of the game Arcade, and resets it for each new level and each new life. state.ts explains the
 * fields. The pen is the ghosts' house, in which most of them wait at first.
 */
import { LEFT, UP } from "../../core/directions.ts";
import type { Maze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import { STARTING_LIVES } from "../chase/chase.ts";
import { isPenned } from "../chase/pens.ts";
import { layoutOf } from "./layout.ts";
import { rulesFor } from "./levels.ts";
import { standOn } from "./mover.ts";
import { resetPace } from "./pace.ts";
import { resetPen } from "./pen.ts";
import { CLYDE, PERSONALITIES } from "./personalities.ts";
import type { ArcadeState, Ghost } from "./state.ts";

export function startState(maze: Maze, seed: number, level: number): ArcadeState {
  const state: ArcadeState = {
    tick: 0,
    status: "playing",
    score: 0,
    random: Random.seeded(seed, "world"),
    maze,
    food: new Uint8Array(maze.food.length),
    dotsLeft: 0,
    lives: STARTING_LIVES,
    queued: null,
    layout: layoutOf(maze),
    player: { tile: maze.player, heading: LEFT, along: 0, cut: 0, cutSide: UP, stall: 0, arrived: true },
    ghosts: maze.ghosts.map((tile, index): Ghost => {
      const role = index % PERSONALITIES.length;
      return {
        tile,
        heading: UP,
        along: 0,
        index,
        role,
        phase: "waiting",
        frightened: false,
        turn: null,
        speed: 0,
        coastsTo: 0,
      };
    }),
    level,
    rules: rulesFor(level),
    freezeLeft: 0,
    wave: 0,
    waveLeft: 0,
    frightLeft: 0,
    chain: 0,
    fruitLeft: 0,
    nextOut: 0,
    penDots: 0,
    penQuota: 0,
    patienceLeft: 0,
    sharedCount: false,
    sprintSuspended: false,
  };
  startLevel(state, level);
  return state;
}

export function startLevel(state: ArcadeState, level: number): void {
  const { maze } = state;
  state.level = level;
  state.rules = rulesFor(level);
  state.food.set(maze.food);
  state.dotsLeft = maze.dots + maze.pellets;
  state.queued = null;
  startLife(state, false);
}

export function startLife(state: ArcadeState, afterLostLife: boolean): void {
  const { maze, layout, rules, player, ghosts } = state;
  standOn(player, maze.player, LEFT);
  player.cut = 0;
  player.stall = 0;
  player.arrived = true;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const penned = isPenned(maze, layout.starts[index]);
    standOn(ghost, layout.starts[index], penned ? UP : LEFT);
    ghost.phase = penned ? "waiting" : "roaming";
    ghost.frightened = false;
    ghost.turn = null;
  }
  state.wave = 0;
  state.waveLeft = rules.waves[0];
  state.frightLeft = 0;
  state.fruitLeft = 0;
  resetPen(state, afterLostLife);
  // After a lost life, Blinky does not speed up until Clyde, the fourth ghost, has left the pen.
  state.sprintSuspended = afterLostLife && ghosts.length > CLYDE && ghosts[CLYDE].phase === "waiting";
  resetPace(state);
}
