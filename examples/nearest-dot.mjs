// A first bot: step toward the nearest dot, but never next to a ghost.
//   ghostlight run classroom --bot examples/nearest-dot.mjs --games 100
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0], stop: [0, 0] };

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export default function createBot({ random }) {
  return {
    act({ player, ghosts, dots, pellets, legal }) {
      const values = {};
      for (const action of legal) {
        const next = { x: player.x + STEPS[action][0], y: player.y + STEPS[action][1] };
        const toFood = Math.min(...[...dots, ...pellets].map((food) => distance(next, food)));
        const inDanger = ghosts.some((ghost) => ghost.mode !== "frightened" && distance(next, ghost) <= 1);
        // Distances ignore walls, so a little noise keeps it from pacing behind one for ever.
        values[action] = -toFood - (inDanger ? 100 : 0) + 3 * random();
      }
      const action = legal.reduce((best, other) => (values[other] > values[best] ? other : best));
      return { action, values };
    },
  };
}
