/** Ghost Buster's mathematics written out again, the slow way, from the rules alone. It imports nothing. */
export const COLOR_NAMES = ["red", "orange", "yellow", "green"];
export const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
export const CELLS = Array.from({ length: 104 }, (_, index) => ({ x: index % 13, y: Math.floor(index / 13) }));

// In thousandths, so that products are whole numbers and nothing is rounded before the last division.
const NOISY_COLOR = {
  red: { red: 650, orange: 200, yellow: 100, green: 50 },
  orange: { red: 100, orange: 650, yellow: 200, green: 50 },
  yellow: { red: 50, orange: 100, yellow: 650, green: 200 },
  green: { red: 50, orange: 100, yellow: 200, green: 650 },
};

function trueColor(distance) {
  if (distance === 0) return "red";
  if (distance <= 2) return "orange";
  return distance <= 4 ? "yellow" : "green";
}

function compassLetter(offset, ifNegative, ifPositive) {
  if (offset === 0) return "";
  return offset < 0 ? ifNegative : ifPositive;
}

/** What the sensors would read without noise. */
export function truth(from, ghost) {
  const distance = Math.abs(ghost.x - from.x) + Math.abs(ghost.y - from.y);
  const color = trueColor(distance);
  const vertical = compassLetter(ghost.y - from.y, "N", "S");
  const horizontal = compassLetter(ghost.x - from.x, "W", "E");
  return { color, direction: vertical + horizontal || "here" };
}

function noisyDirection(real, read) {
  if (read === "here") return 0;
  if (real === "here") return 125;
  const apart = Math.abs(COMPASS.indexOf(real) - COMPASS.indexOf(read));
  if (apart === 0) return 700;
  return apart === 1 || apart === 7 ? 100 : 20;
}

/** The chance of an entry of evidence if the ghost is on a cell, in millionths. */
export function likelihood(noise, entry, ghost) {
  const real = truth(entry, ghost);
  if (entry.bust) return (real.direction === "here") === (entry.bust === "hit") ? 1e6 : 0;
  const exact = (name) => (entry[name] === real[name] ? 1000 : 0);
  const color = noise === "exact" ? exact("color") : NOISY_COLOR[real.color][entry.color];
  const direction = noise === "exact" ? exact("direction") : noisyDirection(real.direction, entry.direction);
  return (entry.color ? color : 1000) * (entry.direction ? direction : 1000);
}

/** By enumeration, in exact whole numbers. Null if no cell is left. */
export function posterior(noise, evidence) {
  const weights = CELLS.map((ghost) =>
    evidence.reduce((product, entry) => product * BigInt(likelihood(noise, entry, ghost)), 1n),
  );
  const total = weights.reduce((a, b) => a + b);
  return total === 0n ? null : weights.map((weight) => Number((weight * 10n ** 30n) / total) / 1e30);
}

export function largestGap(actual, expected) {
  return Math.max(...expected.map((value, index) => Math.abs(actual[index] - value)));
}
