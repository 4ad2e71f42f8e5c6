/** Implements the rules of Four Ghosts a second time, as an oracle that tests compare the engine with. */
import { ahead, BACK, Grid, manhattan, rounded, type Spot, same, type Way } from "./grid.ts";

const ORDER: Way[] = ["left", "right", "up", "down"];
const DOORSTEP = { x: 13, y: 11 };

/** Four Ghosts, slowly and in fractions of a tile, on its own maze or on one with no doors. */
export function fourGhostsOracle(rows: readonly string[]) {
  const grid = new Grid(rows);
  const { width, height } = grid;
  const hasPen = grid.find("-").length > 0;
  const food = new Set(grid.find(".o").map(({ x, y }) => `${x},${y}`));
  const game = { tick: 0, status: "playing", score: 0, lives: 3 };
  const newLife = () => ({
    since: game.tick,
    queued: null as Way | null,
    player: { ...grid.find("P")[0], heading: "left" as Way },
    ghosts: grid.ghosts().map((home, index) => ({
      name: ["blinky", "pinky", "inky", "clyde"][index % 4],
      ...home,
      heading: "up" as Way,
      mode: hasPen ? "pen" : "chase",
    })),
  });
  let life = newLife();

  const centered = ({ x, y }: Spot) => Number.isInteger(x) && Number.isInteger(y);
  const inColumns = (x: number) => Math.max(0, Math.min(width - 1, x));
  // This rounds to a fortieth of a tile, and wraps through a tunnel half a tile past the outermost center.
  const wrapped = (at: number, span: number) => (((Math.round(at * 40) + 20 + span * 40) % (span * 40)) - 20) / 40;
  const near = (a: number, b: number, span: number) => [-span, 0, span].some((seam) => Math.abs(a - b + seam) < 0.499);

  function move(actor: Spot & { heading: Way }, tiles: number) {
    const { x, y } = ahead(actor, actor.heading, tiles);
    Object.assign(actor, { x: wrapped(x, width), y: wrapped(y, height) });
  }

  function aheadOfPlayer(tiles: number) {
    const player = rounded(life.player);
    const { x, y } = ahead(player, life.player.heading, tiles);
    const tunnelRow = rows[player.y][0] !== "#" && rows[player.y][width - 1] !== "#";
    return { x: tunnelRow && x !== inColumns(x) ? player.x : inColumns(x), y };
  }

  function targetOf(ghost: Spot & { name: string }) {
    const player = rounded(life.player);
    if (ghost.name === "pinky") return aheadOfPlayer(4);
    if (ghost.name === "clyde" && manhattan(ghost, player) <= 8) return { x: 0, y: height - 1 };
    if (ghost.name !== "inky") return player;
    const pivot = aheadOfPlayer(2);
    const blinky = rounded(life.ghosts[0]);
    return { x: inColumns(2 * pivot.x - blinky.x), y: 2 * pivot.y - blinky.y };
  }

  function isCaught() {
    const { player, ghosts } = life;
    if (!ghosts.some(({ x, y }) => near(x, player.x, width) && near(y, player.y, height))) return false;
    if (--game.lives === 0) game.status = "lost";
    life = newLife();
    return true;
  }

  function movePlayer() {
    const { player, queued } = life;
    const open = centered(player) ? grid.onward(player, null, ORDER, "#-") : [player.heading, BACK[player.heading]];
    if (queued && open.includes(queued)) {
      player.heading = queued;
      life.queued = null;
    }
    if (open.includes(player.heading)) move(player, 1 / 8);
    const { x, y } = rounded(player);
    if (!food.delete(`${x},${y}`)) return;
    game.score += 10;
    if (food.size === 0) game.status = "won";
  }

  return {
    snapshot: () => structuredClone({ ...game, dotsLeft: food.size, player: life.player, ghosts: life.ghosts }),

    step(key: Way | null) {
      const choices: ReturnType<Grid["best"]>[] = [];
      game.tick++;
      life.queued = key ?? life.queued;
      movePlayer();
      if (game.status === "won" || isCaught()) return choices;
      for (const [index, ghost] of life.ghosts.entries()) {
        if (ghost.mode === "pen" && game.tick - life.since >= 60 * index) ghost.mode = "leaving";
        if (ghost.mode === "pen") continue;
        if (centered(ghost)) {
          if (same(ghost, DOORSTEP)) ghost.mode = "chase";
          const free = ghost.mode === "chase";
          const ways = grid.onward(ghost, ghost.heading, ORDER, free ? "#-" : "#");
          if (ways.length === 0) continue;
          choices.push(grid.best(ghost, ways, free ? targetOf(ghost) : DOORSTEP, manhattan));
          ghost.heading = choices[choices.length - 1].chose;
        }
        move(ghost, 1 / 10);
        if (isCaught()) break;
      }
      return choices;
    },
  };
}
