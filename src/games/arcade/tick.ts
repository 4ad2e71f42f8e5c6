/**
 * Plays one tick (a sixtieth of a second) of the game Arcade: the clocks run, the player moves and eats, ghosts leave
 * the pen (their house), and the ghosts move. Catches are tested after the player's move and again after the ghosts',
 * so nobody can swap tiles unseen. The clocks, such as `frightLeft`, count down in ticks. `resetPace` works out the
 * ghosts' speeds again, after anything that may have changed them.
 */
import type { Heading } from "../../core/directions.ts";
import { TICKS_PER_SECOND } from "../../core/limits.ts";
import { NO_FOOD, PELLET } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import { pointOf } from "../../core/tiles.ts";
import { eat, queueTurn, spendLife } from "../chase/chase.ts";
import { moveGhost, moveGhosts, reverseGhosts, sendHome } from "./ghosts.ts";
import { resetPace } from "./pace.ts";
import { countDot, releaseGhosts, releaseIsDue } from "./pen.ts";
import { movePlayer } from "./player.ts";
import { startLevel, startLife } from "./start.ts";
import type { ArcadeState, Ghost } from "./state.ts";

/** The player stands still for this long after eating. */
const DOT_STALL_TICKS = 1;
const PELLET_STALL_TICKS = 3;
const FREEZE_TICKS = 60;
/**
 * The points for the first, second, third and later ghosts that are caught on one pellet. `state.chain` counts them.
 */
const GHOST_POINTS = [200, 400, 800, 1600];
const FRUIT_POINTS = [100, 300, 500, 700, 1000, 2000, 3000, 5000];
const FRUIT_AFTER_DOTS = [70, 170];
const MIN_FRUIT_TICKS = 9 * TICKS_PER_SECOND;
const EXTRA_LIFE_SCORE = 10_000;

export function tick(state: ArcadeState, pressed: Heading | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  queueTurn(state, pressed);
  state.tick++;
  if (state.freezeLeft > 0) {
    playFrozen(state, recorder);
    return;
  }

  runClocks(state);
  const enteredNewTile = movePlayer(state);
  if (enteredNewTile && mayFindFood(state) && eatsLastDot(state, recorder)) return;
  if (releaseIsDue(state)) releaseGhosts(state);
  if (enteredNewTile && meetsGhost(state, recorder)) return;
  if (moveGhosts(state, recorder)) meetsGhost(state, recorder);
}

/** The game freezes after a ghost is caught. Only the "eyes" move: eaten ghosts on their way home. */
function playFrozen(state: ArcadeState, recorder?: Recorder): void {
  const { ghosts } = state;
  for (let index = 0; index < ghosts.length; index++) {
    if (ghosts[index].phase === "eyes") moveGhost(state, ghosts[index], recorder);
  }
  // Ghosts that share the player's tile are caught one by one, each with its own freeze.
  state.freezeLeft--;
  if (state.freezeLeft === 0) meetsGhost(state, recorder);
}

function runClocks(state: ArcadeState): void {
  if (state.fruitLeft > 0) state.fruitLeft--;
  // If this clock runs out before the player eats another dot, the next ghost leaves the pen.
  state.patienceLeft--;
  if (state.frightLeft > 0) {
    state.frightLeft--;
    if (state.frightLeft === 0) setFright(state, false);
  } else if (state.waveLeft > 0) {
    state.waveLeft--;
    if (state.waveLeft === 0) startNextWave(state);
  }
}

/** A wave is a timed period in which the ghosts either scatter to their corners or chase the player. */
function startNextWave(state: ArcadeState): void {
  const { waves } = state.rules;
  state.wave++;
  if (state.wave < waves.length) state.waveLeft = waves[state.wave];
  reverseGhosts(state);
  resetPace(state);
}

function setFright(state: ArcadeState, frightened: boolean): void {
  const { ghosts } = state;
  for (let index = 0; index < ghosts.length; index++) {
    ghosts[index].frightened = frightened && ghosts[index].phase !== "eyes";
  }
  resetPace(state);
}

function mayFindFood({ food, player, fruitLeft }: ArcadeState): boolean {
  return food[player.tile] !== NO_FOOD || fruitLeft > 0;
}

/** Eats what lies on the tile that the player has just entered, and says whether that was the level's last dot. */
function eatsLastDot(state: ArcadeState, recorder?: Recorder): boolean {
  const { maze, player } = state;
  const scoreBefore = state.score;
  if (state.fruitLeft > 0 && player.tile === state.layout.fruit) eatFruit(state, recorder);
  const food = eat(state, player.tile, recorder);
  awardExtraLife(state, scoreBefore, recorder);
  if (food === NO_FOOD) return false;

  if (state.dotsLeft === 0) {
    recorder?.event({ type: "level-cleared", ...pointOf(maze, player.tile) });
    startLevel(state, state.level + 1);
    return true;
  }
  // Eaten dots are counted toward the next ghost's release from the pen.
  countDot(state);
  player.stall = food === PELLET ? PELLET_STALL_TICKS : DOT_STALL_TICKS;
  // A pellet frightens the ghosts, and the ghost Blinky speeds up once only `sprintDots` dots are left.
  if (food === PELLET) startFright(state);
  else if (state.dotsLeft <= state.rules.sprintDots) resetPace(state);
  if (FRUIT_AFTER_DOTS.includes(maze.dots + maze.pellets - state.dotsLeft)) {
    state.fruitLeft = MIN_FRUIT_TICKS + state.random.below(TICKS_PER_SECOND + 1);
  }
  return false;
}

function eatFruit(state: ArcadeState, recorder?: Recorder): void {
  const points = FRUIT_POINTS[state.rules.fruitKind];
  state.fruitLeft = 0;
  state.score += points;
  recorder?.event({ type: "fruit", ...pointOf(state.maze, state.player.tile), points });
}

function startFright(state: ArcadeState): void {
  reverseGhosts(state);
  state.chain = 0;
  state.frightLeft = state.rules.frightTicks;
  setFright(state, state.frightLeft > 0);
}

/** Settles the first meeting on the player's tile, and says whether there was one. */
function meetsGhost(state: ArcadeState, recorder?: Recorder): boolean {
  const { ghosts, player } = state;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (ghost.tile !== player.tile || ghost.phase === "eyes") continue;
    if (ghost.frightened) catchGhost(state, ghost, recorder);
    else {
      recorder?.event({ type: "life-lost", ...pointOf(state.maze, player.tile), ghost: index });
      spendLife(state);
      const afterLostLife = true;
      startLife(state, afterLostLife);
    }
    return true;
  }
  return false;
}

function catchGhost(state: ArcadeState, ghost: Ghost, recorder?: Recorder): void {
  const points = GHOST_POINTS[Math.min(state.chain, GHOST_POINTS.length - 1)];
  state.chain++;
  state.score += points;
  state.freezeLeft = FREEZE_TICKS;
  recorder?.event({ type: "ghost-caught", ...pointOf(state.maze, ghost.tile), ghost: ghost.index, points });
  awardExtraLife(state, state.score - points, recorder);
  sendHome(state, ghost);
  resetPace(state);
}

function awardExtraLife(state: ArcadeState, scoreBefore: number, recorder?: Recorder): void {
  if (scoreBefore >= EXTRA_LIFE_SCORE || state.score < EXTRA_LIFE_SCORE) return;
  state.lives++;
  recorder?.event({ type: "extra-life", ...pointOf(state.maze, state.player.tile) });
}
