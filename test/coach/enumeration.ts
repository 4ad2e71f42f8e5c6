/** Ghost Buster's figures by enumeration: every reading that could come, and the entropy after each. */
import { CELLS, COLOR_NAMES, COMPASS, likelihood, posterior } from "../games/ghost-buster/oracle.ts";

export const entropy = (chances) =>
  chances.reduce((bits, chance) => (chance > 0 ? bits - chance * Math.log2(chance) : bits), 0);

export function expectedBits(noise, sensors, belief, cell) {
  let entropyAfter = 0;
  for (const color of sensors.includes("color") ? COLOR_NAMES : [undefined]) {
    for (const direction of sensors.includes("direction") ? [...COMPASS, "here"] : [undefined]) {
      const reading = { x: cell.x, y: cell.y, color, direction };
      const joint = CELLS.map((ghost, index) => (belief[index] * likelihood(noise, reading, ghost)) / 1e6);
      const chance = joint.reduce((a, b) => a + b);
      if (chance > 0) entropyAfter += chance * entropy(joint.map((weight) => weight / chance));
    }
  }
  return entropy(belief) - entropyAfter;
}

/** The figures of one turn of a game on the standard grid. */
export function figuresOf({ setup, state, inputs }, tick) {
  const { noise, sensors } = setup.options;
  const before = posterior(noise, state.evidence.slice(0, tick - 1));
  const { action } = inputs[tick - 1];
  if (action.type === "bust") return { chance: before[action.y * 13 + action.x], bestChance: Math.max(...before) };
  return {
    expectedBits: expectedBits(noise, action.only ? [action.only] : sensors, before, action),
    bestBits: Math.max(...CELLS.map((cell) => expectedBits(noise, sensors, before, cell))),
    gainedBits: entropy(before) - entropy(posterior(noise, state.evidence.slice(0, tick))),
  };
}
