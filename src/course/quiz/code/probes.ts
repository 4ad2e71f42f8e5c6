/**
 * Rewrites an excerpt so that it reports on its own run. Each statement counts a step before it runs, which bounds an
 * endless loop, and afterward notes the variables that it has changed.
 */
import type { SyntaxNode } from "@lezer/common";
import { NOTE_FUNCTION } from "../../../guests/services/variant.ts";
import { childrenOf, isDocstring, isInFunction, lineAt, nodesIn, type Source, targetsOf, textOf } from "./syntax.ts";

const STEP = `${NOTE_FUNCTION}(0)`;
const SIMPLE_STATEMENTS = new Set([
  ...["AssignStatement", "UpdateStatement", "VariableDeclaration", "ExpressionStatement", "ReturnStatement"],
  "ContinueStatement",
]);

/** A place at which a value is noted. */
export interface Site {
  readonly line: number;
  /** Null for the value that a function returns. */
  readonly variable: string | null;
  /** Whether the statement is one whole line, so that "when line 12 has run" has one meaning. */
  readonly isWholeLine: boolean;
}

export interface Probed {
  readonly program: string;
  /** The site numbered 1 comes first. */
  readonly sites: readonly Site[];
}

interface Wrapping {
  readonly from: number;
  readonly to: number;
  readonly before: string;
  readonly after: string;
}

/** `entry` is the function that will be called. An excerpt that Lezer cannot parse gets no probes. */
export function withProbes(source: Source, entry: string): Probed {
  const sites: Site[] = [];
  let program = "";
  let copiedTo = 0;
  function insert(at: number, text: string): void {
    program += source.text.slice(copiedTo, at) + text;
    copiedTo = at;
  }
  function visit(node: SyntaxNode): void {
    const wrappings = wrappingsOf(source, node, sites);
    for (const { from, before } of wrappings) insert(from, before);
    childrenOf(node).forEach(visit);
    for (const { to, after } of wrappings.toReversed()) insert(to, after);
  }
  if (!hasErrors(source)) visit(source.top);
  insert(source.text.length, "\n");

  // Type hints name classes that the excerpt leaves out, so Python must not evaluate them.
  if (source.language === "python") return { program: `from __future__ import annotations\n${program}`, sites };
  const isExported = source.top.getChildren("ExportDeclaration").some((node) => declares(source, node, entry));
  return { program: isExported ? program : `${program}export { ${entry} };\n`, sites };
}

export function hasErrors({ top }: Source): boolean {
  return nodesIn(top).some(({ type }) => type.isError);
}

function declares(source: Source, exported: SyntaxNode, name: string): boolean {
  const declared = exported.firstChild?.nextSibling?.getChildren("VariableDefinition") ?? [];
  return declared.some((node) => textOf(source, node) === name);
}

/** The outermost comes first. */
function wrappingsOf(source: Source, node: SyntaxNode, sites: Site[]): Wrapping[] {
  const { from, to, name, parent } = node;
  // A set that is written in braces must also be made by `set`, so that a variant can reverse its order.
  if (name === "SetExpression" || name === "SetComprehensionExpression")
    return [{ from, to, before: "set(", after: ")" }];
  if (node.prevSibling?.name === "while") return [{ from, to, before: ` (${NOTE_FUNCTION}(0, (`, after: ")))" }];
  const isStatement = SIMPLE_STATEMENTS.has(name) && parent?.name !== "ForSpec" && !isDocstring(node);
  return isStatement && isInFunction(node) ? statementWrappings(source, node, sites) : [];
}

function statementWrappings(source: Source, statement: SyntaxNode, sites: Site[]): Wrapping[] {
  const children = childrenOf(statement);
  const { from } = statement;
  const to = children.at(-1)?.to ?? statement.to;
  const line = lineAt(source, from);
  const restOfLine = source.text.split("\n")[line - 1].replace(textOf(source, { from, to }), "");
  const isWholeLine = /^\s*(#.*|\/\/.*)?$/.test(restOfLine);
  function addSite(variable: string | null): number {
    return sites.push({ line, variable, isWholeLine });
  }

  const notes = variablesChangedBy(source, statement).map((name) => `; ${NOTE_FUNCTION}(${addSite(name)}, ${name})`);
  // In JavaScript one statement may be a whole body, and must then stay one. A declaration must stay in its block.
  const needsBraces = source.language === "js" && statement.name !== "VariableDeclaration";
  const end = source.language === "js" ? ";" : "";
  const whole = needsBraces
    ? { from, to, before: `{${STEP}; `, after: `${notes.join("")}}` }
    : { from, to, before: `${STEP}; `, after: notes.join("") + end };

  const returned = statement.name === "ReturnStatement" ? children.slice(1).filter(({ name }) => name !== ";") : [];
  if (returned.length === 0) return [whole];
  const range = { from: returned[0].from, to: returned[returned.length - 1].to };
  return [whole, { ...range, before: ` ${NOTE_FUNCTION}(${addSite(null)}, (`, after: "))" }];
}

/** A statement that only calls a method, as `queue.append(state)` does, is taken to change that method's object. */
function variablesChangedBy(source: Source, statement: SyntaxNode): string[] {
  const first = statement.firstChild;
  let changed: SyntaxNode[] = [];
  if (statement.name === "VariableDeclaration") {
    const patterns = childrenOf(statement).filter(({ nextSibling }) => nextSibling?.name === "Equals");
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
