/**
 * The rows of a maze on which no game ends: a lattice of corridors, split by a wall with the ghosts and some dots on the far side.
 * The ghosts still choose at every junction, so a tick costs what it does in a real game.
 */
export function endlessRows(side, ghosts) {
  const last = side - 1 - ((side - 1) % 6);
  const cells = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => {
      const inside = x > 0 && y > 0 && x < last - 1 && y < last - 1;
      const inDivide = y === 8 || y === 9;
      return inside && !inDivide && (x % 3 === 1 || y % 3 === 1) ? "." : "#";
    }),
  );
  cells[1][4] = "P";
  for (let ghost = 0; ghost < ghosts; ghost++) cells[13][1 + 3 * ghost] = "G";
  return cells.map((row) => row.join(""));
}
