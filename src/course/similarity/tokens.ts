/**
 * Splits a student's Python or JavaScript into tokens, for the search for copied work. It keeps only what a quick
 * disguise leaves alone, and drops layout, comments, imports, printing, type hints, the words in strings and optional
 * punctuation. Names are marked as such, so that fingerprints.ts can ignore renaming.
 */
import type { SyntaxNodeRef } from "@lezer/common";
import { parser as javaScriptParser } from "@lezer/javascript";
import { parser as pythonParser } from "@lezer/python";
import type { Language } from "../../guests/code.ts";

export interface Token {
  /** A property's name starts with a dot, so that it differs from a variable of the same name. */
  readonly text: string;
  readonly isName: boolean;
  /** Where the token starts in the source. */
  readonly offset: number;
}

const PARSERS = { python: pythonParser, js: javaScriptParser };

// These sets hold the names that the Lezer parser gives to nodes, in its Python and JavaScript grammars.
const DROPPED = new Set([
  ...["Comment", "LineComment", "BlockComment", "ImportStatement", "ImportDeclaration", "ExportGroup", "export"],
  ...["TypeDef", "PassStatement", "let", "const", "var", "(", ")", "{", "}", ",", ";", ":", ".", "?."],
]);
const STRINGS = new Set(["String", "FormatString", "ContinuedString", "TemplateString"]);
const VARIABLES = new Set(["VariableName", "VariableDefinition"]);
const PROPERTIES = new Set(["PropertyName", "PropertyDefinition", "PrivatePropertyName", "PrivatePropertyDefinition"]);
/** Each of these gives a token of its own, in place of the brackets that are dropped. */
const BRACKETED = new Set(["ArgList", "ObjectExpression", "ObjectPattern", "DictionaryExpression", "SetExpression"]);
/** Each of these ends with a token of its own, in place of a closing brace or the end of an indent. */
const COMPOUND = new Set(["IfStatement", "ForStatement", "WhileStatement"]);
/** The parts of a file or a class that can be put in any order. */
const DEFINITIONS = new Set(["FunctionDefinition", "FunctionDeclaration", "MethodDeclaration"]);

const PRINTING_OR_DOCSTRING = /^(?:print\s*\(|console\s*\.|[rRuU]?["'])/;

/**
 * Returns the tokens in runs, one for each function or top-level statement. No run crosses the edge of a function, so
 * the order of the functions does not matter.
 */
export function tokenRunsOf(source: string, language: Language): Token[][] {
  const runs: Token[][] = [[]];
  let depth = 0;
  const add = (text: string, offset: number, isName = false): void => {
    runs[runs.length - 1].push({ text, isName, offset });
  };

  /** Returns whether to go on into the node's children. */
  function enter({ name, from, to, type, node }: SyntaxNodeRef): boolean {
    if (DROPPED.has(name)) return false;
    if (name === "ExpressionStatement" && PRINTING_OR_DOCSTRING.test(source.slice(from, from + 20))) return false;
    if (STRINGS.has(name)) {
      add('""', from);
      return false;
    }
    if (node.firstChild || type.isTop) {
      if (depth === 1 || DEFINITIONS.has(name)) runs.push([]);
      if (BRACKETED.has(name)) add(name, from);
      depth++;
      return true;
    }
    // A number is written in one standard way, and === and !== count as == and !=.
    const text = source.slice(from, to);
    if (VARIABLES.has(name)) add(text, from, true);
    else if (PROPERTIES.has(name)) add(`.${text}`, from, true);
    else if (name === "Number") add(String(Number(text.replaceAll("_", ""))), from);
    else if (name !== "ParamList" && !type.isError) add(text.replace(/^([=!]=)=$/, "$1"), from);
    return false;
  }

  function leave({ name, from }: SyntaxNodeRef): void {
    depth--;
    if (COMPOUND.has(name)) add("end", runs[runs.length - 1].at(-1)?.offset ?? from);
    if (DEFINITIONS.has(name)) runs.push([]);
  }

  PARSERS[language].parse(source).iterate({ enter, leave });
  return runs.filter((run) => run.length > 0);
}
