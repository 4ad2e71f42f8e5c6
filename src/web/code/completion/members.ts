/** Works out what may follow the dot in `position.`, from the types that a starter and the user's own files declare. */
import type { Language } from "../../../guests/code.ts";
import { type Expression, functionType, type Member, namedType, type Outline, type Type, UNKNOWN } from "./outline.ts";
import { readJavaScript } from "./read-javascript.ts";
import { readPython } from "./read-python.ts";

/** Code that is half typed may define a name by itself, so one completion follows at most this many links. */
const MAX_STEPS = 500;
const RETURNS_AN_ELEMENT = /^(min|max|next|pop|popleft|shift|at|find|findLast)$/;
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
  const inference = new Inference(own, references.map(read));
  return inference.membersOf(inference.typeOf(object));
}

export function outlineOf(language: Language, text: string): Outline {
  return language === "python" ? readPython(text) : readJavaScript(text);
}

/** Works out the types of expressions for one completion. */
class Inference {
  private readonly own: Outline;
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
    if (!declared || --this.stepsLeft < 0) return [];
    const members = [...declared.members, ...declared.bases.flatMap((base) => this.membersOf(namedType(base)))];
    return members.filter((member, index) => members.findIndex((other) => other.name === member.name) === index);
  }

  typeOf(expression: Expression): Type {
    if (this.underWay.has(expression) || --this.stepsLeft < 0) return UNKNOWN;
    this.underWay.add(expression);
    const type = this.writtenTypeOf(expression);
    this.underWay.delete(expression);
    const alias = this.all.find(({ aliases }) => aliases.has(type.name))?.aliases.get(type.name);
    return alias ? this.typeOf({ kind: "typed", type: alias }) : type;
  }

  private writtenTypeOf(expression: Expression): Type {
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
      case "element":
        return elementOf(this.typeOf(expression.of));
      case "item": {
        const { name, parts } = this.typeOf(expression.of);
        if (name === "tuple") return parts[expression.index] ?? UNKNOWN;
        return parts[name === "dictionary" ? 1 : 0] ?? UNKNOWN;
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
      if (type !== UNKNOWN) return type;
    }
    if (this.all.some(({ classes }) => classes.has(name))) return functionType(namedType(name));
    const results = this.all.map(({ functions }) => functions.get(name)?.result ?? UNKNOWN);
    const result = firstKnown(results);
    return result === UNKNOWN ? this.typeByName(name) : functionType(result);
  }

  /** The starter's own hint is the best guide, and then what the function is called with. */
  private typeOfParameter(functionName: string, index: number, name: string): Type {
    const hints = this.all.map(({ functions }) => functions.get(functionName)?.parameters[index]?.type ?? UNKNOWN);
    const hint = firstKnown(hints);
    if (hint !== UNKNOWN) return hint;
    for (const call of this.own.calls) {
      const given = call.functionName === functionName ? call.given[index] : undefined;
      const type = given ? this.typeOf(given) : UNKNOWN;
      if (type !== UNKNOWN) return type;
    }
    return this.typeByName(name);
  }

  /** As a last guess, a name means what it means in another function. */
  private typeByName(name: string): Type {
    const parameters = this.all.flatMap(({ functions }) => [...functions.values()].flatMap((each) => each.parameters));
    return firstKnown(parameters.filter((each) => each.name === name).map(({ type }) => type));
  }

  private typeOfMember(owner: Type, name: string): Type {
    if (owner.name === "list" && RETURNS_AN_ELEMENT.test(name)) return functionType(elementOf(owner));
    if (owner.name === "list" && RETURNS_THE_ELEMENTS.test(name)) return functionType(owner);
    if (owner.name === "dictionary") {
      const value = owner.parts[1] ?? UNKNOWN;
      if (name === "get") return functionType(value);
      if (name === "values") return functionType(listOf(value));
      if (name === "items" || name === "entries") return functionType(listOf({ name: "tuple", parts: owner.parts }));
    }
    return this.membersOf(owner).find((member) => member.name === name)?.type ?? UNKNOWN;
  }

  private resultOf(called: Expression, firstArgument: Expression): Type {
    const type = this.typeOf(called);
    if (type.name === "function") return type.parts[0];
    if (called.kind !== "variable") return UNKNOWN;
    // These are Python's own functions over a collection.
    const element = elementOf(this.typeOf(firstArgument));
    if (called.name === "enumerate") return listOf({ name: "tuple", parts: [UNKNOWN, element] });
    if (called.name === "zip") return listOf({ name: "tuple", parts: [element] });
    if (RETURNS_AN_ELEMENT.test(called.name)) return element;
    return RETURNS_THE_ELEMENTS.test(called.name) ? listOf(element) : UNKNOWN;
  }
}

function elementOf({ name, parts }: Type): Type {
  return name === "function" ? UNKNOWN : (parts[0] ?? UNKNOWN);
}

function listOf(element: Type): Type {
  return { name: "list", parts: [element] };
}

function firstKnown(types: readonly Type[]): Type {
  return types.find((type) => type !== UNKNOWN) ?? UNKNOWN;
}
