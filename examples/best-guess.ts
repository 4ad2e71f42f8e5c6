// A typed bot for Ghost Buster: read the likeliest cell until it is likely enough, then bust it.
//   ghostlight run ghost-buster --bot examples/best-guess.ts --games 100
import type { BotFor } from "ghostlight";

const SURE_ENOUGH = 0.8;

const createBot: BotFor<"ghost-buster"> = () => ({
  act({ belief, score: credit }) {
    const cells = belief.flatMap((row, y) => row.map((chance, x) => ({ x, y, chance })));
    const { x, y, chance } = cells.reduce((best, cell) => (cell.chance > best.chance ? cell : best));
    return { type: chance >= SURE_ENOUGH || credit <= 2 ? "bust" : "sense", x, y };
  },
});

export default createBot;
