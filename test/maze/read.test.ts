/** Tests reading, checking and writing maze files, both clean ones and those with mistakes. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { checkRows } from "../../src/maze/check.ts";
import { generateMaze } from "../../src/maze/generate/index.ts";
import { mazeFromRows } from "../../src/maze/playable.ts";
import { parseMaze, readMaze } from "../../src/maze/read.ts";
import { summarizeMaze } from "../../src/maze/summary.ts";
import { closeTunnels, writeBerkeley, writeMaze } from "../../src/maze/write.ts";
import { oddMazes, ROWS, TEXT, withLines } from "./samples.ts";

const places = (text) => readMaze(text).problems.map((p) => `${p.severity} ${p.code} ${p.line}:${p.column}`);

test("reads every tile of a clean file", () => {
  expect(summarizeMaze(parseMaze(TEXT))).toEqual({
    width: 9,
    height: 7,
    rows: ROWS,
    player: { x: 4, y: 5 },
    ghosts: [
      { x: 3, y: 3 },
      { x: 5, y: 3 },
    ],
    dots: 17,
    pellets: 2,
  });
});

describe.each([
  ["native", TEXT],
  ["Berkeley", TEXT.replaceAll("#", "%")],
])("a %s file as people save it", (_, text) => {
  test.each([
    ["a byte order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["CR alone", text.replaceAll("\n", "\r")],
    ["no last newline", text.trimEnd()],
    ["blank lines", `\n\n${text.replaceAll("\n", "\n \n")}`],
    ["a title and a rule", `Attic\n---------\n${text}`],
    ["a title with wall signs", `# Maze #2, 100% mine\n${text}`],
    ["other letter cases", text.replaceAll("o", "O").replace("P", "p")],
    ["an indent", text.replace(/^(?=.)/gm, "   ")],
    ["an indent of tabs", text.replace(/^(?=.)/gm, "\t")],
    ["trailing spaces", text.replaceAll("\n", "  \t\n")],
    ["trailing spaces removed", text.replace(/ +$/gm, "")],
    ["no-break spaces", text.replaceAll(" ", "\u00A0")],
  ])("%s", (_, variant) => {
    const { maze, problems } = readMaze(variant);
    expect(problems).toEqual([]);
    expect(maze.rows).toEqual(ROWS);
  });
});

test("the first title line is the title", () => {
  expect(parseMaze(`  <b>Attic</b>\nby me\n${TEXT}`).title).toBe("<b>Attic</b>");
});

test.each([
  ["a long row", withLines({ 6: "#...P....#" }), false, ["error ragged-row 6:10"]],
  ["a short row", withLines({ 6: "#...P..#" }), false, ["error ragged-row 6:9"]],
  ["a long first row", withLines({ 1: "##########" }), false, ["error ragged-row 1:10"]],
  ["a row that loses its player when cut", withLines({ 6: "#........P#" }), false, ["error ragged-row 6:10"]],
  ["a zero for a pellet", withLines({ 2: "#0.....0#" }), false, ["error unknown-character 2:2"]],
  ["no player", withLines({ 6: "#.......#" }), false, ["error no-player 1:1"]],
  ["two players", withLines({ 6: "#.P...P.#" }), false, ["error two-players 6:7"]],
  ["no door", withLines({ 3: "#.#####.#" }), true, ["error sealed-pen 4:4", "error sealed-pen 4:6"]],
  ["a dot in the pen", withLines({ 4: " .#1.2#. " }), true, ["error unreachable-dot 4:5"]],
  ["half a tunnel", withLines({ 4: " .#1 2#.#" }), true, ["error one-sided-tunnel 4:1"]],
  ["a hole in the floor", withLines({ 7: "## ######" }), true, ["error one-sided-tunnel 7:3"]],
  ["nothing to eat", TEXT.replace(/[.o]/g, " "), true, ["error no-dots 1:1"]],
  ["a pen open at the side", withLines({ 4: " . 1 2#. " }), true, ["warning idle-door 3:5"]],
  ["a signature", `${TEXT}drawn in May`, true, ["warning skipped-line 8:1"]],
  ["a first and last row with no wall", "_..._\n#.P.#\n_   _", true, []],
  ["a 0 for the player", "%%%%%\n%1.0%\n%%%%%", false, ["error no-player 1:1", "error unknown-character 2:4"]],
  ["no ghosts", "####\n#P.#\n####", true, []],
  ["no text", "", false, ["error no-grid 1:1"]],
  ["UTF-16", [...TEXT].join("\0"), false, ["error no-grid 1:2"]],
])("%s", (_, text, playable, expected) => {
  expect(places(text)).toEqual(expected);
  expect(readMaze(text).maze !== null).toBe(playable);
});

test("reports every problem at once, at its place in the file", () => {
  const text = "Title\n\n  #######\n  #..#.##\n\n  #..####\n   .#G#.#\n  #...x..#\n  #######";
  expect(places(text)).toEqual([
    "error no-player 3:3",
    "error unreachable-dot 4:7",
    "error one-sided-tunnel 7:3",
    "error unknown-character 8:7",
    "error ragged-row 8:10",
  ]);
});

test("parseMaze throws the fault that stops play, with its place", () => {
  const text = withLines({ 3: "#.#####.#", 6: "#.P...P.#" });
  expect(() => parseMaze(text)).toThrow(
    expect.objectContaining({ code: "two-players", place: { line: 6, column: 7 } }),
  );
});

describe("Berkeley files", () => {
  test("are trimmed, cut to the first row's width, and take strange characters for floor", () => {
    const text = "  %%%%%\n%P#x%%%\n      %..?%\n%%%%%";
    expect(parseMaze(text).rows).toEqual(["#####", "#P  #", "#.. #", "#####"]);
    expect(places(text)).toEqual(["warning ragged-row 2:6"]);
  });

  test("order ghosts by digit, then leftmost, then lowest", () => {
    const { ghosts } = summarizeMaze(parseMaze("%%%%%\n%2G1%\n%PG.%\n%%%%%"));
    expect(ghosts.map(({ x, y }) => [x, y])).toEqual([
      [2, 2],
      [2, 1],
      [3, 1],
      [1, 1],
    ]);
  });

  test("for two teams make ghost 1 the player", () => {
    const text = "%%%%%%\n%3..2%\n%1..4%\n%%%%%%";
    expect(parseMaze(text).rows[2]).toBe("#P..4#");
    expect(places(text)).toEqual(["warning no-player 3:2"]);
  });

  test("for two teams are written as they were read", () => {
    const text = "%%%%%%\n%3..2%\n%1..4%\n%%%%%%\n";
    expect(writeBerkeley(parseMaze(text))).toBe(text);
    const forOnePlayer = "%%%%%%\n%P..2%\n%1..3%\n%%%%%%\n";
    expect(writeBerkeley(parseMaze(forOnePlayer))).toBe(forOnePlayer);
  });

  test("can be written with tunnels, or with a wall around them", () => {
    const maze = parseMaze("####\n P. \n####");
    expect(writeBerkeley(maze)).toBe("%%%%\n_P._\n%%%%\n");
    expect(writeBerkeley(closeTunnels(maze))).toBe("%%%%%%\n% P. %\n%%%%%%\n");
    expect(closeTunnels(parseMaze("#.#\n#P#")).rows).toEqual(["###", "#.#", "#P#", "###"]);
  });
});

describe("limits", () => {
  const room = (width, height, inside = "") =>
    Array.from({ length: height }, (_, y) =>
      y % (height - 1) === 0 ? "#".repeat(width) : `#${(y === 1 ? `P${inside}` : "").padEnd(width - 2, ".")}#`,
    ).join("\n");

  test("the largest maze passes", () => expect(places(room(256, 256, "G".repeat(64)))).toEqual([]));

  test.each([
    ["257 columns", room(257, 3), "256"],
    ["257 rows", room(4, 257), "256"],
    ["5,000 rows", room(4, 5000), "256"],
    ["65 ghosts", room(80, 3, "G".repeat(65)), "64"],
    ["4 MB and a byte", "#".repeat(4 * 2 ** 20 + 1), "4 MB"],
  ])("%s is refused by the limit's name", (_, text, limit) => {
    const { maze, problems } = readMaze(text);
    expect(maze).toBeNull();
    expect(problems).toMatchObject([{ code: "too-large", message: expect.stringContaining(limit) }]);
  });

  test("past a thousand sealed rooms, one problem counts the dots that are left", () => {
    const cells = `#${"#.".repeat(100)}##`;
    const wall = "#".repeat(cells.length);
    const text = [wall, `#P${wall.slice(2)}`, ...Array(11).fill(`${wall}\n${cells}`), wall].join("\n");
    const { problems } = readMaze(text);
    expect(problems).toHaveLength(1000);
    expect(problems.at(-1).message).toContain("these 101 dots");
  });

  test("a row of junk gives a few problems, not one a character", () => {
    const junk = Array.from({ length: 5000 }, (_, i) => String.fromCodePoint(0x2200 + i)).join("");
    expect(readMaze(withLines({ 2: `#${junk}#` })).problems.length).toBeLessThan(12);
  });
});

test.each([[null], [[]], [["#P#", "##"]], [["#Px"]], [["#.#"]], [[3]], [["P".padEnd(257, ".")]]])(
  "stored rows %j are refused",
  (rows) => expect(() => mazeFromRows(rows)).toThrow(InputError),
);

test("any text gives a maze or an error, placed inside the text", () => {
  const mazeLike = fc.string({ unit: fc.constantFrom(..."####%%..  \n\n\r\toPpG1-_x😀"), size: "medium" });
  fc.assert(
    fc.property(fc.oneof(mazeLike, mazeLike, fc.string({ unit: "binary" })), (text) => {
      const { maze, problems } = readMaze(text);
      if (maze) expect(parseMaze(text).rows).toEqual(mazeFromRows(maze.rows).rows);
      else {
        expect(problems.some((problem) => problem.severity === "error")).toBe(true);
        expect(() => parseMaze(text)).toThrow(InputError);
      }
      const lines = text.split(/\r\n?|\n/);
      for (const { line, column } of problems) expect(lines[line - 1] !== undefined && column >= 1).toBe(true);
    }),
    { numRuns: 3000 },
  );
});

test("printing and reading round-trips, in both formats and under any title", () => {
  const titles = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."#%. Pox1") }));
  fc.assert(
    fc.property(oddMazes, titles, (maze, title) => {
      const text = writeMaze({ title, rows: maze.rows });
      expect(parseMaze(text).rows).toEqual(maze.rows);
      expect(writeMaze(parseMaze(text))).toBe(text);
      expect(parseMaze(writeBerkeley(maze)).rows).toEqual(maze.rows);
    }),
    { numRuns: 1000 },
  );
});

test("whatever is drawn or generated reads back the same, sound or not", () => {
  const side = (min, max) => fc.integer({ min, max });
  const drawn = fc
    .tuple(side(3, 6), side(3, 6), fc.constantFrom("#. ", "#      ", " ", ". ", "#.o-G2 "), fc.infiniteStream(fc.nat()))
    .map(([width, height, signs, draws]) => {
      const cells = Array.from({ length: width * height }, () => signs[draws.next().value % signs.length]);
      return cells
        .with(draws.next().value % cells.length, "P")
        .join("")
        .match(new RegExp(`.{${width}}`, "g"));
    })
    .filter((rows) => !checkRows(rows).findings.some(({ code }) => code === "bare-line"));
  const generated = fc
    .tuple(fc.nat(), side(9, 20), side(7, 31))
    .map(([seed, width, height]) => generateMaze(seed, { width, height }).rows);
  const examples = [
    [generateMaze(1, { width: 14, height: 11 }).rows, ""],
    [generateMaze(50, { width: 14, height: 31 }).rows, ""],
  ];
  fc.assert(
    fc.property(fc.oneof(drawn, drawn, generated), fc.constantFrom("", "Attic", "Pop"), (rows, title) => {
      expect(parseMaze(writeMaze({ title, rows }))).toMatchObject({ title, rows });
      expect(parseMaze(writeBerkeley({ title, rows })).rows).toEqual(rows);
    }),
    { numRuns: 2000, examples },
  );
});
