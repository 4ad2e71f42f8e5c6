/**
 * Cuts an excerpt from a student's code for a quiz: one function, with the definitions and imports that it needs, and
 * nothing else. The excerpt is both what the quiz sheet shows and what is run, so an answer cannot depend on a line of
 * the main file that the student does not see. Helpers are the student's other files.
 */
import type { SyntaxNode } from "@lezer/common";
import { dirname, join } from "pathe";
import { decodeText } from "../../../core/text.ts";
import type { GuestCode } from "../../../guests/code.ts";
import {
  type BoundAndUsedNames,
  childNodesOf,
  isComment,
  isDocstring,
  namesIn,
  nodesIn,
  type ParsedSource,
  parseSource,
  textOf,
} from "./syntax.ts";

/** A file that is longer than this is not parsed. No solution comes near it. */
const MAX_FILE_CHARACTERS = 200_000;

/** Lines of one file, with their own numbers. Comments, docstrings and blank lines are left out. */
export interface Listing {
  readonly file: string;
  readonly lines: readonly { readonly number: number; readonly text: string }[];
}

export interface Excerpt {
  /** The path of the student's main file. */
  readonly file: string;
  /** The main file, with spaces in place of all that is not needed, so that offsets and lines stay as they are. */
  readonly source: ParsedSource;
  /** The whole main file. */
  readonly whole: string;
  /** What is needed from the student's other files. */
  readonly helpers: readonly Listing[];
}

/** A statement at the top level of a file, with the names that it defines and uses. */
interface Statement extends BoundAndUsedNames {
  readonly node: SyntaxNode;
}

interface ParsedFile {
  readonly source: ParsedSource;
  readonly statements: readonly Statement[];
}

/** Cuts excerpts from one student's files, and parses each file only once. */
export class Excerpts {
  private readonly code: GuestCode;
  private readonly files = new Map<string, ParsedFile>();

  constructor(code: GuestCode) {
    this.code = code;
  }

  /** Returns null if the main file neither defines nor imports that name. */
  of(name: string): Excerpt | null {
    const { main } = this.code;
    const { source } = this.parsed(main);
    const needed = this.neededIn(main, [name]);
    if (needed.length === 0) return null;
    const helpers = this.helpersOf(main, needed, new Set([main]), [name]);
    return { file: main, source: keepingOnly(source, needed), whole: source.text, helpers };
  }

  private parsed(file: string): ParsedFile {
    const known = this.files.get(file);
    if (known) return known;
    const text = decodeText(this.code.files[file]).replace(/\r\n?/g, "\n");
    const source = parseSource(text.length > MAX_FILE_CHARACTERS ? "" : text, this.code.language);
    // An `if` or a `for` at the top level is taken to be the student's own test, such as `if __name__ == "__main__"`.
    const statements = childNodesOf(source.top)
      .filter(({ name }) => name !== "IfStatement" && name !== "ForStatement")
      .map((node) => ({ node, ...namesIn(source, node) }));
    this.files.set(file, { source, statements });
    return { source, statements };
  }

  /** The statements that define the given names, and those that these statements need in turn. */
  private neededIn(file: string, names: readonly string[]): SyntaxNode[] {
    const { statements } = this.parsed(file);
    // Python's `from util import *` may define any name, so it is always needed.
    const needed = new Set(statements.filter(({ node }) => node.name === "ImportStatement" && node.getChild("*")));
    // The loop also visits the names that are added to this set on the way.
    const wanted = new Set(names);
    for (const name of wanted) {
      for (const statement of statements.filter(({ bound }) => bound.has(name))) {
        needed.add(statement);
        if (isImport(statement.node)) continue;
        for (const other of statement.used) wanted.add(other);
      }
    }
    return statements.filter((statement) => needed.has(statement)).map(({ node }) => node);
  }

  /**
   * From each file that the `needed` statements import, this takes the definitions of the words in those statements.
   */
  private helpersOf(file: string, needed: readonly SyntaxNode[], seen: Set<string>, names: string[]): Listing[] {
    const { source } = this.parsed(file);
    const words = [...names, ...needed.flatMap((node) => textOf(source, node).match(/[\p{L}\p{N}_$]+/gu) ?? [])];
    const isRequire = (node: SyntaxNode): boolean => /^require\(/.test(textOf(source, node));
    const imports = needed.flatMap(nodesIn).filter((node) => isImport(node) || isRequire(node));
    const imported = imports.flatMap((node) => this.filesImportedBy(textOf(source, node), file));
    return imported.flatMap((helper) => {
      if (seen.has(helper)) return [];
      seen.add(helper);
      const statements = this.neededIn(helper, words);
      const listing = listingOf(helper, keepingOnly(this.parsed(helper).source, statements));
      return [listing, ...this.helpersOf(helper, statements, seen, names)].filter(({ lines }) => lines.length > 0);
    });
  }

  /** Tries every path that an import statement could mean, and returns those that the student has a file for. */
  private filesImportedBy(statement: string, importer: string): string[] {
    const { language, files } = this.code;
    let paths: string[];
    if (language === "python") {
      const [first, ...others] = statement.replace(/^\w+/, "").match(/[\w.]+/g) ?? [];
      const modules = [first, ...others, ...others.map((other) => `${first}.${other}`)];
      const stems = modules.map((module = "") => module.replaceAll(".", "/"));
      paths = stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`, `${dirname(importer)}${stem}.py`]);
    } else {
      const stem = join(dirname(importer), /["'](\..*?)["']/.exec(statement)?.[1] ?? "");
      paths = ["", ".js", ".mjs", ".cjs"].map((ending) => stem + ending);
    }
    return paths.filter((path) => Object.hasOwn(files, path));
  }
}

function isImport(node: SyntaxNode): boolean {
  return node.name === "ImportStatement" || node.name === "ImportDeclaration";
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/** Replaces all other code with spaces, so that the statements keep their offsets and line numbers. */
function keepingOnly(source: ParsedSource, statements: readonly SyntaxNode[]): ParsedSource {
  let text = "";
  for (const node of statements) {
    text += blank(source.text.slice(text.length, node.from));
    text += textOf(source, node);
  }
  return parseSource(text, source.language);
}

export function listingOf(file: string, source: ParsedSource): Listing {
  let text = "";
  for (const node of nodesIn(source.top).filter((each) => isComment(each) || isDocstring(each))) {
    if (node.from >= text.length) text += source.text.slice(text.length, node.from) + blank(textOf(source, node));
  }
  text += source.text.slice(text.length);
  const lines = text.split("\n").map((line, index) => ({ number: index + 1, text: line.trimEnd() }));
  return { file, lines: lines.filter((line) => line.text !== "") };
}

/** The main file's listing comes first. */
export function listingsOf({ file, source, helpers }: Excerpt): Listing[] {
  return [listingOf(file, source), ...helpers];
}
