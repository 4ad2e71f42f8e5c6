/**
 * Parses a student's Python or JavaScript with the Lezer parser, so that a quiz can cut out one function, and edit it.
 * Besides small helpers for syntax trees, this file works out which names a piece of code binds and which it uses.
 * Strings such as "ArgList" are the names of nodes in Lezer's two grammars.
 */
import type { SyntaxNode } from "@lezer/common";
import { parser as javaScriptParser } from "@lezer/javascript";
import { parser as pythonParser } from "@lezer/python";
import type { Language } from "../../../guests/code.ts";

const PARSERS = { python: pythonParser, js: javaScriptParser };

/** The nodes that have a body of statements, and parameters. */
export const FUNCTION_NODES = new Set([
  "FunctionDefinition",
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunction",
  "MethodDeclaration",
]);
const NAMED_SCOPES = new Set(["FunctionDefinition", "FunctionDeclaration", "ClassDefinition", "ClassDeclaration"]);
/** On the left of an assignment, these nodes unpack a value into several names. */
const PATTERNS = new Set(["TupleExpression", "ArrayExpression", "ParenthesizedExpression"]);

export interface ParsedSource {
  readonly language: Language;
  /** Its lines end with \n alone. */
  readonly text: string;
  /** The root of the syntax tree. */
  readonly top: SyntaxNode;
}

export function parseSource(text: string, language: Language): ParsedSource {
  return { language, text, top: PARSERS[language].parse(text).topNode };
}

export function textOf({ text }: ParsedSource, { from, to }: { from: number; to: number }): string {
  return text.slice(from, to);
}

/** Lines are counted from 1. */
export function lineAt({ text }: ParsedSource, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function isComment({ name }: SyntaxNode): boolean {
  return name.endsWith("Comment");
}

/** A string that stands alone as a statement, as a docstring does. */
export function isDocstring(node: SyntaxNode): boolean {
  return node.name === "ExpressionStatement" && node.firstChild?.name === "String";
}

/** A node's children, without comments. */
export function childNodesOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!isComment(child)) children.push(child);
  }
  return children;
}

/** A node and all that is inside it, comments too, in the order of the text. */
export function nodesIn(node: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  node.cursor().iterate((each) => void nodes.push(each.node));
  return nodes;
}

export function isInFunction({ parent }: SyntaxNode): boolean {
  return parent !== null && (FUNCTION_NODES.has(parent.name) || isInFunction(parent));
}

export interface BoundAndUsedNames {
  /** The names that the node gives a value to, in the scope around it. */
  readonly bound: ReadonlySet<string>;
  /** The names that it takes from outside. Type hints do not count. */
  readonly used: ReadonlySet<string>;
}

export function namesIn(source: ParsedSource, node: SyntaxNode): BoundAndUsedNames {
  const children = childNodesOf(node);
  const bound = new Set(bindingsOf(source, node).map((name) => textOf(source, name)));
  const used = new Set(isUse(node) ? [textOf(source, node)] : []);
  for (const child of children.filter(({ name }) => name !== "TypeDef")) {
    const inner = namesIn(source, child);
    for (const name of inner.bound) bound.add(name);
    for (const name of inner.used) used.add(name);
  }
  if (!isScope(node, children)) return { bound, used };

  // What is bound inside a scope stays there. Only the function's or the class's own name is seen outside.
  const globals = nodesIn(node).filter(({ name, parent }) => name === "VariableName" && parent?.getChild("global"));
  for (const name of globals) bound.delete(textOf(source, name));
  const ownName = NAMED_SCOPES.has(node.name) ? children.find(({ name }) => name.startsWith("Variable")) : undefined;
  return {
    bound: new Set(ownName ? [textOf(source, ownName)] : []),
    used: new Set([...used].filter((name) => !bound.has(name))),
  };
}

function isScope({ name }: SyntaxNode, children: readonly SyntaxNode[]): boolean {
  const isComprehension = name !== "ForStatement" && children.some((child) => child.name === "for");
  return FUNCTION_NODES.has(name) || NAMED_SCOPES.has(name) || name === "LambdaExpression" || isComprehension;
}

function isUse(node: SyntaxNode): boolean {
  const isKeywordArgument = node.parent?.name === "ArgList" && node.nextSibling?.name === "AssignOp";
  const isShorthandProperty =
    node.name === "PropertyDefinition" && node.parent?.name === "Property" && !node.nextSibling;
  return (node.name === "VariableName" && !isKeywordArgument) || isShorthandProperty;
}

/** JavaScript's grammar marks each name that is bound. In Python's, that follows from where the name stands. */
function bindingsOf({ language }: ParsedSource, node: SyntaxNode): SyntaxNode[] {
  if (language === "js") return node.name === "VariableDefinition" ? [node] : [];
  const children = childNodesOf(node);
  switch (node.name) {
    case "AssignStatement":
    case "NamedExpression":
      return targetsOf(node).filter(({ name }) => name === "VariableName");
    case "ParamList":
      return children.filter(({ name, prevSibling }) => name === "VariableName" && prevSibling?.name !== "AssignOp");
    case "ImportStatement":
      return children.slice(children.findIndex(({ name }) => name === "import")).filter(isVariable);
  }
  // Any other node binds the names between `for` and `in`, and a name after `as`.
  let isAfterFor = false;
  const targets = children.filter(({ name, prevSibling }) => {
    if (name === "for" || name === "in") isAfterFor = name === "for";
    return isAfterFor || prevSibling?.name === "as";
  });
  return targets.flatMap(unpacked).filter(isVariable);
}

function isVariable({ name }: SyntaxNode): boolean {
  return name === "VariableName";
}

/** All that stands before the last `=` or `+=` of an assignment, with tuples unpacked. */
export function targetsOf(assignment: SyntaxNode): SyntaxNode[] {
  const children = childNodesOf(assignment);
  const sign = children.findLastIndex(({ name }) => ["AssignOp", "UpdateOp", "Equals"].includes(name));
  return children.slice(0, Math.max(0, sign)).flatMap(unpacked);
}

function unpacked(node: SyntaxNode): SyntaxNode[] {
  return PATTERNS.has(node.name) ? childNodesOf(node).flatMap(unpacked) : [node];
}
