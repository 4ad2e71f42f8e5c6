/**
 * Lists the small mistakes that could be put into one line of a student's Python or JavaScript, as in mutation testing.
 * A quiz shows the code with one of them, and asks the student to find it. Whether a change makes any difference is
 * found out later, by running it.
 */
import type { SyntaxNode } from "@lezer/common";
import { hasErrors } from "./probes.ts";
import { childNodesOf, isInFunction, lineAt, nodesIn, type ParsedSource, textOf } from "./syntax.ts";

/** Replaces the characters between the offsets `from` and `to` with `text`. */
export interface LineChange {
  readonly line: number;
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

type Edit = Omit<LineChange, "line">;

/** The names that the Lezer parser gives to the nodes of operators. */
const OPERATOR_NODES = new Set(["CompareOp", "ArithOp", "LogicOp", "UpdateOp", "and", "or"]);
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
/** These changes turn a stack into a queue, or a queue into a stack. */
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

export function changesOf(source: ParsedSource): LineChange[] {
  if (hasErrors(source)) return [];
  const changes = nodesIn(source.top)
    .filter(isInFunction)
    .flatMap((node) => editsOf(source, node));
  return changes
    .filter((edit) => !textOf(source, edit).includes("\n") && textOf(source, edit) !== edit.text)
    .map((edit) => ({ ...edit, line: lineAt(source, edit.from) }));
}

/**
 * `text` may be a whole file or an excerpt of it, as an excerpt has spaces in place of the code that it leaves out, and
 * so has the same offsets.
 */
export function applyChange(text: string, change: LineChange): string {
  return text.slice(0, change.from) + change.text + text.slice(change.to);
}

function editsOf(source: ParsedSource, node: SyntaxNode): Edit[] {
  /** Makes an edit for each of the texts. By default they replace the whole node. */
  function replacing(texts: readonly string[] = [], { from, to }: { from: number; to: number } = node): Edit[] {
    return texts.map((text) => ({ from, to, text }));
  }
  const text = textOf(source, node);
  const children = childNodesOf(node);

  // An operator with nothing before it is unary, and is left to the case "UnaryExpression".
  if (OPERATOR_NODES.has(node.name)) return node.prevSibling ? replacing(OTHER_OPERATORS.get(text)) : [];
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
      const [callee, argumentList] = children;
      const lastNameAndArguments = { from: callee.lastChild?.from ?? callee.from, to: node.to };
      const args = childNodesOf(argumentList).filter(({ name }) => !["(", ",", ")"].includes(name));
      // `best = max(best, value)` becomes `best = value`.
      const isMinOrMax =
        /\b(min|max)$/.test(textOf(source, callee)) && argumentList.getChildren(",").length === args.length - 1;
      return [
        ...replacing(OTHER_QUEUE_ENDS.get(textOf(source, lastNameAndArguments)), lastNameAndArguments),
        ...replacing(isMinOrMax && args.length === 2 ? args.map((arg) => textOf(source, arg)) : []),
        ...swapsAmong(source, args),
      ];
    }
    default:
      return [];
  }
}

/** Two neighboring arguments change places, if both are plain names. */
function swapsAmong(source: ParsedSource, args: readonly SyntaxNode[]): Edit[] {
  return args.slice(1).flatMap((second, index) => {
    const first = args[index];
    const areNames = first.name === "VariableName" && second.name === "VariableName";
    // A name that is followed by = is a keyword argument's, and must stay where it is.
    if (!areNames || second.nextSibling?.name === "AssignOp") return [];
    return { from: first.from, to: second.to, text: `${textOf(source, second)}, ${textOf(source, first)}` };
  });
}
