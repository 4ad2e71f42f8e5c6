// Capture: the engine's speed with random teams on both sides, and the expert against greedy. Build first.
//   node bench/capture.mjs [--seed S] [--games N] [--mazes FOLDER]
// FOLDER holds Berkeley's *Capture.lay; without it their rows are left out.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { RANDOM_BOT, tickRate } from "../dist/lib/cli/bench/measures.js";
import { processorMilliseconds } from "../dist/lib/cli/bench/rates.js";
import { yardstickRate } from "../dist/lib/cli/bench/yardstick.js";
import { chooseGame } from "../dist/lib/cli/choose-game.js";
import { builtInBot, runBot } from "../dist/lib/index.js";

const text = { type: "string" };
const { values: flags } = parseArgs({ options: { seed: text, games: text, mazes: text } });
const [firstSeed, games] = [Number(flags.seed ?? 1), Number(flags.games ?? 100)];
const berkeleys = flags.mazes ? ["default", "office", "strategic"].map((name) => `${name}Capture.lay`) : [];

function againstGreedy(maze) {
  const times = [];
  const timed = (context) => {
    const expert = builtInBot("capture", "expert")(context);
    return {
      act(observation, model) {
        const started = performance.now();
        const verdict = expert.act(observation, model);
        times.push(performance.now() - started);
        return verdict;
      },
    };
  };
  const started = processorMilliseconds();
  const results = Array.from({ length: games }, (_, k) => runBot("capture", timed, { maze, seed: firstSeed + k }));
  const mean = (processorMilliseconds() - started) / times.length;
  const wins = results.filter(({ ended }) => ended === "won").length;
  const lead = results.reduce((sum, { score }) => sum + score, 0) / games;
  times.sort((a, b) => b - a);
  const slow = `${times[Math.floor(times.length / 1000)].toFixed(1)} for 1 in 1,000, ${times[0].toFixed(0)} at worst`;
  return `won ${wins} of ${games}, mean lead ${lead.toFixed(1)}; ${mean.toFixed(2)} ms a move, and by the clock ${slow}`;
}

const yardstick = yardstickRate(1);
for (const name of ["capture", "capture-small", "capture-large", ...berkeleys]) {
  const chosen = await chooseGame("capture", { maze: berkeleys.includes(name) ? join(flags.mazes, name) : name });
  const rate = await tickRate(chosen, RANDOM_BOT, 1);
  console.log(`${name}: ${Math.round(rate)} ticks/s, ${((1000 * rate) / yardstick).toFixed(1)} per 1,000 steps`);
  if (games > 0) console.log(`  the expert ${againstGreedy(chosen.setup.maze)}`);
}
