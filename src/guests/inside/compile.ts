/**
 * Turns a user's JavaScript or TypeScript file into a function, so that it can be run from memory, in the same way on
 * every runtime. No line moves, so a stack names the lines as their author knows them.
 */
import { type Node, type Program, parse } from "acorn";
import { ancestor } from "acorn-walk";
import { transform } from "sucrase";
import * as v from "valibot";
import { GuestFault } from "../fault.ts";
import { type Edit, type Import, type ModuleSyntax, readModuleSyntax } from "./module-syntax.ts";

/**
 * What a compiled file is called with, in this order. After CommonJS's five come the stand-ins for a static import,
 * `export`, `import()` and `import.meta`, and the function that throws once the code has passed a limit.
 */
const PARAMETERS =
  "exports, require, module, __filename, __dirname, __imported, __export, __import, __importMeta, __checkLimits";
/** How Sucrase writes an import. It is renamed, because a module may have a `require` of its own. */
const COMPILED_IMPORT = /\brequire\((["'])(.*?)\1\);/g;
const PARSE_ERROR = v.object({ message: v.string(), loc: v.object({ line: v.number() }) });

/** The lines that a loop spans in its file. */
export interface Loop {
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface Compiled {
  /**
   * An expression whose value is the function. For a module, the function returns a generator with two steps. The first
   * only declares the exports, so that a circular import finds the module's functions. The second runs the module.
   */
  readonly source: string;
  readonly isModule: boolean;
  /** What must be loaded before the function is called. */
  readonly imports: readonly Import[];
  /** The loops that check the limits, outermost first. */
  readonly loops: readonly Loop[];
}

/**
 * With `guardsLoops`, every round of a loop checks the limits, so that an endless loop throws from its own line. A
 * thread that is stopped from outside cannot say where it was.
 */
export function compile(text: string, file: string, guardsLoops: boolean): Compiled {
  const withoutHashbang = text.replace(/^#!.*/, "");
  const { source, tree } = parseFile(withoutHashbang, file);
  const syntax = readModuleSyntax(source, tree);
  const { edits, imports } = syntax;
  const loops: Loop[] = [];
  let awaitsAtTop = false;

  function insert(at: number, inserted: string): void {
    edits.push({ start: at, end: at, text: inserted });
  }
  function noteAwait(_node: Node, _state: unknown, ancestors: Node[]): void {
    awaitsAtTop ||= !ancestors.some(({ type }) => type.includes("Function"));
  }
  function guard(loop: Node & { body: Node; await?: boolean }, state: unknown, ancestors: Node[]): void {
    if (loop.await) noteAwait(loop, state, ancestors);
    if (!guardsLoops) return;
    insert(loop.body.start, `{__checkLimits(${loops.length});`);
    insert(loop.body.end, "}");
    loops.push({ firstLine: loop.loc?.start.line ?? 0, lastLine: loop.loc?.end.line ?? 0 });
  }
  ancestor(tree, {
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
    WhileStatement: guard,
    DoWhileStatement: guard,
    AwaitExpression: noteAwait,
    ImportExpression: ({ start }) => edits.push({ start, end: start + "import".length, text: "__import" }),
    MetaProperty({ meta, start, end }) {
      if (meta.name === "import") edits.push({ start, end, text: "__importMeta" });
    },
  });

  const hasExports = tree.body.some(({ type }) => type.startsWith("Export"));
  const isModule = /\.m[jt]s$/i.test(file) || hasExports || imports.length > 0;
  const body = applyEdits(source, edits);
  // As in Node, a file that uses `export` sees no `module`. Code that also runs as CommonJS checks for that.
  const hideCommonJs = hasExports ? "module = exports = undefined;" : "";
  // The inner function lets the file declare names, such as __dirname, that the outer one has as parameters.
  const inner = isModule ? moduleGenerator(body, syntax) : `() => {${body}\n}`;
  const wrapped = `(function (${PARAMETERS}) { ${hideCommonJs} return (${awaitsAtTop ? "async " : ""}${inner})(); })`;
  return { source: wrapped, isModule, imports, loops: loops.sort((a, b) => a.firstLine - b.firstLine) };
}

/** The source of a generator function that declares a module's exports, pauses, and then runs its body. */
function moduleGenerator(body: string, { exportedVariables, importStatements, imports }: ModuleSyntax): string {
  const getters = [...exportedVariables].map(([name, local]) => `__export(${JSON.stringify(name)}, () => ${local});`);
  const statements = `"use strict";${getters.join("")}yield;${importStatements.join("")}${body}`;
  const compiled = importStatements.length > 0 ? rewriteImports(statements, imports) : statements;
  return `function* () {${compiled}\n}`;
}

function rewriteImports(body: string, imports: readonly Import[]): string {
  const { code } = transform(body, { transforms: ["imports"], disableESTransforms: true, keepUnusedImports: true });
  const isImported = (name: string): boolean => imports.some((each) => each.name === name);
  return code.replace(COMPILED_IMPORT, (whole, _quote, name) =>
    isImported(name) ? whole.replace("require(", "__imported(") : whole,
  );
}

function parseFile(text: string, file: string): { source: string; tree: Program } {
  try {
    const isTyped = /\.[cm]?ts$/i.test(file);
    const source = isTyped ? transform(text, { transforms: ["typescript"], disableESTransforms: true }).code : text;
    const sourceType = /\.cjs$/i.test(file) ? "commonjs" : "module";
    return { source, tree: parse(source, { ecmaVersion: "latest", sourceType, locations: true }) };
  } catch (error) {
    if (!v.is(PARSE_ERROR, error)) throw error;
    const detail = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    throw new GuestFault({ code: "threw", detail, stack: [{ file, line: error.loc.line }] });
  }
}

function applyEdits(source: string, edits: readonly Edit[]): string {
  const inOrder = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  let result = "";
  let copiedTo = 0;
  for (const { start, end, text } of inOrder) {
    result += source.slice(copiedTo, start) + text;
    copiedTo = end;
  }
  return result + source.slice(copiedTo);
}
