/**
 * Makes the first state of the game Arcade, and resets it for each new level and each new life. The pen is the ghosts'
 * house, in which most of them wait at first. A tick is one step of the game.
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
    // "world" names the seed's stream of random numbers for a game's rules.
    random: Random.seeded(seed, "world"),
    maze,
    food: new Uint8Array(maze.food.length),
    dotsLeft: 0,
    lives: STARTING_LIVES,
    // The latest key press, which is kept until the turn is possible.
    queued: null,
    // The maze's special places, such as where the ghosts start.
    layout: layoutOf(maze),
    // `along` is the distance past the tile's center. While the player cuts a corner, it is `cut` away from the middle
    // of the corridor, on `cutSide`. `stall` is the ticks that it must stand after eating, and `arrived` says that its
    // latest move reached a new tile or left it standing.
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
        // The way that it will take at the next tile's center, once it has chosen.
        turn: null,
        speed: 0,
        // Up to this value of `along`, it meets no center or edge of a tile.
        coastsTo: 0,
      };
    }),
    level,
    rules: rulesFor(level),
    // From here on, a field that ends in `Left` counts ticks down. The game freezes briefly when a ghost is caught.
    freezeLeft: 0,
    // A wave is a timed period in which the ghosts either scatter to their corners or chase.
    wave: 0,
    waveLeft: 0,
    // After a pellet the ghosts are frightened, and `chain` counts those that are caught.
    frightLeft: 0,
    chain: 0,
    fruitLeft: 0,
    // The ghost `nextOut` leaves the pen when `penDots`, a count of eaten dots, reaches `penQuota`, or when no dot is
    // eaten before `patienceLeft` runs out. After a lost life, the ghosts share one count.
    nextOut: 0,
    penDots: 0,
    penQuota: 0,
    patienceLeft: 0,
    sharedCount: false,
    // The sprint is the speed-up of Blinky, the first ghost, when few dots are left.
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
