// Heads for the nearest dot, and shies away from ghosts.
const DANGER = 3; // tiles

const STEPS = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  stop: [0, 0],
};

export default function createBot({ maze }) {
  const { width, height, rows } = maze;

  function step({ x, y }, move) {
    const [dx, dy] = STEPS[move];
    return {
      x: (Math.round(x) + dx + width) % width,
      y: (Math.round(y) + dy + height) % height,
    };
  }

  // Breadth-first search: steps from each tile to the nearest goal.
  function distancesTo(goals) {
    const steps = rows.map(() => Array(width).fill(999));
    const queue = goals.map((goal) => step(goal, "stop"));
    for (const { x, y } of queue) steps[y][x] = 0;
    for (const tile of queue) {
      for (const move in STEPS) {
        const { x, y } = step(tile, move);
        if ("#-".includes(rows[y][x]) || steps[y][x] < 999) continue;
        steps[y][x] = steps[tile.y][tile.x] + 1;
        queue.push({ x, y });
      }
    }
    return steps;
  }

  return {
    act({ player, ghosts, dots, pellets, legal }) {
      const hunters = ghosts.filter(
        ({ mode }) => !["frightened", "eaten"].includes(mode),
      );
      const toFood = distancesTo([...dots, ...pellets]);
      const toGhost = distancesTo(hunters);

      const values = {};
      for (const move of legal) {
        const { x, y } = step(player, move);
        const fear = Math.max(0, DANGER - toGhost[y][x]);
        values[move] = -toFood[y][x] - 100 * fear;
      }
      const action = legal.reduce((a, b) =>
        values[b] > values[a] ? b : a,
      );
      return { action, values }; // Values show when you watch.
    },
  };
}
