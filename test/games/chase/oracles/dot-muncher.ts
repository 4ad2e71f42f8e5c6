/** Implements the rules of Dot Muncher a second time, as an oracle that tests compare the engine with. */
import { ahead, Grid, type Spot, same, squared, type Way } from "./grid.ts";

const ORDER: Way[] = ["up", "down", "left", "right"];

/** Dot Muncher, slowly, on its own maze or on one with no doors. It is told the outcome of each random choice. */
export function dotMuncherOracle(rows: readonly string[]) {
  const grid = new Grid(rows);
  const [start] = grid.find("P");
  const homes = grid.ghosts();
  const food = new Map(grid.find(".oP").map((spot) => [`${spot.x},${spot.y}`, grid.at(spot)]));
  const player = { ...start, heading: "left" as Way };
  const ghosts = homes.map((home, index) => ({
    name: ["red", "pink", "teal", "orange"][index % 4],
    ...home,
    heading: "up" as Way,
  }));
  const game = { tick: 0, status: "playing", score: 0, lives: 3 };
  let queued: Way | null = null;
  let pelletTick: number | null = null;
  const inPen = ({ x, y }: Spot) => grid.find("-").length > 0 && y === 9 && x >= 7 && x <= 12;

  function targetOf(name: string) {
    const { x, y } = player;
    const { width, height } = grid;
    if (pelletTick !== null) return { x: x > width / 2 ? 1 : width - 2, y: y > height / 2 ? 1 : height - 2 };
    if (name === "pink") return ahead(player, player.heading, 4);
    if (name === "teal" && Math.floor(game.tick / 90) % 2 === 1) return { x: 1, y: height - 2 };
    return name === "orange" ? null : { x, y };
  }

  function isCaught() {
    for (const [index, ghost] of ghosts.entries()) {
      if (!same(ghost, player)) continue;
      if (pelletTick !== null) {
        game.score += 200;
        Object.assign(ghost, homes[index], { heading: "up" });
        continue;
      }
      if (--game.lives === 0) game.status = "lost";
      Object.assign(player, start, { heading: "left" });
      for (const [other, home] of homes.entries()) Object.assign(ghosts[other], home);
      queued = null;
      return true;
    }
    return false;
  }

  function movePlayer() {
    const open = grid.onward(player, null, ORDER, "#-");
    if (queued && open.includes(queued)) {
      player.heading = queued;
      queued = null;
    }
    if (!open.includes(player.heading)) return;
    Object.assign(player, grid.next(player, player.heading));
    const eaten = food.get(`${player.x},${player.y}`);
    food.delete(`${player.x},${player.y}`);
    if (eaten) game.score += eaten === "o" ? 50 : 10;
    if (eaten === "o") pelletTick = game.tick;
  }

  function moveGhosts(drawn: (ghost: number) => Way) {
    const mayTurnBack = pelletTick === game.tick - 14;
    return ghosts.flatMap((ghost, index) => {
      const open = grid.onward(ghost, null, ORDER, inPen(ghost) ? "#" : "#-");
      const outward = grid.at(ghost) === "-" ? open.filter((way) => !inPen(grid.next(ghost, way))) : null;
      const ways =
        outward ?? (mayTurnBack ? open : grid.onward(ghost, ghost.heading, ORDER, inPen(ghost) ? "#" : "#-"));
      if (ways.length === 0) return [];
      const target = targetOf(ghost.name);
      const chose = ways.find((way) => way === drawn(index)) as Way;
      const from = { x: ghost.x, y: ghost.y };
      const choice = target ? grid.best(ghost, ways, target, squared) : { from, target, scores: {}, chose };
      Object.assign(ghost, grid.next(ghost, choice.chose), { heading: choice.chose });
      return [choice];
    });
  }

  return {
    snapshot() {
      const mode = pelletTick === null ? "chase" : "frightened";
      return {
        ...game,
        dotsLeft: food.size,
        player: { ...player },
        ghosts: ghosts.map((ghost) => ({ ...ghost, mode })),
      };
    },

    step(key: Way | null, drawn: (ghost: number) => Way) {
      queued = key ?? queued;
      if (++game.tick % 8 === 0) {
        movePlayer();
        if (food.size === 0) game.status = "won";
        if (food.size === 0 || isCaught()) return [];
      }
      const sincePellet = game.tick - (pelletTick ?? 0);
      if (pelletTick === null ? game.tick % 10 !== 0 : sincePellet === 0 || sincePellet % 14 !== 0) return [];
      const choices = moveGhosts(drawn);
      isCaught();
      if (sincePellet === 588) pelletTick = null;
      return choices;
    },
  };
}
