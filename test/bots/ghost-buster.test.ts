import { describe, expect, it } from "vitest";
import { expert, greedy } from "../../src/bots/ghost-buster.ts";
import { createAdvisor } from "../../src/bots/ghost-buster-advisor.ts";
import { playGame } from "../../src/bots/play.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { boardFor } from "../../src/games/ghost-buster/board.ts";
import { ghostBuster } from "../../src/games/ghost-buster/index.ts";
import { CELLS, COLOR_NAMES, likelihood, posterior } from "../games/ghost-buster/oracle.ts";

function wins(bot, options, games) {
  const results = Array.from({ length: games }, (_, seed) =>
    playGame(ghostBuster, checkSetup(ghostBuster, { seed, options }), bot),
  );
  return results.filter(({ ended }) => ended === "won").length;
}

describe("the advisor", () => {
  const advise = (noise, chances, credit, busts) => {
    const belief = Float64Array.from({ length: 104 }, (_, tile) => chances[tile] ?? 0);
    return createAdvisor(boardFor({ noise, sensors: ["color"] }))({ belief, credit, busts });
  };

  it("values an exact reading at the entropy of its outcome", () => {
    const { gains, move, tile } = advise("exact", Array(104).fill(1 / 104), 15, 2);
    const bits = [1, 12, 27, 64].reduce((sum, cells) => sum + (cells / 104) * Math.log2(104 / cells), 0);
    expect(gains[3 * 13 + 6]).toBeCloseTo(bits, 12);
    expect(move).toBe("sense");
    expect(gains[tile]).toBeCloseTo(Math.max(...gains), 9);
  });

  it("risks a spare bust at better than even odds, but not the last one", () => {
    expect(advise("noisy", [0.4, 0.6], 10, 2)).toMatchObject({ move: "bust", tile: 1 });
    expect(advise("noisy", [0.1, 0.9], 10, 1).move).toBe("sense");
  });

  it.each([1, 2])("spends its last %i readings for the best chance of a win, not the most bits", (readings) => {
    const belief = posterior("noisy", [
      { x: 6, y: 3, color: "orange" },
      { x: 4, y: 3, color: "orange" },
      { x: 5, y: 5, color: "yellow" },
      { x: 7, y: 2, color: "orange" },
    ]);
    const tables = CELLS.map((cell) =>
      COLOR_NAMES.map((color) => CELLS.map((ghost) => likelihood("noisy", { ...cell, color }, ghost) / 1e6)),
    );
    const winAfter = (weights, tile, left) =>
      tables[tile].reduce((total, chances) => {
        const next = weights.map((weight, ghost) => weight * chances[ghost]);
        if (left > 1) return total + Math.max(...CELLS.map((_, then) => winAfter(next, then, left - 1)));
        return total + Math.max(...next);
      }, 0);

    const { tile, gains, reason } = advise("noisy", belief, readings + 1, 1);
    const best = Math.max(...CELLS.map((_, first) => winAfter(belief, first, readings)));
    expect(winAfter(belief, tile, readings)).toBeCloseTo(best, 9);
    expect(winAfter(belief, gains.indexOf(Math.max(...gains)), readings)).toBeLessThan(best - 1e-4);
    expect(reason).toBe("best-prospect");
  });

  it("keeps a credit for each bust", () => {
    expect(advise("noisy", [0.3, 0.4, 0.3], 2, 2)).toMatchObject({ move: "bust", tile: 1, reason: "no-credit" });
    expect(advise("noisy", [0.3, 0.4, 0.3], 2, 1).move).toBe("sense");
  });
});

describe("the bots", () => {
  it.each([[["color"]], [["direction"]], [["color", "direction"]]])("expert always wins with exact %j", (sensors) => {
    expect(wins(expert, { noise: "exact", sensors }, 40)).toBe(40);
  });

  it("expert beats greedy with noisy color alone", () => {
    expect(wins(expert, { sensors: ["color"] }, 80)).toBeGreaterThan(wins(greedy, { sensors: ["color"] }, 80));
  });

  it("expert busts its way through a grid where readings tell nothing", () => {
    const sandbox = { width: 3, height: 1, credit: 3, busts: 3, colorTable: Array(4).fill([1, 0, 0, 0]) };
    expect(wins(expert, { sensors: ["color"], sandbox }, 12)).toBe(12);
  });
});
