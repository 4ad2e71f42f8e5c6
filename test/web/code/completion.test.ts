import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { membersAt } from "../../../src/web/code/completion/members.ts";

const PYTHON = `
from typing import Protocol

class Ghost(Protocol):
    tile: int  # Where it stands.
    @property
    def is_scared(self) -> bool: ...

Crowd = list[Ghost]

class Position(Protocol):
    agent: int
    """Whose move
    it is."""
    ghosts: Crowd
    by_name: dict[str, Ghost]
    def successor(self, move: str) -> "Position":
        """The position after a move."""
    def steps(self) -> list[tuple[str, "Position"]] | None: ...

class Timed(Position):
    clock: float

def minimax(position: Position, depth: int) -> float:
    raise NotImplementedError
`;

const JAVASCRIPT = `
/** @typedef {{ tile: number, isScared: boolean }} Ghost */
/** @typedef {Ghost[]} Crowd */
/**
 * @typedef {object} Position
 * @property {number} agent Whose move
 *   it is.
 * @property {Crowd} ghosts
 * @property {Record<string, Ghost>} byName
 * @property {(move: string) => Position} successor - The position after a move.
 * @property {() => Array<[string, Position]> | null} steps
 */

/**
 * @param {Position} position
 * @param {number} depth
 */
export function minimax(position, depth) {}
`;

/** The cursor stands at the sign ‸, just after a dot. */
function offered(language, code, references = [language === "python" ? PYTHON : JAVASCRIPT]) {
  return membersAt(language, code.replace("‸", ""), code.indexOf("‸"), references);
}
const names = (...given) => offered(...given).map(({ name }) => name);

describe("in Python", () => {
  const POSITION = ["agent", "ghosts", "by_name", "successor", "steps"];
  const GHOST = ["tile", "is_scared"];

  test.each([
    ["p.‸\n    return 1", POSITION],
    ["return p.successor(m).‸ag", POSITION],
    ["child = p.successor(m)\n    child.‸", POSITION],
    ["best = None\n    best = p\n    best.‸", POSITION],
    ["for move, after in p.steps():\n        after.‸", POSITION],
    ["for move, after in p.steps():\n        move.‸", []],
    ["for ghost in p.‸\n    return 1", POSITION],
    ["return min(g.‸ for g in p.ghosts)", GHOST],
    ["return [g.‸ for i, g in enumerate(p.ghosts[1:])]", GHOST],
    ["p.by_name['a'].‸", GHOST],
    ["for name, g in p.by_name.items():\n        g.‸", GHOST],
    ["timed: Timed = make()\n    timed.‸", ["clock", ...POSITION]],
    ["def value(node):\n        value(node.successor(1))\n        node.‸\n    return value(p)", POSITION],
    ["depth.‸", []],
    ["a = b\n    b = a\n    a.‸", []],
    ["# p.‸", []],
    ["print('p.‸')", []],
    ["return 1.‸", []],
  ])("code with no types of its own: %j", (body, expected) => {
    expect(names("python", `def minimax(p, depth):\n    ${body}\n`)).toEqual(expected);
  });

  test("a helper's parameter is known by its name, and the file's own classes need no starter", () => {
    expect(names("python", "def helper(position):\n    position.‸")).toEqual(POSITION);
    expect(names("python", `${PYTHON}\n    position.‸`, [])).toEqual(POSITION);
    const queue = "class Queue:\n    def __init__(self):\n        self.items = []\n    def push(self, x): ...\n";
    expect(names("python", "q = Queue()\nq.‸", [queue])).toEqual(["items", "push"]);
  });

  test("a member comes with its signature and its docstring", () => {
    const [agent, , , successor] = offered("python", "position.‸");
    expect(agent).toMatchObject({ signature: "int", documentation: "Whose move it is." });
    expect(successor).toMatchObject({
      signature: '(move: str) -> "Position"',
      documentation: "The position after a move.",
    });
    expect(offered("python", "position.ghosts[0].‸")[0].documentation).toBe("Where it stands.");
  });
});

describe("in JavaScript", () => {
  const POSITION = ["agent", "ghosts", "byName", "successor", "steps"];
  const GHOST = ["tile", "isScared"];

  test.each([
    ["p.‸\n  return 1;", POSITION],
    ["return p.successor(m)?.‸ag;", POSITION],
    ["let best;\n  best = p.successor(m);\n  best.‸", POSITION],
    ["for (const [move, after] of p.steps()) { after.‸ }", POSITION],
    ["for (const [move, after] of p.steps()) { move.‸ }", []],
    ["p.ghosts.filter(Boolean).map((g) => g.‸)", GHOST],
    ["const { ghosts } = p;\n  ghosts[0].‸", GHOST],
    ["p.byName[name].‸", GHOST],
    ["/** @type {Ghost} */\n  const near = find();\n  near.‸", GHOST],
    ["const value = (node) => node.‸;\n  return value(p);", POSITION],
    ["depth.‸", []],
    ["// p.‸", []],
  ])("code with no types of its own: %j", (body, expected) => {
    expect(names("js", `export function minimax(p, depth) {\n  ${body}\n}\n`)).toEqual(expected);
  });

  test("a member comes with its type and its words, and a class with its fields and methods", () => {
    const [agent, , , successor] = offered("js", "position.‸");
    expect(agent).toMatchObject({ signature: "number", documentation: "Whose move it is." });
    expect(successor).toMatchObject({
      signature: "(move: string) => Position",
      documentation: "The position after a move.",
    });
    const queue = "export class Queue { constructor() { this.items = []; } push(x) {} }";
    expect(names("js", "const q = new Queue();\nq.‸", [queue])).toEqual(["items", "push"]);
  });
});

// The expected members are found line by line here, with no parser.
describe.each(readdirSync("projects").filter((name) => !name.includes(".")))("the starter of %s", (project) => {
  const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

  test("offers all that its Python classes declare", () => {
    const starter = readFileSync(`projects/${project}/starter.py`, "utf8");
    const classes = [...starter.matchAll(/^class (\w+).*\n((?: .*\n|\n)*)/gm)];
    const code = classes.map(([, name], index) => `it${index}: ${name}\n`).join("");
    for (const [index, [, , body]] of classes.entries()) {
      const declared = matches(body.replace(/"""[\s\S]*?"""/g, ""), /^ {4}(?:def )?([a-z]\w*)[:(]/gm);
      expect(names("python", `${code}it${index}.‸`, [starter])).toEqual(expect.arrayContaining(declared));
    }
  });

  test("offers all that its JSDoc declares", () => {
    const starter = readFileSync(`projects/${project}/starter.mjs`, "utf8");
    for (const [, name, body] of starter.matchAll(/@typedef \{object\} (\w+)([\s\S]*?)(?=@typedef|\*\/)/g)) {
      const declared = matches(body, /@property \{.*?\} \[?(\w+)/g);
      expect(names("js", `/** @type {${name}} */ let it;\nit.‸`, [starter])).toEqual(declared);
    }
  });
});
