/**
 * Draws a random position in a maze that is one straight corridor, with the player, ghosts and dots on numbered tiles.
 * Quiz questions use it as the input of a student's function, because each distance in it is just a subtraction.
 */
import type { Random } from "../../../core/random.ts";
import { lookupTable } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import type { SinglePicture } from "../../projects/pictures.ts";
import { tablePicture, upTo } from "./parts.ts";

const TILES = upTo(9);

/** `player`, `ghosts` and `dots` are the numbers of tiles. */
export interface Corridor {
  readonly player: number;
  readonly ghosts: readonly number[];
  readonly dots: readonly number[];
  /** The maze as the student's code receives it. Its functions are sent as tables of their results. */
  readonly maze: object;
  /** Sentences that describe `maze` on the quiz sheet. */
  readonly fact: string;
  readonly picture: SinglePicture;
}

export function drawCorridor(random: Random, dotCount: number, ghostCount: number): Corridor {
  const player = random.pick(TILES.slice(1, -1));
  const freeTiles = shuffled(
    TILES.filter((tile) => tile !== player),
    random,
  );
  const dots = freeTiles.splice(0, dotCount).sort((a, b) => a - b);
  const ghosts = freeTiles.splice(0, ghostCount);
  function symbolOn(tile: number): string {
    if (tile === player) return "P";
    if (ghosts.includes(tile)) return "G";
    return dots.includes(tile) ? "•" : "";
  }
  const maze = {
    tiles: TILES,
    neighbors: lookupTable(TILES.map((tile) => [tile, stepsFrom(tile)])),
    distance: lookupTable(TILES.flatMap((a) => TILES.map((b) => [`${a},${b}`, Math.abs(a - b)] as const))),
  };
  const fact =
    "`maze` is this corridor, so `distance(2, 6)` is 4. `neighbors(tile)` lists the step left, and then the step right.";
  return { player, ghosts, dots, maze, fact, picture: tablePicture(TILES.map(String), [TILES.map(symbolOn)]) };
}

function stepsFrom(tile: number): [move: string, next: number][] {
  const steps: [move: string, next: number][] = [
    ["left", tile - 1],
    ["right", tile + 1],
  ];
  return steps.filter(([, next]) => TILES.includes(next));
}
