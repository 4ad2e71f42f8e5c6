import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { drawPicture, stepCountOf } from "../../../src/course/drawing/index.ts";
import { ticksIn } from "../../../src/course/drawing/plot.ts";
import { endsWithin } from "../../../src/course/drawing/points.ts";
import { pictureMarkup } from "../../../src/course/marks/picture-markup.ts";
import { readPictures } from "../../../src/course/projects/pictures.ts";
import { gameTree, SAMPLES } from "./samples.ts";

const PHONE = 310;
const draw = (picture, view = {}) => drawPicture(picture, { step: stepCountOf(picture) - 1, width: PHONE, ...view });
const textsOf = ({ markup }) => [...markup.text.matchAll(/<text[^>]*>([^<]*)/g)].map(([, words]) => words);
const widthsOf = ({ markup }) => [...markup.text.matchAll(/<svg width="([\d.]+)"/g)].map(([, width]) => Number(width));

test.each(Object.keys(SAMPLES))("the %s fits a phone, and every step of it is drawn differently", (name) => {
  const picture = SAMPLES[name];
  expect(Math.max(...widthsOf(draw(picture)))).toBeLessThanOrEqual(PHONE);
  const steps = Array.from({ length: stepCountOf(picture) }, (_, step) => draw(picture, { step }).markup.text);
  expect(new Set(steps).size).toBe(steps.length);
  expect(steps.join("")).not.toMatch(/NaN|Infinity|undefined/);
});

test("every word of a picture stays text", () => {
  const KEPT = ["kind", "tint", "style", "arrow"];
  const spoil = (key, value) => (typeof value === "string" && !KEPT.includes(key) ? `"><b>${value}` : value);
  const pictures = JSON.parse(JSON.stringify(Object.values(SAMPLES)), spoil);
  expect(pictureMarkup({ kind: "several", pictures }).text).not.toContain("<b>");
  expect(draw(pictures[2], { top: 0 }).markup.text).not.toContain("<b>");
});

test("the pictures of the first release are drawn", () => {
  for (const kind of ["maze", "tree"]) {
    const [{ picture }] = readPictures(readFileSync(`test/fixtures/pictures/version-1-${kind}.json`, "utf8"));
    expect(pictureMarkup(picture).text).toMatch(/<svg[^>]*>.*<text/);
  }
});

test("a flat line, no line at all and indexes that name nothing are still drawn", () => {
  const lineOf = (points) => ({ ...SAMPLES.chart, lines: [{ name: "a", tint: "lamp", points }] });
  const pictures = [
    lineOf([]),
    lineOf([[3, 1e12]]),
    { ...SAMPLES.graph, edges: [9, 0].map((to) => ({ from: 0, to })) },
    { ...SAMPLES.points, xRange: [0, 0], frames: [{ caption: "", marked: [999], regions: [[]] }] },
    { ...SAMPLES.tree, branches: [5, 0, 0, 9].map((depth) => ({ depth, label: "", step: null })) },
  ];
  for (const picture of pictures) expect(draw(picture).markup.text).not.toMatch(/NaN|Infinity|undefined/);
});

describe("a tree", () => {
  test("opens at its root, with as many whole levels as fit and their values", () => {
    const values = (width) => textsOf(draw(gameTree(3), { width })).filter((words) => /^\d+$/.test(words));
    expect(values(150)).toEqual(["100", "101", "114", "127"]);
    expect(values(PHONE)).toHaveLength(1 + 3 + 9);
    expect(values(2000)).toHaveLength(1 + 3 + 9 + 27);
  });

  test("shows the way to the leaf of a step, and no value before all its leaves are read", () => {
    // The third leaf is pruned, so the first inner node is finished at step 1.
    const shownAt = (step) => textsOf(draw(gameTree(3), { step, width: 150 }));
    expect(shownAt(0)).toEqual(expect.arrayContaining(["0", "1", "?"]));
    expect(shownAt(0)).not.toContain("102");
    expect(shownAt(1)).toContain("102");
    expect(shownAt(1)).not.toContain("101");
  });
});

test("a chart's caption reads the values at its step", () => {
  expect(draw(SAMPLES.chart, { step: 2 }).caption).toBe("Episode: 2. Each episode: -176. The mean: -132.");
});

test("ticks are round numbers", () => {
  expect(ticksIn([-0.05, 0.32], 4)).toEqual([0, 0.1, 0.2, 0.3]);
  expect(ticksIn([1, 300], 6)).toEqual([50, 100, 150, 200, 250, 300]);
});

test.each([
  [[1, -1, 0], "0,0 2,2"],
  [[1, 0, -1], "1,0 1,2"],
  [[0, 2, -1], "0,0.5 2,0.5"],
  [[1, 1, -5], ""],
  [[0, 0, 0], ""],
])("the boundary %j crosses a box of 2 by 2 at %j", (line, ends) => {
  expect(endsWithin(line, [0, 2], [0, 2]).join(" ")).toBe(ends);
});
