/** What completion knows of one file, in the same form for Python and JavaScript. */
import type { SyntaxNode } from "@lezer/common";

/** A type as it is written: `list[Position]` has the name "list" and one part. A function's one part is its result. */
export interface Type {
  readonly name: string;
  readonly parts: readonly Type[];
}

export const UNKNOWN: Type = { name: "", parts: [] };

/** A field or a method of a class. */
export interface Member {
  readonly name: string;
  readonly type: Type;
  /** The member's type or parameters, as the author wrote them. */
  readonly signature: string;
  readonly documentation: string;
}

export interface ClassType {
  readonly bases: readonly string[];
  readonly members: Member[];
}

export interface Parameter {
  readonly name: string;
  readonly type: Type;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly result: Type;
}

/** Where a value comes from, as far as its type depends on that. */
export type Expression =
  | { readonly kind: "typed"; readonly type: Type }
  | { readonly kind: "variable"; readonly name: string; readonly at: number }
  | { readonly kind: "member"; readonly of: Expression; readonly name: string }
  | { readonly kind: "call"; readonly of: Expression; readonly firstArgument: Expression }
  /** `of[index]`, or one part of what is unpacked. The index is 0 unless it is written as a number. */
  | { readonly kind: "item"; readonly of: Expression; readonly index: number }
  /** What a loop over `of` gives. */
  | { readonly kind: "element"; readonly of: Expression }
  /** A parameter that has no type of its own. */
  | { readonly kind: "parameter"; readonly functionName: string; readonly index: number; readonly name: string };

export const UNTYPED: Expression = { kind: "typed", type: UNKNOWN };

export interface Binding {
  readonly name: string;
  readonly value: Expression;
  /** The part of the text in which the name has this value. */
  readonly from: number;
  readonly to: number;
}

export class Outline {
  readonly classes = new Map<string, ClassType>();
  readonly aliases = new Map<string, Type>();
  readonly functions = new Map<string, Signature>();
  readonly bindings: Binding[] = [];
  readonly calls: { readonly functionName: string; readonly given: readonly Expression[] }[] = [];
  /** Each `object.name`, by the place at which the name starts. */
  readonly objectsOfMembers = new Map<number, Expression>();
}

export function functionType(result: Type): Type {
  return { name: "function", parts: [result] };
}

export function namedType(name: string): Type {
  return { name, parts: [] };
}

/** A node's children, without its brackets, commas and comments. */
export function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!/^[()[\]{}<>,;]$|Comment$/.test(child.name)) children.push(child);
  }
  return children;
}

/** The nearest node around this one whose name matches, or else the whole file. */
export function enclosing(node: SyntaxNode, names: RegExp): SyntaxNode {
  const { parent } = node;
  if (!parent) return node;
  return names.test(parent.name) ? parent : enclosing(parent, names);
}

/** Joins the lines of a docstring or a comment. */
export function asOneParagraph(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
