// Walks from corner to corner, and chases a player who comes close.
const EARSHOT = 6; // tiles
const TICKS_PER_CORNER = 240; // 60 ticks make a second

export function target({ tick, ghost, player, maze }) {
  if (Math.hypot(ghost.x - player.x, ghost.y - player.y) <= EARSHOT) {
    return { x: player.x, y: player.y, reason: "has heard you" };
  }
  const corners = [
    { x: 0, y: 0 },
    { x: maze.width - 1, y: 0 },
    { x: maze.width - 1, y: maze.height - 1 },
    { x: 0, y: maze.height - 1 },
  ];
  const corner =
    corners[Math.floor(tick / TICKS_PER_CORNER) % corners.length];
  return { ...corner, reason: "walks its round" };
}
