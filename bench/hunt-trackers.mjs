// What each tracker is worth in Hunt. Run: node bench/hunt-trackers.mjs [MAZE] [GAMES]
import { expert } from "../dist/lib/bots/hunt.js";
import { loadMaze } from "../dist/lib/cli/load-maze.js";
import { checkSetup } from "../dist/lib/core/setup.js";
import { hunt } from "../dist/lib/games/hunt/index.js";
import { exactTeam, meanTrackingError, particleTeam, randomWalkTeam } from "../dist/lib/games/hunt/trackers/team.js";
import { trackTurnForAll } from "../dist/lib/games/hunt/trackers/tracker.js";
import { observe } from "../dist/lib/games/hunt/view.js";

const maze = process.argv[2] ? await loadMaze(process.argv[2], hunt) : hunt.ownMaze;
const games = Number(process.argv[3] ?? 300);

const MODELS = {
  exact: (state) => exactTeam(state),
  "all wanderers": (state) => exactTeam(state, [0, 0, 0, 1]),
  "random walk": randomWalkTeam,
};
const PARTICLES = Object.fromEntries(
  [50, 500, 5000].map((count) => [`${count} particles`, (state, seed) => particleTeam(state, count, seed)]),
);

/** The expert plays by the beliefs of one team, while another watches the same turns. */
function playAll(trust, watch) {
  const totals = { wins: 0, turns: 0, error: 0, errors: 0, loss: 0, gap: 0, beliefs: 0 };
  for (let seed = 1; seed <= games; seed++) {
    const state = hunt.start(checkSetup(hunt, { maze, seed }));
    const bot = expert({ maze });
    const [trusted, watcher] = [trust(state, seed), watch?.(state, seed)];
    while (state.status === "playing") {
      hunt.step(state, bot.act(observe(state, trusted)).action);
      trackTurnForAll(trusted, state, state.report);
      if (watcher) score(totals, watcher, state);
    }
    totals.wins += Number(state.status === "won");
    totals.turns += state.tick;
  }
  return totals;
}

function score(totals, team, state) {
  trackTurnForAll(team, state, state.report);
  if (state.status === "won") return;
  totals.error += meanTrackingError(team, state);
  totals.errors++;
  for (const [ghost, tracker] of team.entries()) {
    if (!tracker) continue;
    const { belief } = tracker;
    totals.loss -= Math.log2(belief[state.field.cells[state.ghosts[ghost].tile]]);
    totals.gap += belief.reduce(
      (sum, chance, cell) => sum + Math.abs(chance - state.trackers[ghost].belief[cell]) / 2,
      0,
    );
    totals.beliefs++;
  }
}

const round = (value, places) => Number(value.toFixed(places));

console.log(`The expert trusts each tracker for ${games} games`);
console.table(
  Object.entries(MODELS).map(([tracker, team]) => {
    const { wins, turns } = playAll(team);
    return { tracker, wins, "wins %": round((100 * wins) / games, 1), turns: round(turns / games, 0) };
  }),
);

console.log("Each tracker on the same readings, those of the games played by the exact one");
console.table(
  Object.entries({ ...MODELS, ...PARTICLES }).map(([tracker, team]) => {
    const { error, errors, loss, gap, beliefs } = playAll(MODELS.exact, team);
    return {
      tracker,
      "error in tiles": round(error / errors, 2),
      "log-loss in bits": round(loss / beliefs, 2),
      "total variation from exact": round(gap / beliefs, 3),
    };
  }),
);
