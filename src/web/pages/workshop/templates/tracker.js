// Busts a tile when a hit is likely. Until then it walks toward the
// likeliest tile.
const SURE_ENOUGH = 0.45;

const STEPS = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
const BACK = { up: "down", down: "up", left: "right", right: "left" };

export default function createBot() {
  return {
    // chances["bust 3 4"] is the chance of a hit, and chances.left
    // that of being touched after a step to the left.
    act({ player, ghosts, legal, chances }) {
      const goal = ghosts
        .flatMap(({ belief }) =>
          belief.flatMap((row, y) =>
            row.map((chance, x) => ({ x, y, chance })),
          ),
        )
        .reduce((a, b) => (b.chance > a.chance ? b : a));

      function worth({ type, heading, x, y }) {
        const hit = type === "bust" ? chances[`bust ${x} ${y}`] : 0;
        if (hit >= SURE_ENOUGH) return hit;
        if (type !== "move") return -Infinity;
        const [dx, dy] = STEPS[heading];
        const distance =
          Math.abs(player.x + dx - goal.x) +
          Math.abs(player.y + dy - goal.y);
        const turningBack = heading === BACK[player.heading] ? 3 : 0;
        return -distance - turningBack - 100 * chances[heading];
      }
      return legal.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    },
  };
}
