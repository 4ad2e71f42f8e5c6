/** Reads the tags of a JSDoc comment. The types in them are TypeScript's, so that dialect's parser reads them. */
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
import { asOneParagraph, childrenOf, functionType, namedType, type Type, UNKNOWN } from "./outline.ts";

const TYPESCRIPT = parser.configure({ dialect: "ts" });
const COLLECTIONS = /^((Readonly)?(Array|Set)|Iterable)$/;
const DICTIONARIES = /^((Readonly)?Map|Record|Object)$/;

/** As in `@param {number} depth How many rounds to search.` */
export interface Tag {
  readonly tag: string;
  readonly writtenType: string;
  readonly type: Type;
  readonly name: string;
  readonly documentation: string;
}

export interface Jsdoc {
  readonly documentation: string;
  readonly tags: readonly Tag[];
}

export function readJsdoc(comment: string): Jsdoc {
  const body = comment.replace(/^\/\*+|\*\/$/g, "").replace(/^[ \t]*\*/gm, "");
  const [documentation, ...tags] = ` ${body}`.split(/\s@(?=[a-z])/).map(asOneParagraph);
  return { documentation, tags: tags.map(readTag) };
}

function readTag(text: string): Tag {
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
    if (text[index] === "}" && --depth === 0) return index + 1;
  }
  return text.length;
}

/** The fields of a type that is written in one piece, as in `{ x: number, y: number }`. */
export function fieldsOf(writtenType: string): Tag[] {
  const { text, node } = parseType(writtenType);
  if (node?.name !== "ObjectType") return [];
  return childrenOf(node).map((field) => {
    const name = textOf(field.getChild("PropertyDefinition"), text);
    const annotation = field.getChild("TypeAnnotation")?.lastChild;
    const parameters = field.getChild("ParamList");
    const fieldType = `${parameters ? `${textOf(parameters, text)} => ` : ""}${textOf(annotation, text)}`;
    return { tag: "property", writtenType: fieldType, type: readType(fieldType), name, documentation: "" };
  });
}

function readType(writtenType: string): Type {
  const { text, node } = parseType(writtenType.replace(/^[?!]/, ""));
  return typeOf(node, text);
}

function parseType(writtenType: string): { text: string; node: SyntaxNode | null | undefined } {
  const text = `type T = ${writtenType}`;
  return { text, node: TYPESCRIPT.parse(text).topNode.firstChild?.lastChild };
}

function textOf(node: SyntaxNode | null | undefined, text: string): string {
  return node ? text.slice(node.from, node.to) : "";
}

function typeOf(node: SyntaxNode | null | undefined, text: string): Type {
  if (!node) return UNKNOWN;
  const parts = childrenOf(node).map((child) => typeOf(child, text));
  const last = parts.at(-1) ?? UNKNOWN;
  switch (node.name) {
    case "TypeName":
      return namedType(textOf(node, text));
    case "ArrayType":
      return { name: "list", parts };
    case "TupleType":
      return { name: "tuple", parts: parts.filter((part) => part !== UNKNOWN) };
    case "FunctionSignature":
      return functionType(last);
    case "UnionType":
      return parts.find((part) => part !== UNKNOWN) ?? UNKNOWN;
    case "ParenthesizedType":
    case "ReadonlyType":
    case "IndexedType":
      return last;
    case "ParameterizedType": {
      const given = childrenOf(node.lastChild).map((child) => typeOf(child, text));
      if (COLLECTIONS.test(parts[0].name)) return { name: "list", parts: given };
      return DICTIONARIES.test(parts[0].name) ? { name: "dictionary", parts: given } : parts[0];
    }
    default:
      return UNKNOWN;
  }
}
