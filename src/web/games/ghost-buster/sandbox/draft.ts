/**
 * Converts between a user's own rules for Ghost Buster, which are called a sandbox, and the draft of them that the
 * dialog edits. The `prior` is a grid of weights that the user paints, for where the ghost may hide. The two tables
 * give the noise of the sensors, and `credit` and `busts` are how much the player may spend and guess.
 */

import { type GhostBusterOptions, type Sandbox, STANDARD_RULES } from "../../../../games/ghost-buster/options.ts";
import { COLOR_TABLES, DIRECTION_TABLES, type Noise } from "../../../../inference/sensors.ts";

/** A sandbox while it is edited: everything is spelled out, and any number may be wrong or NaN. */
export type SandboxDraft = Required<Sandbox>;

export function draftOf({ noise, sandbox = STANDARD_RULES }: GhostBusterOptions): SandboxDraft {
  return { prior: [], colorTable: COLOR_TABLES[noise], directionTable: DIRECTION_TABLES[noise], ...sandbox };
}

/** The painted weights at the grid's size. The draft keeps any that lie outside, in case the grid grows again. */
export function priorOf({ prior, width, height }: SandboxDraft): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => prior[y]?.[x] ?? 1));
}

/** Puts newly painted weights over a draft's prior. Weights that lie outside the painted grid are kept. */
export function withPainted({ prior }: SandboxDraft, painted: SandboxDraft["prior"]): number[][] {
  const height = Math.max(prior.length, painted.length);
  return Array.from({ length: height }, (_, y) => {
    const inside = painted[y] ?? [];
    const outside = prior[y]?.slice(inside.length) ?? [];
    return [...inside, ...outside];
  });
}

/** A draft's rules without whatever is standard, which keeps links short. */
export function sandboxOf(draft: SandboxDraft, noise: Noise): Sandbox {
  const { width, height, credit, busts, colorTable, directionTable } = draft;
  const prior = priorOf(draft);
  return {
    width,
    height,
    credit,
    busts,
    ...(prior.flat().some((weight) => weight !== 1) && { prior }),
    ...(`${colorTable}` !== `${COLOR_TABLES[noise]}` && { colorTable }),
    ...(`${directionTable}` !== `${DIRECTION_TABLES[noise]}` && { directionTable }),
  };
}
