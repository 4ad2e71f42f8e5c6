/** The small slips that a student could have made on one line. Whether each one matters is found by running it. */
import type { SyntaxNode } from "@lezer/common";
import { hasErrors } from "./probes.ts";
import { childrenOf, isInFunction, lineAt, nodesIn, type Source, textOf } from "./syntax.ts";

export interface Change {
  readonly line: number;
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

const OPERATORS = new Set(["CompareOp", "ArithOp", "LogicOp", "UpdateOp", "and", "or"]);
const OTHER_OPERATORS = new Map(
  Object.entries({
    "<": [">", "<="],
    "<=": [">=", "<"],
    ">": ["<", ">="],
    ">=": ["<=", ">"],
    "==": ["!="],
    "!=": ["=="],
    "===": ["!=="],
    "!==": ["==="],
    "+": ["-"],
    "-": ["+"],
    "/": ["*"],
    "+=": ["=", "-="],
    "-=": ["=", "+="],
    "*=": ["=", "+="],
    "/=": ["*="],
    and: ["or"],
    or: ["and"],
    "&&": ["||"],
    "||": ["&&"],
  }),
);
const OPPOSITE_FUNCTIONS = bothWays({ min: "max", any: "all", some: "every", push: "unshift", append: "appendleft" });
const OPPOSITE_WORDS = bothWays({ True: "False", true: "false", 0: "1", break: "continue" });
const OTHER_QUEUE_ENDS = new Map(
  Object.entries({
    "pop()": ["pop(0)", "popleft()", "shift()"],
    "pop(0)": ["pop()"],
    "pop(-1)": ["pop(0)"],
    "popleft()": ["pop()"],
    "shift()": ["pop()"],
  }),
);

function bothWays(pairs: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(Object.entries(pairs).flatMap(([one, other]) => [[one, other] as const, [other, one] as const]));
}

export function changesOf(source: Source): Change[] {
  if (hasErrors(source)) return [];
  const changes = nodesIn(source.top)
    .filter(isInFunction)
    .flatMap((node) => editsOf(source, node));
  return changes
    .filter((edit) => !textOf(source, edit).includes("\n") && textOf(source, edit) !== edit.text)
    .map((edit) => ({ ...edit, line: lineAt(source, edit.from) }));
}

/** An excerpt has the same offsets as its file, so a change fits both. */
export function applyChange(text: string, change: Change): string {
  return text.slice(0, change.from) + change.text + text.slice(change.to);
}

function editsOf(source: Source, node: SyntaxNode): Omit<Change, "line">[] {
  const replacing = (texts: readonly string[] = [], { from, to }: { from: number; to: number } = node) =>
    texts.map((text) => ({ from, to, text }));
  const text = textOf(source, node);
  const children = childrenOf(node);

  if (OPERATORS.has(node.name)) return node.prevSibling ? replacing(OTHER_OPERATORS.get(text)) : [];
  if (children.length === 0 && OPPOSITE_WORDS.has(text)) return replacing([OPPOSITE_WORDS.get(text) as string]);
  switch (node.name) {
    case "VariableName":
    case "PropertyName":
      return OPPOSITE_FUNCTIONS.has(text) ? replacing([OPPOSITE_FUNCTIONS.get(text) as string]) : [];
    case "UnaryExpression":
      // The minus or the "not" is forgotten.
      return /^(-(?!-)|!|not\b)/.test(text) ? replacing([textOf(source, children[1])]) : [];
    case "BinaryExpression": {
      // One term or factor is forgotten.
      const isArithmetic = children.length === 3 && /^[-+*]$/.test(textOf(source, children[1]));
      return isArithmetic ? replacing([textOf(source, children[0]), textOf(source, children[2])]) : [];
    }
    case "CallExpression": {
      const [callee, list] = children;
      const ending = { from: callee.lastChild?.from ?? callee.from, to: node.to };
      const args = childrenOf(list).filter(({ name }) => !["(", ",", ")"].includes(name));
      // `best = max(best, value)` becomes `best = value`.
      const isUpdate = /\b(min|max)$/.test(textOf(source, callee)) && list.getChildren(",").length === args.length - 1;
      return [
        ...replacing(OTHER_QUEUE_ENDS.get(textOf(source, ending)), ending),
        ...replacing(isUpdate && args.length === 2 ? args.map((arg) => textOf(source, arg)) : []),
        ...swapsAmong(source, args),
      ];
    }
    default:
      return [];
  }
}

/** Two neighboring arguments change places, if both are plain names. */
function swapsAmong(source: Source, args: readonly SyntaxNode[]): Omit<Change, "line">[] {
  return args.slice(1).flatMap((second, index) => {
    const first = args[index];
    const areNames = first.name === "VariableName" && second.name === "VariableName";
    if (!areNames || second.nextSibling?.name === "AssignOp") return [];
    return { from: first.from, to: second.to, text: `${textOf(source, second)}, ${textOf(source, first)}` };
  });
}
