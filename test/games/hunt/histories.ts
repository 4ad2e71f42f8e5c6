/** The rules of Hunt written a second time, slowly, on the maze's text: a list of every history a ghost could have. */
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const BACK = { up: "down", down: "up", left: "right", right: "left" };
const PERSONALITIES = ["chaser", "ambusher", "shy", "wanderer"];
const COLORS = ["red", "orange", "yellow", "green"];
const COLOR_CHANCES = [
  [0.65, 0.2, 0.1, 0.05],
  [0.1, 0.65, 0.2, 0.05],
  [0.05, 0.1, 0.65, 0.2],
  [0.05, 0.1, 0.2, 0.65],
];
const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function placements(rows, player) {
  const open = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [] : { x, y })));
  const farthest = Math.max(...open.map((tile) => apart(tile, player)));
  const far = open.filter((tile) => apart(tile, player) >= Math.min(8, farthest));
  return far.flatMap((tile) => Object.keys(STEPS).map((heading) => ({ ...tile, heading })));
}

function placeAnew(rows, player, histories) {
  const poses = placements(rows, player);
  return histories.flatMap((past) => poses.map((pose) => ({ ...past, ...pose, chance: past.chance / poses.length })));
}

function targetFor(rows, ghost, player) {
  const [dx, dy] = STEPS[player.heading];
  if (ghost.personality === "ambusher") return { x: player.x + 4 * dx, y: player.y + 4 * dy };
  if (ghost.personality === "shy" && apart(ghost, player) <= 8) return { x: 0, y: rows.length - 1 };
  return player;
}

export function movesOf(rows, ghost, player) {
  const width = rows[0].length;
  const height = rows.length;
  const open = Object.entries(STEPS)
    .map(([heading, [dx, dy]]) => ({ heading, x: (ghost.x + dx + width) % width, y: (ghost.y + dy + height) % height }))
    .filter(({ x, y }) => rows[y][x] !== "#");
  const legal = open.length === 1 ? open : open.filter(({ heading }) => heading !== BACK[ghost.heading]);
  const target = targetFor(rows, ghost, player);
  const scores = legal.map(({ x, y }) => (x - target.x) ** 2 + (y - target.y) ** 2);
  const best = scores.indexOf(Math.min(...scores));
  return legal.map((move, index) => {
    const chance =
      ghost.personality === "wanderer" ? 1 / legal.length : 0.2 / legal.length + (index === best ? 0.8 : 0);
    return { ...ghost, ...move, chance: ghost.chance * chance };
  });
}

function chanceOfReading({ color, direction, sonar }, noise, ghost, player) {
  const distance = apart(ghost, player);
  // The four colors reach out to these distances.
  const band = [0, 2, 4, Number.POSITIVE_INFINITY].findIndex((limit) => distance <= limit);
  const northSouth = ["N", "", "S"][1 + Math.sign(ghost.y - player.y)];
  const westEast = ["W", "", "E"][1 + Math.sign(ghost.x - player.x)];
  const arrow = northSouth + westEast;
  if (noise === "exact") {
    const truth = { color: COLORS[band], direction: arrow, sonar: distance };
    return Number(
      Object.entries({ color, direction, sonar }).every(([name, read]) => (read ?? truth[name]) === truth[name]),
    );
  }
  let chance = color ? COLOR_CHANCES[band][COLORS.indexOf(color)] : 1;
  if (direction) {
    const off = Math.abs(COMPASS.indexOf(direction) - COMPASS.indexOf(arrow));
    const chanceIfWrong = off === 1 || off === 7 ? 0.1 : 0.02;
    chance *= off === 0 ? 0.7 : chanceIfWrong;
  }
  if (sonar === undefined) return chance;
  let ways = 0;
  for (let error = -7; error <= 7; error++) {
    if (Math.max(0, distance + error) === sonar) ways += 2 ** (7 - Math.abs(error));
  }
  return (chance * ways) / 382;
}

export function firstHistories(rows, player) {
  const minds = PERSONALITIES.map((personality) => ({ personality, chance: 1 / 4 }));
  return placeAnew(rows, player, minds);
}

/** Extends every history by a turn, and keeps those that fit what the player saw. Histories are never merged. */
export function extendHistories(rows, histories, { action, player, clue, noise }) {
  const testTouch = (all, touched) => {
    const fitting = all.filter((ghost) => (apart(ghost, player) === 0) === touched);
    return touched ? placeAnew(rows, player, fitting) : fitting;
  };
  const missed = histories.filter((ghost) => action.type !== "bust" || apart(ghost, action) > 0);
  const moved = testTouch(missed, clue.touchedBeforeMoving).flatMap((ghost) => movesOf(rows, ghost, player));
  return testTouch(moved, clue.touchedAfterMoving)
    .map((ghost) => ({ ...ghost, chance: ghost.chance * chanceOfReading(clue.reading, noise, ghost, player) }))
    .filter(({ chance }) => chance > 0);
}

export function sumHistories(rows, histories) {
  const total = histories.reduce((sum, { chance }) => sum + chance, 0);
  const belief = rows.map((row) => [...row].map(() => 0));
  const personalities = { chaser: 0, ambusher: 0, shy: 0, wanderer: 0 };
  for (const { x, y, personality, chance } of histories) {
    belief[y][x] += chance / total;
    personalities[personality] += chance / total;
  }
  return { belief, personalities };
}
