/**
 * Instruments a student's Python or JavaScript for a quiz, so that it reports on its own run. A probe is an inserted
 * call of NOTE_FUNCTION, which logs a value and returns it. One probe before each statement counts a step, which also
 * bounds an endless loop. More probes after the statement log the variables that it has changed. The nodes' names are
 * those of the Lezer parser.
 */
import type { SyntaxNode } from "@lezer/common";
import { NOTE_FUNCTION } from "../../../guests/services/variant.ts";
import {
  childNodesOf,
  isDocstring,
  isInFunction,
  lineAt,
  nodesIn,
  type ParsedSource,
  targetsOf,
  textOf,
} from "./syntax.ts";

/** A probe with the site number 0 logs no value, and only counts a step. */
const STEP_PROBE = `${NOTE_FUNCTION}(0)`;
const SIMPLE_STATEMENTS = new Set([
  "AssignStatement",
  "UpdateStatement",
  "VariableDeclaration",
  "ExpressionStatement",
  "ReturnStatement",
  "ContinueStatement",
]);

/** A place in the code at which a probe logs a value. */
export interface ProbeSite {
  readonly line: number;
  /** It is null if the probe logs the value that a function returns. */
  readonly variable: string | null;
  /** Whether the statement is one whole line, so that "when line 12 has run" has one meaning. */
  readonly isWholeLine: boolean;
}

export interface ProbedProgram {
  readonly program: string;
  /** A probe names its site by number, which is the index in this list plus 1. */
  readonly sites: readonly ProbeSite[];
}

/** Text to insert before and after the code between two offsets. */
interface Wrapping {
  readonly from: number;
  readonly to: number;
  readonly before: string;
  readonly after: string;
}

/** `entry` is the name of the function that will be called. Code with a syntax error gets no probes. */
export function withProbes(source: ParsedSource, entry: string): ProbedProgram {
  const sites: ProbeSite[] = [];
  let program = "";
  let copiedTo = 0;
  function insert(at: number, text: string): void {
    program += source.text.slice(copiedTo, at) + text;
    copiedTo = at;
  }
  function visit(node: SyntaxNode): void {
    const wrappings = wrappingsOf(source, node, sites);
    for (const { from, before } of wrappings) insert(from, before);
    childNodesOf(node).forEach(visit);
    for (const { to, after } of wrappings.toReversed()) insert(to, after);
  }
  if (!hasErrors(source)) visit(source.top);
  insert(source.text.length, "\n");

  // Type hints name classes that the quiz has cut out of the code, so Python must not evaluate them.
  if (source.language === "python") return { program: `from __future__ import annotations\n${program}`, sites };
  const isExported = source.top.getChildren("ExportDeclaration").some((node) => declares(source, node, entry));
  return { program: isExported ? program : `${program}export { ${entry} };\n`, sites };
}

export function hasErrors({ top }: ParsedSource): boolean {
  return nodesIn(top).some(({ type }) => type.isError);
}

function declares(source: ParsedSource, exported: SyntaxNode, name: string): boolean {
  const declared = exported.firstChild?.nextSibling?.getChildren("VariableDefinition") ?? [];
  return declared.some((node) => textOf(source, node) === name);
}

/** Returns the wrappings of one node, the outermost first, and adds their sites to `sites`. */
function wrappingsOf(source: ParsedSource, node: SyntaxNode, sites: ProbeSite[]): Wrapping[] {
  const { from, to, name, parent } = node;
  // A set that is written in braces must also be made by `set`, so that the quiz can swap in a `set` that lists its
  // items backward.
  if (name === "SetExpression" || name === "SetComprehensionExpression")
    return [{ from, to, before: "set(", after: ")" }];
  // The condition of a loop counts a step too, so that a loop with an empty body is bounded.
  if (node.prevSibling?.name === "while") return [{ from, to, before: ` (${NOTE_FUNCTION}(0, (`, after: ")))" }];
  const isStatement = SIMPLE_STATEMENTS.has(name) && parent?.name !== "ForSpec" && !isDocstring(node);
  return isStatement && isInFunction(node) ? statementWrappings(source, node, sites) : [];
}

function statementWrappings(source: ParsedSource, statement: SyntaxNode, sites: ProbeSite[]): Wrapping[] {
  const children = childNodesOf(statement);
  const { from } = statement;
  const to = children.at(-1)?.to ?? statement.to;
  const line = lineAt(source, from);
  const restOfLine = source.text.split("\n")[line - 1].replace(textOf(source, { from, to }), "");
  const isWholeLine = /^\s*(#.*|\/\/.*)?$/.test(restOfLine);
  /** Returns the new site's number. */
  function addSite(variable: string | null): number {
    return sites.push({ line, variable, isWholeLine });
  }

  const valueProbes = variablesChangedBy(source, statement).map(
    (name) => `; ${NOTE_FUNCTION}(${addSite(name)}, ${name})`,
  );
  // In JavaScript one statement may be a whole body, and must then stay one. A declaration must stay in its block.
  const needsBraces = source.language === "js" && statement.name !== "VariableDeclaration";
  const end = source.language === "js" ? ";" : "";
  const whole = needsBraces
    ? { from, to, before: `{${STEP_PROBE}; `, after: `${valueProbes.join("")}}` }
    : { from, to, before: `${STEP_PROBE}; `, after: valueProbes.join("") + end };

  const returned = statement.name === "ReturnStatement" ? children.slice(1).filter(({ name }) => name !== ";") : [];
  if (returned.length === 0) return [whole];
  const range = { from: returned[0].from, to: returned[returned.length - 1].to };
  return [whole, { ...range, before: ` ${NOTE_FUNCTION}(${addSite(null)}, (`, after: "))" }];
}

/** A statement that only calls a method, as `queue.append(state)` does, is taken to change that method's object. */
function variablesChangedBy(source: ParsedSource, statement: SyntaxNode): string[] {
  const first = statement.firstChild;
  let changed: SyntaxNode[] = [];
  if (statement.name === "VariableDeclaration") {
    const patterns = childNodesOf(statement).filter(({ nextSibling }) => nextSibling?.name === "Equals");
    changed = patterns.flatMap(nodesIn).filter(({ name }) => name === "VariableDefinition");
  } else if (statement.name !== "ExpressionStatement") {
    changed = targetsOf(statement);
  } else if (first?.name === "AssignmentExpression") {
    changed = targetsOf(first);
  } else if (first?.name === "PostfixExpression" || first?.firstChild?.name === "MemberExpression") {
    changed = [first];
  }
  const names = changed.flatMap((node) => rootOf(node) ?? []).map((node) => textOf(source, node));
  return [...new Set(names)].filter((name) => name !== "_");
}

/** The variable at the start of `table[state].append(move)`. */
function rootOf(node: SyntaxNode): SyntaxNode | null {
  if (node.name === "VariableName" || node.name === "VariableDefinition") return node;
  const isChain = ["MemberExpression", "CallExpression", "PostfixExpression"].includes(node.name);
  return isChain && node.firstChild ? rootOf(node.firstChild) : null;
}
