// A ghost's whole mind is the tile that it aims at. At each tile it
// takes the step that ends nearest that target, never turning back.
const STEPS = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export function target({ ghost, player }) {
  // The farther away the player is, the farther ahead to aim.
  const distance =
    Math.abs(ghost.x - player.x) + Math.abs(ghost.y - player.y);
  const lead = Math.floor(distance / 2);
  const [dx, dy] = STEPS[player.heading];
  return {
    x: player.x + lead * dx,
    y: player.y + lead * dy,
    reason: `is ${distance} tiles away, so aims ${lead} ahead of you`,
  };
}
