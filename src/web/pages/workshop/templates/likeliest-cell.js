// Senses the likeliest cell until it is sure enough, then busts it.
const SURE_ENOUGH = 0.6;
const TIE = 1e-9; // Chances this close differ by rounding alone.

export default function createBot() {
  return {
    act({ belief, score }) {
      const cells = belief.flatMap((row, y) =>
        row.map((chance, x) => ({ x, y, chance })),
      );
      const { x, y, chance } = cells.reduce((a, b) =>
        b.chance > a.chance + TIE ? b : a,
      );
      const lastCredit = score <= 1;
      return {
        type: chance >= SURE_ENOUGH || lastCredit ? "bust" : "sense",
        x,
        y,
      };
    },
  };
}
