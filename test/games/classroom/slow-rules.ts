/** The rules as they are worded, on fractional coordinates, with none of the game's code. For mazes with no tunnel. */
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0], stop: [0, 0] };
const BACK = { up: "down", down: "up", left: "right", right: "left" };
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export class SlowClassroom {
  score = 0;
  status = "playing";

  constructor(maze, directional) {
    const at = (tile) => ({ x: tile % maze.width, y: Math.floor(tile / maze.width) });
    this.cells = maze.rows.map((row) => [...row]);
    this.directional = directional;
    this.player = at(maze.player);
    this.ghosts = maze.ghosts.map((tile) => ({ ...at(tile), start: at(tile), heading: null, scared: 0 }));
  }

  open({ x, y }) {
    return Object.keys(BACK).filter((way) => this.cells[y + STEPS[way][1]][x + STEPS[way][0]] !== "#");
  }

  legal(agent) {
    if (agent === 0) return [...this.open(this.player), "stop"];
    const ghost = this.ghosts[agent - 1];
    if (ghost.x % 1 !== 0 || ghost.y % 1 !== 0) return [ghost.heading];
    const open = this.open(ghost);
    if (open.length === 0) return ["stop"];
    return open.length === 1 ? open : open.filter((way) => way !== BACK[ghost.heading]);
  }

  after(ghost, way) {
    const speed = ghost.scared > 0 ? 0.5 : 1;
    return { x: ghost.x + speed * STEPS[way][0], y: ghost.y + speed * STEPS[way][1] };
  }

  probabilities(agent) {
    const ghost = this.ghosts[agent - 1];
    const legal = this.legal(agent);
    if (!this.directional) return legal.map(() => 1 / legal.length);
    const distances = legal.map((way) => distance(this.after(ghost, way), this.player));
    const best = ghost.scared > 0 ? Math.max(...distances) : Math.min(...distances);
    const sharers = distances.filter((each) => each === best).length;
    return distances.map((each) => (each === best ? 0.8 / sharers : 0) + 0.2 / legal.length);
  }

  move(agent, way) {
    if (agent === 0) return this.movePlayer(way);
    const ghost = this.ghosts[agent - 1];
    Object.assign(ghost, this.after(ghost, way), { heading: way });
    if (ghost.scared === 1) Object.assign(ghost, { x: Math.ceil(ghost.x), y: Math.floor(ghost.y) });
    ghost.scared = Math.max(0, ghost.scared - 1);
    this.meet(ghost);
  }

  movePlayer(way) {
    const { player, cells } = this;
    player.x += STEPS[way][0];
    player.y += STEPS[way][1];
    this.score--;
    const food = cells[player.y][player.x];
    cells[player.y][player.x] = " ";
    if (food === "o") for (const ghost of this.ghosts) ghost.scared = 40;
    if (food === ".") this.score += 10;
    if (food === "." && !cells.flat().includes(".")) {
      this.score += 500;
      this.status = "won";
    }
    for (const ghost of this.ghosts) this.meet(ghost);
  }

  meet(ghost) {
    if (distance(ghost, this.player) > 0.7) return;
    if (ghost.scared > 0) {
      this.score += 200;
      Object.assign(ghost, ghost.start, { heading: null, scared: 0 });
    } else if (this.status !== "won") {
      this.score -= 500;
      this.status = "lost";
    }
  }
}
