/**
 * Infers which fields and methods the editor should offer after a dot, as in `position.`. It uses the types that are
 * declared in the user's own files and in the starter, which is the typed code that a project gives its students. An
 * `Outline` lists a file's classes, functions and variables. A `Type` is a name such as "list" with its type arguments
 * as `parts`, and a function's one part is its result.
 */

import type { Language } from "../../../guests/code.ts";
import {
  type Expression,
  functionType,
  type Member,
  namedType,
  type Outline,
  type Type,
  UNKNOWN_TYPE,
} from "./outline.ts";
import { readJavaScript } from "./read-javascript.ts";
import { readPython } from "./read-python.ts";

/**
 * Unfinished code may define a name in terms of itself, so one completion takes at most this many steps of
 * inference.
 */
const MAX_STEPS = 500;
/** Built-in functions and methods, of either language, that return one element of a collection. */
const RETURNS_AN_ELEMENT = /^(min|max|next|pop|popleft|shift|at|find|findLast)$/;
/** Built-in functions and methods that return a collection with the same type of element. */
const RETURNS_THE_ELEMENTS = /^(list|set|sorted|reversed|iter|copy|filter|slice|sort|toSorted|toReversed)$/;

/**
 * The members of whatever stands before the dot that ends at `afterDot`. `references` are other files whose types
 * count too, the nearest first. With the starter among them, code that has no types of its own is completed as well.
 */
export function membersAt(language: Language, code: string, afterDot: number, references: readonly string[]): Member[] {
  const read = (text: string): Outline => outlineOf(language, text);
  // With nothing after the dot, the parser would take the next word for the member, even a keyword on the next line.
  const own = read(`${code.slice(0, afterDot)}_${code.slice(afterDot)}`);
  const object = own.objectsOfMembers.get(afterDot);
  if (!object) return [];
  const inference = new TypeInference(own, references.map(read));
  return inference.membersOf(inference.typeOf(object));
}

export function outlineOf(language: Language, text: string): Outline {
  return language === "python" ? readPython(text) : readJavaScript(text);
}

/** Works out the types of expressions for one completion. */
class TypeInference {
  /** The outline of the file that is being edited. */
  private readonly own: Outline;
  /** That outline, followed by those of the other files. */
  private readonly all: readonly Outline[];
  /** The expressions whose types are being worked out, so that a recursive call does not lead back to its own. */
  private readonly underWay = new Set<Expression>();
  private stepsLeft = MAX_STEPS;

  constructor(own: Outline, references: readonly Outline[]) {
    this.own = own;
    this.all = [own, ...references];
  }

  membersOf({ name }: Type): Member[] {
    const declared = this.all.find(({ classes }) => classes.has(name))?.classes.get(name);
    if (!declared || !this.takeStep()) return [];
    const members = [...declared.members, ...declared.bases.flatMap((base) => this.membersOf(namedType(base)))];
    return members.filter((member, index) => members.findIndex((other) => other.name === member.name) === index);
  }

  typeOf(expression: Expression): Type {
    if (this.underWay.has(expression) || !this.takeStep()) return UNKNOWN_TYPE;
    this.underWay.add(expression);
    const type = this.typeBeforeAliases(expression);
    this.underWay.delete(expression);
    const alias = this.all.find(({ aliases }) => aliases.has(type.name))?.aliases.get(type.name);
    return alias ? this.typeOf({ kind: "typed", type: alias }) : type;
  }

  /** Counts one step, and returns false once there have been too many. */
  private takeStep(): boolean {
    this.stepsLeft--;
    return this.stepsLeft >= 0;
  }

  private typeBeforeAliases(expression: Expression): Type {
    switch (expression.kind) {
      case "typed":
        return expression.type;
      case "variable":
        return this.typeOfVariable(expression.name, expression.at);
      case "parameter":
        return this.typeOfParameter(expression.functionName, expression.index, expression.name);
      case "member":
        return this.typeOfMember(this.typeOf(expression.of), expression.name);
      case "call":
        return this.resultOf(expression.of, expression.firstArgument);
      // An element is what a loop over a collection gives, and an item is what indexing or unpacking gives.
      case "element":
        return elementOf(this.typeOf(expression.of));
      case "item": {
        const { name, parts } = this.typeOf(expression.of);
        if (name === "tuple") return parts[expression.index] ?? UNKNOWN_TYPE;
        return parts[name === "dictionary" ? 1 : 0] ?? UNKNOWN_TYPE;
      }
    }
  }

  /**
   * A variable has the type of its latest binding that has a known one, as `best = None` says nothing of what it will
   * hold.
   */
  private typeOfVariable(name: string, at: number): Type {
    const bindings = this.own.bindings.filter((each) => each.name === name && each.from <= at && at <= each.to);
    for (const { value } of bindings.sort((a, b) => b.from - a.from)) {
      const type = this.typeOf(value);
      if (type !== UNKNOWN_TYPE) return type;
    }
    if (this.all.some(({ classes }) => classes.has(name))) return functionType(namedType(name));
    const results = this.all.map(({ functions }) => functions.get(name)?.result ?? UNKNOWN_TYPE);
    const result = firstKnown(results);
    return result === UNKNOWN_TYPE ? this.typeByName(name) : functionType(result);
  }

  /** A type hint on a function of the same name in any file is the best guide, and then the arguments of its calls. */
  private typeOfParameter(functionName: string, index: number, name: string): Type {
    const hints = this.all.map(({ functions }) => functions.get(functionName)?.parameters[index]?.type ?? UNKNOWN_TYPE);
    const hint = firstKnown(hints);
    if (hint !== UNKNOWN_TYPE) return hint;
    for (const call of this.own.calls) {
      const argument = call.functionName === functionName ? call.args[index] : undefined;
      const type = argument ? this.typeOf(argument) : UNKNOWN_TYPE;
      if (type !== UNKNOWN_TYPE) return type;
    }
    return this.typeByName(name);
  }

  /** As a last guess, a name has the type of a parameter with the same name in any function. */
  private typeByName(name: string): Type {
    const parameters = this.all.flatMap(({ functions }) => [...functions.values()].flatMap((each) => each.parameters));
    return firstKnown(parameters.filter((each) => each.name === name).map(({ type }) => type));
  }

  private typeOfMember(owner: Type, name: string): Type {
    if (owner.name === "list" && RETURNS_AN_ELEMENT.test(name)) return functionType(elementOf(owner));
    if (owner.name === "list" && RETURNS_THE_ELEMENTS.test(name)) return functionType(owner);
    if (owner.name === "dictionary") {
      const value = owner.parts[1] ?? UNKNOWN_TYPE;
      if (name === "get") return functionType(value);
      if (name === "values") return functionType(listOf(value));
      if (name === "items" || name === "entries") return functionType(listOf({ name: "tuple", parts: owner.parts }));
    }
    return this.membersOf(owner).find((member) => member.name === name)?.type ?? UNKNOWN_TYPE;
  }

  private resultOf(called: Expression, firstArgument: Expression): Type {
    const type = this.typeOf(called);
    if (type.name === "function") return type.parts[0];
    if (called.kind !== "variable") return UNKNOWN_TYPE;
    // These are Python's own functions over a collection.
    const element = elementOf(this.typeOf(firstArgument));
    if (called.name === "enumerate") return listOf({ name: "tuple", parts: [UNKNOWN_TYPE, element] });
    if (called.name === "zip") return listOf({ name: "tuple", parts: [element] });
    if (RETURNS_AN_ELEMENT.test(called.name)) return element;
    return RETURNS_THE_ELEMENTS.test(called.name) ? listOf(element) : UNKNOWN_TYPE;
  }
}

function elementOf({ name, parts }: Type): Type {
  return name === "function" ? UNKNOWN_TYPE : (parts[0] ?? UNKNOWN_TYPE);
}

function listOf(element: Type): Type {
  return { name: "list", parts: [element] };
}

function firstKnown(types: readonly Type[]): Type {
  return types.find((type) => type !== UNKNOWN_TYPE) ?? UNKNOWN_TYPE;
}
