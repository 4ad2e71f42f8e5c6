// The processor time to review five minutes of a chase, from its replay. Run: node bench/review.mjs

import { Referee } from "../dist/lib/bots/referee.js";
import { findBot, findCoach, findGame } from "../dist/lib/catalog.js";
import { reviewGame } from "../dist/lib/coach/coach.js";
import { checkSetup } from "../dist/lib/core/setup.js";
import { openReplay, recordReplay } from "../dist/lib/replay/replay.js";
import { Timeline } from "../dist/lib/replay/timeline.js";

const FIVE_MINUTES = 5 * 60 * 60;
const GAMES_OF_EACH = 5;

function replayOf(game, bot, seed) {
  const setup = checkSetup(game, { seed });
  const inputs = [];
  const referee = new Referee(game, setup, { maxTicks: FIVE_MINUTES, onInput: (input) => inputs.push(input) });
  referee.play([findBot(game.id, bot)]);
  return recordReplay(new Timeline(game, setup).branchWith(0, inputs, referee.state.tick));
}

function measure(id, bot) {
  const game = findGame(id);
  const replays = Array.from({ length: GAMES_OF_EACH }, (_, index) => replayOf(game, bot, index + 1));
  const times = replays.map((replay) => {
    const start = process.cpuUsage();
    reviewGame(findCoach(id), openReplay(game, replay));
    const { user, system } = process.cpuUsage(start);
    return Math.round((user + system) / 1000);
  });
  const longest = Math.max(...replays.map(({ ticks }) => ticks));
  return { game: id, bot, "longest game, ticks": longest, "worst ms": Math.max(...times) };
}

// Only Arcade lasts five minutes. Greedy's games have the most to explain, and the first review is on cold code.
console.table([
  measure("arcade", "greedy"),
  measure("arcade", "expert"),
  measure("four-ghosts", "greedy"),
  measure("dot-muncher", "greedy"),
  measure("classroom", "greedy"),
]);
