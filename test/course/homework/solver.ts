/**
 * A student who has only the words of a question, and none of the engine. Agreeing with it shows both that an answer
 * is right and that the question can be done without seeing its picture.
 */
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const BACK = { up: "down", down: "up", left: "right", right: "left" };
const COLORS = ["red", "orange", "yellow", "green"];
const NOISE = [
  [0.65, 0.2, 0.1, 0.05],
  [0.1, 0.65, 0.2, 0.05],
  [0.05, 0.1, 0.65, 0.2],
  [0.05, 0.1, 0.2, 0.65],
];
const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const TILE = String.raw`\((\d+), (\d+)\)`;

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const ahead = (tile, way, count = 1) => [tile[0] + count * STEPS[way][0], tile[1] + count * STEPS[way][1]];
const band = (tiles) => (tiles === 0 ? 0 : tiles <= 2 ? 1 : tiles <= 4 ? 2 : 3);

function arrow(from, to) {
  const vertical = to[1] < from[1] ? "north" : to[1] > from[1] ? "south" : "";
  const horizontal = to[0] < from[0] ? "west" : to[0] > from[0] ? "east" : "";
  return [vertical, horizontal].filter(Boolean).join("-");
}

/** A number, a direction, or a tile as "x, y". */
export function solve(words: string): number | string {
  const text = words.replace(/\s+/g, " ").replaceAll("−", "-");
  const find = (pattern) => new RegExp(pattern).exec(text)?.slice(1) ?? null;
  const tile = (before) => find(`${before} ${TILE}`)?.map(Number);
  const page = { text, find, tile };
  if (text.includes("A room runs")) return solveRoom(page);
  if (text.includes("a ghost replies")) return solveTree(page);
  if (text.includes("In a corridor, a dot")) return solveExits(page);
  if (text.includes("slips to each side")) return solveSlip(page);
  if (text.includes("A Q-learner")) return solveUpdate(page);
  if (text.includes("The pen is")) return solvePen(page);
  if (text.includes("corridors lead")) return solveTurn(page);
  if (text.includes("aim at?")) return solveTarget(page).join(", ");
  return text.includes("corridor of cells") ? solveTracking(page) : solveGrid(page);
}

function bestStep({ text, find }, from, heading, target, isOpen) {
  const score = (to) =>
    text.includes("squared") ? (to[0] - target[0]) ** 2 + (to[1] - target[1]) ** 2 : distance(to, target);
  return find("the first of ([a-z, ]+)")[0]
    .split(", ")
    .filter((way) => way !== BACK[heading] && isOpen(way))
    .map((way) => ({ way, score: score(ahead(from, way)) }))
    .sort((a, b) => a.score - b.score)[0];
}

function solveTurn(page) {
  const [heading] = page.find(String.raw`moved (\w+)`);
  const [open] = page.find("corridors lead ([a-z, ]+)");
  const best = bestStep(page, page.tile("onto"), heading, page.tile("you, on"), (way) => open.includes(way));
  return page.text.includes("Which way") ? best.way : best.score;
}

function solveTarget({ text, find, tile }) {
  const you = tile("You are on");
  const [facing] = find(String.raw`facing (\w+)`);
  if (text.includes("does Pinky")) return ahead(you, facing, 4);
  if (text.includes("does Clyde")) return distance(you, tile("Clyde is on")) > 8 ? you : tile("the corner");
  const blinky = tile("Blinky is on");
  return ahead(you, facing, 2).map((pivot, axis) => 2 * pivot - blinky[axis]);
}

function solvePen(page) {
  const [left, top, right, bottom] = page.find(`from ${TILE} to ${TILE}`).map(Number);
  const door = page.tile("door on");
  const target = page.tile("still on") ?? page.tile("target is");
  const isOpen = ([x, y]) =>
    (x >= left && x <= right && y >= top && y <= bottom) || (x === door[0] && y <= door[1] && y >= door[1] - 1);
  const steps = Number(page.find(String.raw`after (\d+) more`)?.[0]);
  let [at, heading] = [page.tile("onto"), page.find(String.raw`moved (\w+)`)[0]];
  const seen = new Set();
  for (let step = 1; step < 100; step++) {
    seen.add(`${at} ${heading}`);
    heading = bestStep(page, at, heading, target, (way) => isOpen(ahead(at, way))).way;
    at = ahead(at, heading);
    if (step === steps) return at.join(", ");
    if (page.text.includes("to reach") && distance(at, target) === 0) return step;
    if (page.text.includes("first repeat") && seen.has(`${at} ${heading}`)) return step;
  }
  throw new Error("The walk has no answer.");
}

function solveGrid({ text, find, tile }) {
  const spot = tile("reading on");
  const suspects = [...text.matchAll(new RegExp(String.raw`([A-D]) ${TILE} with chance (0\.\d+)`, "g"))].map(
    ([, name, x, y, chance]) => ({ name, at: [Number(x), Number(y)], chance: Number(chance) }),
  );
  if (text.includes("How many bits")) {
    const chances = [0, 1, 2, 3].map((truth) =>
      total(suspects.filter(({ at }) => band(distance(at, spot)) === truth).map(({ chance }) => chance)),
    );
    return total(chances.map((chance) => (chance > 0 ? -chance * Math.log2(chance) : 0)));
  }

  const [color, pointing] = find(String.raw`It says (\w+)(?:, ([a-z-]+))?\.`);
  if (text.includes("in column")) {
    const [columns, rows] = find(String.raw`(\d+) columns and (\d+) rows`).map(Number);
    const cells = Array.from({ length: columns * rows }, (_, index) => [index % columns, Math.floor(index / columns)]);
    const left = cells.filter(
      (at) => COLORS[band(distance(at, spot))] === color && (!pointing || arrow(spot, at) === pointing),
    );
    return left.filter(([x]) => x === Number(find(String.raw`in column (\d+)`)[0])).length / left.length;
  }

  const products = suspects.map(({ at, chance }) => {
    const turn = Math.abs(COMPASS.indexOf(arrow(spot, at)) - COMPASS.indexOf(pointing));
    const byArrow = !pointing ? 1 : turn === 0 ? 0.7 : turn === 1 || turn === 7 ? 0.1 : 0.02;
    return chance * NOISE[band(distance(at, spot))][COLORS.indexOf(color)] * byArrow;
  });
  const asked = find(String.raw`is on ([A-D])\?`)?.[0];
  return asked ? products[suspects.findIndex(({ name }) => name === asked)] / total(products) : total(products);
}

/** Lists every history of the ghost, where the engine keeps only a belief. */
function solveTracking({ text, find }) {
  const drift = ["left", "stays", "right"].map((word) => Number(find(String.raw`${word} with chance (0\.\d+)`)[0]));
  let histories = [...text.matchAll(/on cell (\d) with chance (0\.\d+)/g)].map(([, at, chance]) => [+at, +chance]);
  for (let turns = text.includes("two turns") ? 2 : 1; turns > 0; turns--) {
    histories = histories.flatMap(([at, chance]) =>
      drift.map((share, step) => [Math.max(0, Math.min(4, at + step - 1)), chance * share]),
    );
  }
  const [sensor, color] = find(String.raw`sensor on cell (\d) says (\w+)`) ?? [];
  const weigh = ([at, chance]) => chance * (color ? NOISE[band(Math.abs(at - sensor))][COLORS.indexOf(color)] : 1);
  const asked = Number(find(String.raw`is on cell (\d)(?: after|\?)`)[0]);
  return total(histories.filter(([at]) => at === asked).map(weigh)) / total(histories.map(weigh));
}

const numberAfter = ({ find }, before) => Number(find(String.raw`${before} (-?\d+(?:\.\d+)?)`)[0]);

/** Follows every path that is the cheapest so far to its tile, where the engine keeps a queue. */
function solveRoom(page) {
  const { text, find, tile } = page;
  const [columns, rows] = tile(String.raw`\(1, 1\) to`);
  const listAfter = (before) => find(String.raw`${before} ([^.]+)\.`)?.[0] ?? "";
  const walls = listAfter("walls on");
  const mud = listAfter("mud on");
  const goal = tile("goal is on");
  const costs = new Map();
  function walk(at, cost) {
    const name = `(${at.join(", ")})`;
    const isInside = at[0] >= 1 && at[0] <= columns && at[1] >= 1 && at[1] <= rows;
    if (!isInside || walls.includes(name) || costs.get(name)?.cost <= cost) return;
    costs.set(name, { cost, f: cost + distance(at, goal) });
    const step = mud.includes(name) ? numberAfter(page, "out of mud costs") : 1;
    for (const way of Object.keys(STEPS)) walk(ahead(at, way), cost + step);
  }
  walk(tile("You are on"), 0);
  const least = costs.get(`(${goal.join(", ")})`).cost;
  if (text.includes("admissible")) return least;
  if (text.includes("How many")) return [...costs.values()].filter(({ f }) => f < least).length;
  return costs.get(`(${tile("the f of").join(", ")})`).f;
}

function solveTree({ text }) {
  const moves = [...text.matchAll(/lead to (.+?)\.(?: |$)/g)].map(([, list]) => list.match(/[\d.]+/g).map(Number));
  if (text.includes("expectimax"))
    return Math.max(...moves.map(([a, chanceA, b, chanceB]) => a * chanceA + b * chanceB));
  const worst = moves.map((leaves) => Math.min(...leaves));
  if (text.includes("minimax value")) return Math.max(...worst);
  // A leaf is needed unless an earlier reply to its move is already worse than an earlier move.
  const needed = moves.flatMap((leaves, move) =>
    leaves.filter((_, reply) => Math.min(...leaves.slice(0, reply)) > Math.max(...worst.slice(0, move))),
  );
  return needed.length;
}

/** Sums a geometric series, where the engine sweeps. */
function solveExits(page) {
  const discount = numberAfter(page, "discount is");
  const worthOf = (exit) => {
    const lastFactor = discount ** (numberAfter(page, `a ${exit} is`) - 1);
    const onTheWay = (numberAfter(page, "other step pays") * (1 - lastFactor)) / (1 - discount);
    return onTheWay + lastFactor * numberAfter(page, `the ${exit} pays`);
  };
  return Math.max(worthOf("dot"), worthOf("star"));
}

function solveSlip(page) {
  const [chosen] = page.find(String.raw`Q of going (\w+)`);
  const worthOf = (way) =>
    numberAfter(page, String.raw`\(${ahead(page.tile("You are on"), way).join(", ")}\) is worth`);
  const sides = Object.keys(STEPS).filter((way) => way !== chosen && way !== BACK[chosen]);
  const mean =
    numberAfter(page, "choose with chance") * worthOf(chosen) +
    numberAfter(page, "side with chance") * total(sides.map(worthOf));
  return numberAfter(page, "step pays") + numberAfter(page, "discount is") * mean;
}

function solveUpdate(page) {
  const [way] = page.find(String.raw`It goes (\w+)`);
  const old = numberAfter(page, `tile A are [^.]*?${way}`);
  const best = Math.max(...Object.keys(STEPS).map((each) => numberAfter(page, `B they are [^.]*?${each}`)));
  const rate = numberAfter(page, "learning rate is");
  return (1 - rate) * old + rate * (numberAfter(page, "is paid") + numberAfter(page, "discount is") * best);
}
