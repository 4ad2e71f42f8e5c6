/**
 * Defines the outline of a source file: its classes, functions and variables, and where their values come from. The
 * Python and JavaScript readers both produce this form, and the editor's code completion infers types from it.
 */

import type { SyntaxNode } from "@lezer/common";

/**
 * A type in the user's code. `list[Position]` has the name "list" and one part, its type argument. Both languages use
 * the names "list", "tuple", "dictionary" and "function". A function's one part is the type of its result.
 */
export interface Type {
  readonly name: string;
  readonly parts: readonly Type[];
}

export const UNKNOWN_TYPE: Type = { name: "", parts: [] };

/** A field or a method of a class. */
export interface Member {
  readonly name: string;
  readonly type: Type;
  /** The member's type or parameters, as the author wrote them. */
  readonly signature: string;
  readonly documentation: string;
}

export interface ClassType {
  /** The names of the classes that it extends. */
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

/** An expression, reduced to what its type depends on. `of` is the expression that it is applied to. */
export type Expression =
  | { readonly kind: "typed"; readonly type: Type }
  /** `at` is the offset in the text at which the variable is used. */
  | { readonly kind: "variable"; readonly name: string; readonly at: number }
  | { readonly kind: "member"; readonly of: Expression; readonly name: string }
  | { readonly kind: "call"; readonly of: Expression; readonly firstArgument: Expression }
  /** `of[index]`, or one part of what is unpacked. The index is 0 unless it is written as a number. */
  | { readonly kind: "item"; readonly of: Expression; readonly index: number }
  /** What a loop over `of` gives. */
  | { readonly kind: "element"; readonly of: Expression }
  /** A parameter that has no type of its own. */
  | { readonly kind: "parameter"; readonly functionName: string; readonly index: number; readonly name: string };

export const UNTYPED: Expression = { kind: "typed", type: UNKNOWN_TYPE };

/** A variable's name, with the value that it is given. */
export interface Binding {
  readonly name: string;
  readonly value: Expression;
  /** The offsets in the text between which the name has this value. */
  readonly from: number;
  readonly to: number;
}

export class Outline {
  readonly classes = new Map<string, ClassType>();
  /** Other names for types, as in `Path = list[Position]`. */
  readonly aliases = new Map<string, Type>();
  readonly functions = new Map<string, Signature>();
  readonly bindings: Binding[] = [];
  /** Every call, with its arguments. */
  readonly calls: { readonly functionName: string; readonly args: readonly Expression[] }[] = [];
  /** For each `object.name` in the text, the object, by the offset at which the name starts. */
  readonly objectsOfMembers = new Map<number, Expression>();
}

export function functionType(result: Type): Type {
  return { name: "function", parts: [result] };
}

export function namedType(name: string): Type {
  return { name, parts: [] };
}

/** A node's children, without its brackets, commas and comments. */
export function meaningfulChildren(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!/^[()[\]{}<>,;]$|Comment$/.test(child.name)) children.push(child);
  }
  return children;
}

/** The nearest node around this one whose name matches, or else the whole file. */
export function enclosingNode(node: SyntaxNode, names: RegExp): SyntaxNode {
  const { parent } = node;
  if (!parent) return node;
  return names.test(parent.name) ? parent : enclosingNode(parent, names);
}

/** Joins the lines of a docstring or a comment. */
export function asOneParagraph(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
