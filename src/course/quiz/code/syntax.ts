/** What a quiz needs to know of Lezer's two grammars: which names a piece of code binds, and which it uses. */
import type { SyntaxNode } from "@lezer/common";
import { parser as javaScriptParser } from "@lezer/javascript";
import { parser as pythonParser } from "@lezer/python";
import type { Language } from "../../../guests/code.ts";

const PARSERS = { python: pythonParser, js: javaScriptParser };

/** The nodes that have a body of statements, and parameters. */
export const FUNCTIONS = new Set([
  ...["FunctionDefinition", "FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration"],
]);
const NAMED_SCOPES = new Set(["FunctionDefinition", "FunctionDeclaration", "ClassDefinition", "ClassDeclaration"]);
const PATTERNS = new Set(["TupleExpression", "ArrayExpression", "ParenthesizedExpression"]);

export interface Source {
  readonly language: Language;
  /** Its lines end with \n alone. */
  readonly text: string;
  readonly top: SyntaxNode;
}

export function parse(text: string, language: Language): Source {
  return { language, text, top: PARSERS[language].parse(text).topNode };
}

export function textOf({ text }: Source, { from, to }: { from: number; to: number }): string {
  return text.slice(from, to);
}

/** Lines are counted from 1. */
export function lineAt({ text }: Source, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function isComment({ name }: SyntaxNode): boolean {
  return name.endsWith("Comment");
}

/** A string that stands alone as a statement, as a docstring does. */
export function isDocstring(node: SyntaxNode): boolean {
  return node.name === "ExpressionStatement" && node.firstChild?.name === "String";
}

/** Comments are left out. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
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
  return parent !== null && (FUNCTIONS.has(parent.name) || isInFunction(parent));
}

export interface Names {
  /** The names that the node gives a value to, in the scope around it. */
  readonly bound: ReadonlySet<string>;
  /** The names that it takes from outside. Type hints do not count. */
  readonly used: ReadonlySet<string>;
}

export function namesIn(source: Source, node: SyntaxNode): Names {
  const children = childrenOf(node);
  const bound = new Set(bindingsOf(source, node).map((name) => textOf(source, name)));
  const used = new Set(isUse(node) ? [textOf(source, node)] : []);
  for (const child of children.filter(({ name }) => name !== "TypeDef")) {
    const inner = namesIn(source, child);
    for (const name of inner.bound) bound.add(name);
    for (const name of inner.used) used.add(name);
  }
  if (!isScope(node, children)) return { bound, used };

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
  return FUNCTIONS.has(name) || NAMED_SCOPES.has(name) || name === "LambdaExpression" || isComprehension;
}

function isUse(node: SyntaxNode): boolean {
  const isKeyword = node.parent?.name === "ArgList" && node.nextSibling?.name === "AssignOp";
  const isShorthand = node.name === "PropertyDefinition" && node.parent?.name === "Property" && !node.nextSibling;
  return (node.name === "VariableName" && !isKeyword) || isShorthand;
}

/** JavaScript's grammar marks each name that is bound. In Python's, that follows from where the name stands. */
function bindingsOf({ language }: Source, node: SyntaxNode): SyntaxNode[] {
  if (language === "js") return node.name === "VariableDefinition" ? [node] : [];
  const children = childrenOf(node);
  switch (node.name) {
    case "AssignStatement":
    case "NamedExpression":
      return targetsOf(node).filter(({ name }) => name === "VariableName");
    case "ParamList":
      return children.filter(({ name, prevSibling }) => name === "VariableName" && prevSibling?.name !== "AssignOp");
    case "ImportStatement":
      return children.slice(children.findIndex(({ name }) => name === "import")).filter(isVariable);
  }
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
  const children = childrenOf(assignment);
  const sign = children.findLastIndex(({ name }) => ["AssignOp", "UpdateOp", "Equals"].includes(name));
  return children.slice(0, Math.max(0, sign)).flatMap(unpacked);
}

function unpacked(node: SyntaxNode): SyntaxNode[] {
  return PATTERNS.has(node.name) ? childrenOf(node).flatMap(unpacked) : [node];
}
