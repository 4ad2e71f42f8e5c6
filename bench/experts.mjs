// How well the experts of the visible games play, and what a move costs. Build first.
//   node bench/experts.mjs [--seed S] [--mazes FOLDER] [--only WORD]
// FOLDER holds Berkeley's smallClassic.lay and contestClassic.lay; without it their rows are left out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { builtInBot, parseMaze, runBot } from "../dist/lib/index.js";

const text = { type: "string" };
const { values: flags } = parseArgs({ options: { seed: text, mazes: text, only: text } });

const BATCHES = [
  { game: "classroom", file: "smallClassic.lay", options: { ghostCount: 1 }, games: 200 },
  { game: "classroom", file: "contestClassic.lay", options: { ghosts: "directional" }, games: 100 },
  { game: "dot-muncher", games: 60 },
  { game: "four-ghosts", games: 2 },
  { game: "arcade", games: 5 },
];

for (const { game, file, options, games } of BATCHES) {
  const name = file ?? game;
  if ((file && !flags.mazes) || !name.includes(flags.only ?? "")) continue;
  const maze = file && parseMaze(readFileSync(join(flags.mazes, file), "utf8"));
  const total = { wins: 0, score: 0, moves: 0 };
  const levels = [];
  const before = process.cpuUsage();
  for (let k = 0; k < games; k++) {
    const counted = (context) => {
      const expert = builtInBot(game, "expert")(context);
      return {
        act(observation, model) {
          total.moves++;
          if (observation.level) levels[k] = observation.level;
          return expert.act(observation, model);
        },
      };
    };
    const { ended, score } = runBot(game, counted, { maze, options, seed: Number(flags.seed ?? 1) + k });
    total.wins += Number(ended === "won");
    total.score += score;
  }
  const milliseconds = process.cpuUsage(before).user / 1000;
  const outcome = levels.length > 0 ? `reached levels ${levels.join(", ")}` : `won ${total.wins} of ${games}`;
  const cost = `${(milliseconds / total.moves).toFixed(2)} ms a move, ${(milliseconds / games / 1000).toFixed(1)} s a game`;
  console.log(`${name}: ${outcome}, mean ${Math.round(total.score / games)}, ${cost}`);
}
