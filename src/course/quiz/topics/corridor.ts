/** A maze that is one straight corridor, in which every distance is a subtraction. */
import type { Random } from "../../../core/random.ts";
import { table } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import type { SinglePicture } from "../../projects/pictures.ts";
import { tablePicture, upTo } from "./parts.ts";

const TILES = upTo(9);

export interface Corridor {
  readonly player: number;
  readonly ghosts: readonly number[];
  readonly dots: readonly number[];
  readonly maze: object;
  readonly fact: string;
  readonly picture: SinglePicture;
}

export function drawCorridor(random: Random, dotCount: number, ghostCount: number): Corridor {
  const player = random.pick(TILES.slice(1, -1));
  const others = shuffled(
    TILES.filter((tile) => tile !== player),
    random,
  );
  const dots = others.splice(0, dotCount).sort((a, b) => a - b);
  const ghosts = others.splice(0, ghostCount);
  function signOn(tile: number): string {
    if (tile === player) return "P";
    if (ghosts.includes(tile)) return "G";
    return dots.includes(tile) ? "•" : "";
  }
  const maze = {
    tiles: TILES,
    neighbors: table(TILES.map((tile) => [tile, stepsFrom(tile)])),
    distance: table(TILES.flatMap((a) => TILES.map((b) => [`${a},${b}`, Math.abs(a - b)] as const))),
  };
  const fact =
    "`maze` is this corridor, so `distance(2, 6)` is 4. `neighbors(tile)` lists the step left, and then the step right.";
  return { player, ghosts, dots, maze, fact, picture: tablePicture(TILES.map(String), [TILES.map(signOn)]) };
}

function stepsFrom(tile: number): [string, number][] {
  const steps: [string, number][] = [
    ["left", tile - 1],
    ["right", tile + 1],
  ];
  return steps.filter(([, next]) => TILES.includes(next));
}
