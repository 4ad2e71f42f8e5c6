/**
 * Rewrites the `export` statements of a user's module as plain declarations, and lists what they export. Sucrase, which
 * rewrites the imports, would lose `B` in `export const A = 1, B = 2`.
 */
import type { Declaration, Identifier, Literal, Node, Pattern, Program } from "acorn";

/** Replaces the text from `start` up to `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The variable that holds a default export which has no name of its own. */
const DEFAULT_VARIABLE = "__default";
const EXPORT_KEYWORDS = /^export(\s+default)?/;

/** `variables` has the variable behind each exported name. A re-export from another file is left as it is. */
export function rewriteExports(source: string, tree: Program): { edits: Edit[]; variables: Map<string, string> } {
  const edits: Edit[] = [];
  const variables = new Map<string, string>();

  /** Keeps the line breaks of what it replaces, so that no line moves. */
  function replace(start: number, end: number, text: string): void {
    edits.push({ start, end, text: text + source.slice(start, end).replace(/[^\r\n]/g, "") });
  }
  function replaceKeywords({ start, end }: Node, text: string): void {
    const [keywords = ""] = EXPORT_KEYWORDS.exec(source.slice(start, end)) ?? [];
    replace(start, start + keywords.length, text);
  }

  for (const statement of tree.body) {
    if (statement.type === "ExportDefaultDeclaration") {
      const { declaration } = statement;
      const isDeclaration = declaration.type === "FunctionDeclaration" || declaration.type === "ClassDeclaration";
      const ownName = isDeclaration ? declaration.id?.name : undefined;
      variables.set("default", ownName ?? DEFAULT_VARIABLE);
      replaceKeywords(statement, ownName ? "" : `const ${DEFAULT_VARIABLE} =`);
      replace(statement.end, statement.end, ";");
    } else if (statement.type === "ExportNamedDeclaration" && statement.declaration) {
      for (const name of namesDeclaredBy(statement.declaration)) variables.set(name, name);
      replaceKeywords(statement, "");
    } else if (statement.type === "ExportNamedDeclaration" && !statement.source) {
      for (const { exported, local } of statement.specifiers) variables.set(nameOf(exported), nameOf(local));
      replace(statement.start, statement.end, ";");
    }
  }
  return { edits, variables };
}

/** An imported or exported name may be written in quotes. */
function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

function namesDeclaredBy(declaration: Declaration): string[] {
  if (declaration.type !== "VariableDeclaration") return [declaration.id.name];
  return declaration.declarations.flatMap(({ id }) => namesIn(id));
}

/** The variables in the left side of a declaration, such as `a` and `b` in `{ a, list: [b = 1] }`. */
function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}
