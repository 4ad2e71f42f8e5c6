import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findGame } from "../../../src/catalog.ts";
import { judge } from "../../../src/course/lessons/question.ts";
import { JUNCTION_MAZE } from "../../../src/course/lessons/questions/steering.ts";
import { ghostSearchToy } from "../../../src/course/lessons/toys/ghost-search.ts";
import { trackingToy } from "../../../src/course/lessons/toys/tracking.ts";
import { LESSONS } from "../../../src/course/lessons/units/index.ts";
import { findProject } from "../../../src/course/projects/index.ts";
import { distancesFrom } from "../../../src/maze/paths.ts";

const question = (topic, step) => LESSONS[topic].steps[step].question;
const solved = (topic, step, x, y) => question(topic, step).solved.chances[y * question(topic, step).solved.width + x];
const toyOf = (topic) => LESSONS[topic].steps.find((step) => step.toy).toy;
const press = (toy, label) =>
  toy.buttons
    .flat()
    .find((button) => button.label.includes(label))
    .press();

test.each([
  // To (9, 1): up 16 + 1, down 16 + 9, right 9 + 4.
  ["turns", 0, "right"],
  // To (8, 7): down 9 + 9, right 4 + 16.
  ["turns", 1, "18"],
  // To (2, 3): up and down tie at 9 + 1.
  ["turns", 2, "up"],
  ["targets", 0, "9, 5"],
  // 2 × (7, 5) − (3, 7).
  ["targets", 1, "11, 3"],
  // Exactly 8 away, which is not over 8.
  ["targets", 2, "0, 10"],
  ["pen", 0, "never"],
  ["pen", 1, "within 10 steps"],
  ["pen", 2, "never"],
  ["bayes", 0, "1/12"],
  ["bayes", 1, "about 20%"],
  ["bayes", 2, "about 70%"],
  ["sensors", 0, "3, 2"],
  ["sensors", 1, "about 30%"],
  // From there, each of the four suspects shows another color.
  ["sensors", 2, "C (6, 2)"],
  // 0.2 × 0.6 + 0.6 × 0.2.
  ["tracking", 0, "0.24"],
  ["tracking", 1, "about 65%"],
  ["tracking", 2, "mostly on cell 4"],
  // −1 + 10 − 500.
  ["games", 0, "−491"],
  // The highest of 7, 2 and 3.
  ["games", 1, "7"],
  // All 3 after left, then 12 and 2, then 5.
  ["games", 2, "6"],
  // The means are 9, 11 and 8.
  ["games", 3, "up"],
  ["q-learning", 0, "5"],
  // Half of 0.9 × 5.
  ["q-learning", 1, "2.25"],
  ["q-learning", 2, "the dot"],
  ["q-learning", 3, "the star"],
  ["logic", 0, "you cannot tell"],
  ["logic", 1, "1, 2"],
  ["logic", 2, "a dead end"],
  ["neural", 0, "−8.5"],
  ["neural", 1, "0.7"],
  ["neural", 2, "no"],
  // 7 + 4 − 8.5.
  ["neural", 3, "2.5"],
])("%s, step %i: %s", (topic, step, answer) => {
  expect(judge(question(topic, step).expected, answer)).toBe("right");
});

describe("the figures behind the answers", () => {
  test("red in the middle of 1 + 12 + 22 cells, once and twice", () => {
    expect(solved("bayes", 1, 3, 2)).toBeCloseTo(0.65 / (0.65 + 12 * 0.1 + 22 * 0.05), 12);
    expect(solved("bayes", 2, 3, 2)).toBeCloseTo(0.65 ** 2 / (0.65 ** 2 + 12 * 0.1 ** 2 + 22 * 0.05 ** 2), 12);
  });

  test("a reading that tells all four suspects apart removes all the doubt", () => {
    const doubt = -0.4 * Math.log2(0.4) - 3 * 0.2 * Math.log2(0.2);
    const split = -0.4 * Math.log2(0.4) - 0.6 * Math.log2(0.6);
    expect(question("sensors", 2).explanation[0].rows.map((row) => row[2])).toEqual(
      [split, split, doubt].map((bits) => bits.toFixed(2)),
    );
  });

  test("the corridor", () => {
    expect(solved("tracking", 0, 3, 0)).toBeCloseTo(0.36, 12);
    expect(solved("tracking", 1, 3, 0)).toBeCloseTo((0.36 * 0.65) / (0.12 * 0.1 + 0.52 * 0.2 + 0.36 * 0.65), 12);
    // Steps right are three times as likely as steps left, so the cells settle at 1 : 3 : 9 : 27 : 81.
    expect(solved("tracking", 2, 4, 0)).toBeCloseTo(81 / 121, 6);
  });

  test("a learner that moves at random finds the values of the best play", () => {
    // The star is 4 steps away. Up and back costs 2 more, and a step into the wall 1 more.
    const qs = [0.9 ** 5 * 10, 1, 0.9 ** 4 * 10, 0.9 ** 3 * 10].map((q) => `${Number(q.toFixed(2))}`);
    expect(question("q-learning", 3).explanation[0].rows).toEqual([["(1, 3)", ...qs]]);
  });

  test("three readings leave 33, 3 and 2 of the ways to place two ghosts", () => {
    // The first leaves 9 cells, and 3 of their 36 pairs are wholly 5 or more away. The second leaves 3 cells.
    expect(question("logic", 1).explanation[1].rows.map((row) => row[1])).toEqual(["33", "3", "2"]);
  });

  test("Blinky's first turn costs him 10 steps where 6 would do", () => {
    const steps = distancesFrom(JUNCTION_MAZE, [1 * 11 + 9], (tile) => tile !== 3 * 11 + 5);
    expect([1 + steps[2 * 11 + 5], 1 + steps[3 * 11 + 6]]).toEqual([6, 10]);
    let toy = toyOf("turns");
    for (let step = 0; step < 10; step++) {
      expect(toy.status).not.toContain("Caught");
      toy = press(toy, "step");
    }
    expect(toy.status).toContain("Caught");
  });
});

test("every lesson opens with a prediction, has a toy, and leads to a game or a project", () => {
  for (const { steps, game, project } of Object.values(LESSONS)) {
    expect(steps[0].question).toBeDefined();
    expect(steps.some((step) => step.toy)).toBe(true);
    expect(new Set(steps.map(({ title }) => title)).size).toBe(steps.length);
    if (game) expect(findGame(game.id).title).toBe(game.title);
    else expect(findProject(project.id).id).toBe(project.id);
  }
});

test("released lessons keep the titles and the order of their steps, by which progress is stored", () => {
  const titlesOf = (topic) => LESSONS[topic].steps.map(({ title }) => title);
  expect(titlesOf("search")).toEqual(["Ripples", "A hopeful guess", "Three searches"]);
  expect(titlesOf("learning")).toEqual(["Good news spreads", "A slippery floor", "Sweep it yourself"]);
});

test("the answers of the search and learning lessons are those worked out by hand", () => {
  const answers = ["search", "learning"].flatMap((topic) => [0, 1].map((step) => question(topic, step).expected.value));
  expect(answers).toEqual([8, 4, 9, "up"]);
});

describe("toys", () => {
  test.each(Object.keys(LESSONS))("%s stands up to any play, and its chances always sum to 1", (topic) => {
    const play = fc.property(fc.array(fc.nat(9999), { maxLength: 25, size: "max" }), (moves) => {
      let toy = toyOf(topic);
      for (const move of moves) {
        const buttons = toy.buttons.flat();
        const { width, height } = toy.figure;
        const tile = { x: (move >> 1) % width, y: (move >> 5) % height };
        toy = toy.tap && move % 2 ? toy.tap(tile) : buttons[(move >> 1) % buttons.length].press();
        expect(JSON.stringify([toy.status, toy.explanation])).not.toMatch(/NaN|undefined/);
        expect(Array.from(toy.figure.chances ?? [1]).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      }
    });
    fc.assert(play, { numRuns: 8 });
  });

  test("A* shows g, h and f for its frontier", () => {
    expect(press(toyOf("search"), "A*").explanation[0].rows.toSorted()).toEqual([
      ["(2, 3)", "1", "5", "6"],
      ["(3, 4)", "1", "5", "6"],
    ]);
  });

  test("alpha-beta agrees with minimax, and needs 3 + 1 + 1 leaves with the best moves first", () => {
    const verdictOf = (toy) => toy.status.match(/goes \w+, for a value of \d+/)[0];
    let toy = toyOf("games");
    for (let tree = 0; tree < 10; tree++) {
      const finished = press(toy, "Finish");
      expect(verdictOf(finished)).toBe(verdictOf(press(finished, "Minimax")));
      expect(press(finished, "Best moves").status).toContain("5 of 9 leaves");
      toy = press(toy, "Another");
    }
  });

  test("a tree hides the leaves that have not been evaluated", () => {
    const { branches } = press(toyOf("games"), "Evaluate").figure.picture;
    expect(branches.filter(({ label }) => label === "?")).toHaveLength(8);
  });

  test("reading every cell leaves one model, which is the true one", () => {
    let toy = toyOf("logic");
    for (let cell = 0; cell < 24; cell++) toy = toy.tap({ x: cell % 6, y: Math.floor(cell / 6) });
    const { labels, ghosts } = press(toy, "Show").figure;
    expect(toy.status).toContain("1 of 276");
    expect(labels).toEqual(ghosts.map(({ x, y }) => ({ x, y, text: "★" })));
  });

  test("a hidden layer learns Clyde's rule, and a single neuron does not", () => {
    const heldOutRight = (label) => {
      const trained = press(press(press(toyOf("neural"), label), "200"), "200");
      return Number(trained.status.match(/(\d+) of 40/)[1]);
    };
    expect(heldOutRight("8 hidden")).toBeGreaterThanOrEqual(35);
    expect(heldOutRight("0 hidden")).toBeLessThan(30);
  });

  test("facing a wall swings Pinky's target and leaves Blinky's", () => {
    const targets = (toy) => toy.figure.ghosts.map(({ aim }) => `${aim.target.x},${aim.target.y}`);
    expect(targets(toyOf("targets"))).toEqual(["5,5", "9,5", "11,3", "0,10"]);
    const turned = press(toyOf("targets"), "Up");
    expect(turned.status).toBe("You are on (5, 5), facing up.");
    expect(targets(turned).slice(0, 2)).toEqual(["5,5", "5,1"]);
  });

  test("a shortest path leaves the winding pen", () => {
    // From (4, 6): 4 right, 3 up, 6 left, 2 up.
    expect(press(press(toyOf("pen"), "Winding"), "Shortest").status).toContain("out after 15 steps");
  });

  test("showing the ghost or the bits is no evidence", () => {
    const toy = toyOf("sensors").tap({ x: 1, y: 1 });
    expect(toy.figure.ghosts).toEqual([]);
    expect(press(press(toy, "the ghost"), "the bits").figure.chances).toEqual(toy.figure.chances);
  });

  test("enough readings find the hidden ghost", () => {
    const sensorCells = Array.from({ length: 140 }, (_, index) => ({ x: index % 7, y: index % 5 }));
    const { figure } = ghostSearchToy({ sensors: ["color"], seed: 3, sensorCells, showsGhost: true, showsGain: false });
    expect(figure.chances[figure.ghosts[0].y * 7 + figure.ghosts[0].x]).toBeGreaterThan(0.99);
  });

  test("knowing how ghosts steer beats expecting a random walk", () => {
    const steps = Array(8).fill(["move", "read"]).flat();
    const loss = (knowsMinds) =>
      Array.from({ length: 40 }, (_, seed) => {
        const { chances, ghosts } = trackingToy({ seed, steps, knowsMinds, showsGhost: true }).figure;
        return -Math.log2(chances[ghosts[0].y * 11 + ghosts[0].x]);
      }).reduce((a, b) => a + b);
    expect(loss(true)).toBeLessThan(loss(false));
  });
});
