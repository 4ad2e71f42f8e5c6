/**
 * Makes the demo on a card of the home page: a maze game that plays itself. A game's `stage` turns its state into a
 * scene, which is what to draw after one tick.
 */

import { directionsIn, HEADINGS, type Heading } from "../../../core/directions.ts";
import type { Game, GameState } from "../../../core/game.ts";
import { TICKS_PER_SECOND } from "../../../core/limits.ts";
import { NO_FOOD, neighbor, PLAYER_FLOOR } from "../../../core/maze.ts";
import { checkSetup } from "../../../core/setup.ts";
import type { Scene, Stage } from "../../../core/stage.ts";
import { manhattan, type Point, pointOf, type Size, tileAt } from "../../../core/tiles.ts";
import { distancesFrom, UNREACHED } from "../../../maze/paths.ts";
import { cornerOfView } from "../../board/camera.ts";
import { tileContext } from "../../board/canvas.ts";
import { dotPainter } from "../../board/food.ts";
import { drawScene, sceneBetween } from "../../board/scene.ts";
import { drawWalls } from "../../board/walls.ts";
import { wallColorsOf } from "../../games/cards.ts";
import { FixedClock } from "../../session/clock.ts";

/** Starts a demo on a 4:3 canvas, and returns the function that paints each frame. */
export type Preview = (canvas: HTMLCanvasElement) => (elapsedMs: number) => void;

/** How many tiles a demo shows. The camera follows the player at close range. */
const VIEW = { width: 16, height: 12 };
const TICKS_PER_SECOND_BY_PACE = { "real-time": TICKS_PER_SECOND, "turn-based": 5 };
/** A demo starts this far into its game, so that the ghosts are already about. */
const WARM_UP_SECONDS = 4.5;
/** The walls are drawn once, with tiles of this size, and that picture is then scaled for each frame. */
const WALL_TILE_PIXELS = 44;
/** The camera trails the player by about this long. */
const CAMERA_LAG_MS = 500;
const FIRST_SEED = 1;
/** The demo's player keeps further than this from any dangerous ghost. */
const DANGER_TILES = 2.5;
/** Ghosts that are further away than this all count as equally far. */
const MAX_THREAT_TILES = 99;
/** The cost of a tile with no safe way to food, which is more than any way is long. */
const NO_WAY_COST = 1000;

export function mazeDemo(game: Game, view: Size = VIEW): Preview {
  const stage = game.stage as Stage<GameState>;
  return (canvas) => {
    const clock = new FixedClock();
    let seed = FIRST_SEED;
    let state = game.start(checkSetup(game, { seed }));
    let scene = stage.scene(state);
    let before = scene;
    let seconds = 0;

    function tick(): void {
      if (state.status !== "playing") state = game.start(checkSetup(game, { seed: ++seed }));
      else game.step(state, game.awaitsAction(state) ? towardSafeFood(scene) : null);
      before = scene;
      scene = stage.scene(state);
    }
    // The warm-up also stops if the first game ends.
    while (state.tick < WARM_UP_SECONDS * TICKS_PER_SECOND_BY_PACE[game.pace] && seed === FIRST_SEED) tick();

    const { maze } = scene;
    const walls = document.createElement("canvas");
    const wallCtx = tileContext(walls, maze, (maze.width * WALL_TILE_PIXELS) / devicePixelRatio);
    drawWalls(wallCtx, maze, ...wallColorsOf(game.id));
    const showDots = dotPainter(wallCtx, maze);
    const camera: Point = { ...scene.player };

    return (elapsedMs) => {
      seconds += elapsedMs / 1000;
      for (let due = clock.advance(elapsedMs, TICKS_PER_SECOND_BY_PACE[game.pace]); due > 0; due--) tick();
      const shown = sceneBetween(before, scene, clock.fraction);
      const catchUpShare = Math.min(1, elapsedMs / CAMERA_LAG_MS);
      camera.x += (shown.player.x - camera.x) * catchUpShare;
      camera.y += (shown.player.y - camera.y) * catchUpShare;
      const ctx = tileContext(canvas, view);
      const corner = cornerOfView(maze, view, camera);
      ctx.translate(-corner.x, -corner.y);
      showDots(shown);
      ctx.drawImage(walls, -0.5, -0.5, maze.width, maze.height);
      drawScene(ctx, shown, seconds);
    };
  };
}

/**
 * Steers the demo's player toward the nearest food, by a way with no ghost near. It is kept simple so that the home
 * page has little code to download.
 */
function towardSafeFood({ maze, food, player, ghosts }: Scene): Heading {
  // Ghosts are dangerous in two modes: when they chase the player, and when they scatter to their corners.
  const threats = ghosts.filter(({ mode }) => mode === "chase" || mode === "scatter");
  const distanceToThreat = (tile: number): number => {
    const { x, y } = pointOf(maze, tile);
    return Math.min(MAX_THREAT_TILES, ...threats.map((ghost) => manhattan(ghost.x - x, ghost.y - y)));
  };
  const isSafe = (tile: number): boolean => maze.zones[tile] === PLAYER_FLOOR && distanceToThreat(tile) > DANGER_TILES;
  const safeFood = [...food.keys()].filter((tile) => food[tile] !== NO_FOOD && isSafe(tile));
  const stepsToFood = distancesFrom(maze, safeFood, isSafe);
  const here = tileAt(maze, (Math.round(player.x) + maze.width) % maze.width, Math.round(player.y));
  // Any safe way to food is better than none. With none, the tile that is furthest from the ghosts is best.
  const cost = (tile: number): number =>
    stepsToFood[tile] === UNREACHED ? NO_WAY_COST - distanceToThreat(tile) : stepsToFood[tile];
  const ways = directionsIn(maze.exits[here]).toSorted(
    (a, b) => cost(neighbor(maze, here, a)) - cost(neighbor(maze, here, b)),
  );
  return HEADINGS[ways[0]];
}
