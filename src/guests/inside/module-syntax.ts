/**
 * Takes the `import` and `export` statements out of a user's module, and lists what they say. Sucrase, which later
 * rewrites the uses of imported names, would neither move imports to the top nor keep `B` in `export let A = 1, B = 2`.
 */
import type { Declaration, Identifier, ImportDeclaration, Literal, Node, Pattern, Program } from "acorn";

/** Replaces the text from `start` up to `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A module that must be loaded first, with the line that asks for it. */
export interface Import {
  readonly name: string;
  readonly line: number;
  /**
   * What the importing file re-exports from it. `export *` gives "all". Any other form gives pairs of names, in which
   * an imported name of null stands for the whole module, as in `export * as shapes`.
   */
  readonly reexports?: "all" | readonly (readonly [exported: string, imported: string | null])[];
}

export interface ModuleSyntax {
  /** These remove the statements, and leave any declarations that were in them. */
  readonly edits: Edit[];
  readonly imports: Import[];
  /** The `import` statements that declare names, each on one line. */
  readonly importStatements: string[];
  /** The variable behind each exported name. */
  readonly exportedVariables: Map<string, string>;
}

/** The variable that holds a default export which has no name of its own. */
const DEFAULT_VARIABLE = "__default";
/** Comments may stand between the two words. */
const EXPORT_DEFAULT = /^export(\s|\/\*[\s\S]*?\*\/|\/\/.*)*default/;

export function readModuleSyntax(source: string, tree: Program): ModuleSyntax {
  const syntax: ModuleSyntax = { edits: [], imports: [], importStatements: [], exportedVariables: new Map() };
  const { exportedVariables } = syntax;

  /** Keeps the line breaks of what it replaces, so that no line moves. */
  function replace(start: number, end: number, text: string): void {
    syntax.edits.push({ start, end, text: text + source.slice(start, end).replace(/[^\r\n]/g, "") });
  }
  function takeOut(statement: Node, from?: Literal | null, reexports?: Import["reexports"]): void {
    replace(statement.start, statement.end, ";");
    if (from) syntax.imports.push({ name: String(from.value), line: statement.loc?.start.line ?? 0, reexports });
  }

  for (const statement of tree.body) {
    const { start, end } = statement;
    if (statement.type === "ImportDeclaration") {
      syntax.importStatements.push(...onePerName(statement, source));
      takeOut(statement, statement.source);
    } else if (statement.type === "ExportAllDeclaration") {
      takeOut(statement, statement.source, statement.exported ? [[nameOf(statement.exported), null]] : "all");
    } else if (statement.type === "ExportDefaultDeclaration") {
      const { declaration } = statement;
      const isDeclaration = declaration.type === "FunctionDeclaration" || declaration.type === "ClassDeclaration";
      const ownName = isDeclaration ? declaration.id?.name : undefined;
      exportedVariables.set("default", ownName ?? DEFAULT_VARIABLE);
      const [keywords = ""] = EXPORT_DEFAULT.exec(source.slice(start, declaration.start)) ?? [];
      replace(start, start + keywords.length, ownName ? "" : `const ${DEFAULT_VARIABLE} =`);
      replace(end, end, ";");
    } else if (statement.type === "ExportNamedDeclaration" && statement.declaration) {
      for (const name of namesDeclaredBy(statement.declaration)) exportedVariables.set(name, name);
      replace(start, start + "export".length, "");
    } else if (statement.type === "ExportNamedDeclaration") {
      const pairs = statement.specifiers.map(({ exported, local }) => [nameOf(exported), nameOf(local)] as const);
      if (!statement.source) for (const [name, variable] of pairs) exportedVariables.set(name, variable);
      takeOut(statement, statement.source, pairs);
    }
  }
  return syntax;
}

function onePerName({ specifiers, source: from }: ImportDeclaration, source: string): string[] {
  return specifiers.map(({ type, start, end }) => {
    const text = source.slice(start, end).replace(/\s+/g, " ");
    return `import ${type === "ImportSpecifier" ? `{${text}}` : text} from ${from.raw};`;
  });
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
