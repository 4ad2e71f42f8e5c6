/**
 * Reads the tags of a JSDoc comment, from which the editor's code completion learns the types in JavaScript code. The
 * types are written in TypeScript's syntax, so a TypeScript parser reads them. Each becomes a `Type`: a name such as
 * "list", with its type arguments as `parts`.
 */

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
import { asOneParagraph, functionType, meaningfulChildren, namedType, type Type, UNKNOWN_TYPE } from "./outline.ts";

const TYPESCRIPT = parser.configure({ dialect: "ts" });
const COLLECTIONS = /^((Readonly)?(Array|Set)|Iterable)$/;
const DICTIONARIES = /^((Readonly)?Map|Record|Object)$/;

/** One tag, such as `@param {number} depth How many rounds to search.` */
export interface JsdocTag {
  /** The word after the @. */
  readonly tag: string;
  /** The text between the braces. */
  readonly writtenType: string;
  readonly type: Type;
  /** The name that follows the type, such as a parameter's. */
  readonly name: string;
  readonly documentation: string;
}

export interface Jsdoc {
  readonly documentation: string;
  readonly tags: readonly JsdocTag[];
}

export function readJsdoc(comment: string): Jsdoc {
  const body = comment.replace(/^\/\*+|\*\/$/g, "").replace(/^[ \t]*\*/gm, "");
  const [documentation, ...tags] = ` ${body}`.split(/\s@(?=[a-z])/).map(asOneParagraph);
  return { documentation, tags: tags.map(readTag) };
}

function readTag(text: string): JsdocTag {
  const [tag] = text.split(/\W/, 1);
  const afterTag = text.slice(tag.length).trim();
  const end = afterTag.startsWith("{") ? indexAfterBraces(afterTag) : 0;
  const writtenType = afterTag.slice(0, end).slice(1, -1).trim();
  // An optional name stands in square brackets, and a dash may follow it.
  const [, name = "", documentation = ""] = /^\s*\[?([\w$]+)\S*\s*(?:- )?(.*)/.exec(afterTag.slice(end)) ?? [];
  return { tag, writtenType, type: readType(writtenType), name, documentation };
}

function indexAfterBraces(text: string): number {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === "{") depth++;
    if (text[index] !== "}") continue;
    depth--;
    if (depth === 0) return index + 1;
  }
  return text.length;
}

/** The fields of a type that is written in one piece, as in `{ x: number, y: number }`. */
export function fieldsOf(writtenType: string): JsdocTag[] {
  const { text, node } = parseType(writtenType);
  if (node?.name !== "ObjectType") return [];
  return meaningfulChildren(node).map((field) => {
    const name = textOf(field.getChild("PropertyDefinition"), text);
    const annotation = field.getChild("TypeAnnotation")?.lastChild;
    const parameters = field.getChild("ParamList");
    // A method is rewritten as a field that holds a function.
    const arrow = parameters ? `${textOf(parameters, text)} => ` : "";
    const fieldType = arrow + textOf(annotation, text);
    return { tag: "property", writtenType: fieldType, type: readType(fieldType), name, documentation: "" };
  });
}

function readType(writtenType: string): Type {
  const { text, node } = parseType(writtenType.replace(/^[?!]/, ""));
  return typeOf(node, text);
}

/** The parser reads only whole statements, so the type is wrapped in one. The node's offsets are into `text`. */
function parseType(writtenType: string): { text: string; node: SyntaxNode | null | undefined } {
  const text = `type T = ${writtenType}`;
  return { text, node: TYPESCRIPT.parse(text).topNode.firstChild?.lastChild };
}

function textOf(node: SyntaxNode | null | undefined, text: string): string {
  return node ? text.slice(node.from, node.to) : "";
}

function typeOf(node: SyntaxNode | null | undefined, text: string): Type {
  if (!node) return UNKNOWN_TYPE;
  const parts = meaningfulChildren(node).map((child) => typeOf(child, text));
  const last = parts.at(-1) ?? UNKNOWN_TYPE;
  switch (node.name) {
    case "TypeName":
      return namedType(textOf(node, text));
    case "ArrayType":
      return { name: "list", parts };
    case "TupleType":
      return { name: "tuple", parts: parts.filter((part) => part !== UNKNOWN_TYPE) };
    case "FunctionSignature":
      return functionType(last);
    case "UnionType":
      return parts.find((part) => part !== UNKNOWN_TYPE) ?? UNKNOWN_TYPE;
    case "ParenthesizedType":
    case "ReadonlyType":
    case "IndexedType":
      return last;
    case "ParameterizedType": {
      const typeArguments = meaningfulChildren(node.lastChild).map((child) => typeOf(child, text));
      if (COLLECTIONS.test(parts[0].name)) return { name: "list", parts: typeArguments };
      return DICTIONARIES.test(parts[0].name) ? { name: "dictionary", parts: typeArguments } : parts[0];
    }
    default:
      return UNKNOWN_TYPE;
  }
}
