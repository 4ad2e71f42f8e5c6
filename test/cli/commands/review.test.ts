import { describe, expect, it } from "vitest";
import { createGame } from "../../../src/index.ts";
import { ghostlight, scratchFile } from "../../support/cli.ts";

describe("ghostlight replay --review", () => {
  it("gives the library's review, with a better line that trace plays", () => {
    const game = createGame("dot-muncher", { seed: 3 });
    while (game.status === "playing") game.step();
    const review = JSON.parse(
      ghostlight("replay", scratchFile("game.json", game.record()), "--review", "--json").stdout,
    );
    expect(review).toMatchObject({ ok: true, ...game.review() });

    const { kind, better, safeUntil } = review.moments[0];
    const { stdout } = ghostlight("trace", "dot-muncher", "--seed", "3", "--ticks", `${safeUntil}`, "--inputs", better);
    expect([kind, JSON.parse(stdout.trim().split("\n").at(-1))]).toMatchObject([
      "last-way-out",
      { tick: safeUntil, lives: 3 },
    ]);
  });

  it("writes Ghost Buster's turns and moments as text", () => {
    const game = createGame("ghost-buster", {
      options: { noise: "exact", sandbox: { width: 2, height: 1, prior: [[1, 0]] } },
    });
    game.step({ type: "bust", x: 1, y: 0 });
    const { status, stdout } = ghostlight("replay", scratchFile("game.json", game.record()), "--review");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^1\. bust 1 0 +0% +100%$/m);
    expect(stdout).toContain(
      "Turn 1  Busting the wrong place\n  Your bust on (1, 0) had a chance of 0%. A bust on (0, 0) had 100%.",
    );
  });

  it("says which games have a review", () => {
    const { status, stdout, stderr } = ghostlight("replay", "test/fixtures/replays/outwit-1.json", "--review");
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain("Outwit has no review; the games that have one are Dot Muncher");
  });
});
