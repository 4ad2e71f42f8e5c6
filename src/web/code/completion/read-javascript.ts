/**
 * Reads a JavaScript file into an `Outline` of its JSDoc types, classes, functions and variables, for the editor's code
 * completion. It walks the syntax tree of the Lezer parser, whose node names appear here as strings.
 *
 * An `Expression` keeps only what a value's type depends on, and its `of` is the expression that it is applied to. An
 * "item" is `of[index]`, an "element" is what a loop over `of` gives, and a "typed" one has a known type.
 */

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
import { fieldsOf, type Jsdoc, type JsdocTag, readJsdoc } from "./jsdoc.ts";
import {
  type Expression,
  enclosingNode,
  functionType,
  type Member,
  meaningfulChildren,
  namedType,
  Outline,
  UNKNOWN_TYPE,
  UNTYPED,
} from "./outline.ts";

const FUNCTION = /^(FunctionDeclaration|FunctionExpression|ArrowFunction|MethodDeclaration)$/;
const SCOPE = /^(Block|ForStatement)$/;
/** What a declaration can assign to: a name, or a destructuring pattern. */
const PATTERN = /^(VariableDefinition|ArrayPattern|ObjectPattern)$/;
/** Methods of an array that give each element to their callback. */
const VISITS_ELEMENTS = /^(map|flatMap|filter|forEach|find|findIndex|findLast|some|every|sort|toSorted)$/;

/** The offsets in the text between which a variable has a value. */
interface Range {
  readonly from: number;
  readonly to: number;
}

export function readJavaScript(text: string): Outline {
  const reader = new JavaScriptReader(text);
  parser.parse(text).iterate({ enter: ({ node }) => reader.visit(node) });
  return reader.outline;
}

function memberOf({ name, type, writtenType, documentation }: JsdocTag): Member {
  return { name, type, signature: writtenType, documentation };
}

class JavaScriptReader {
  readonly outline = new Outline();

  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  visit(node: SyntaxNode): void {
    if (node.name === "BlockComment") this.readTypedefs(node);
    else if (node.name === "ClassDeclaration") this.readClass(node);
    else if (FUNCTION.test(node.name)) this.readFunction(node);
    else if (node.name === "VariableDeclaration") this.readDeclaration(node);
    else if (node.name === "AssignmentExpression") this.readAssignment(node);
    else if (node.name === "ForOfSpec") this.readLoop(node);
    else if (node.name === "CallExpression") this.readCall(node);
    else if (node.name === "PropertyName" && node.parent?.name === "MemberExpression") {
      this.outline.objectsOfMembers.set(node.from, this.expressionOf(node.parent.firstChild));
    }
  }

  private textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  private nameOf(definition: SyntaxNode): string {
    return this.textOf(definition.getChild("VariableDefinition") ?? definition.getChild("PropertyDefinition"));
  }

  /** The comment above a declaration, or above the statement that holds it. */
  private jsdocOf(node: SyntaxNode): Jsdoc {
    if (node.prevSibling?.name === "BlockComment") return readJsdoc(this.textOf(node.prevSibling));
    const { parent } = node;
    const isInsideStatement =
      parent && /^(ExportDeclaration|VariableDeclaration|ExpressionStatement)$/.test(parent.name);
    return isInsideStatement ? this.jsdocOf(parent) : { documentation: "", tags: [] };
  }

  private readTypedefs(comment: SyntaxNode): void {
    let members: Member[] = [];
    let callbackName: string | undefined;
    for (const tag of readJsdoc(this.textOf(comment)).tags) {
      if (tag.tag === "typedef") {
        members = fieldsOf(tag.writtenType).map(memberOf);
        const isAlias = members.length === 0 && !/^(object)?$/i.test(tag.writtenType);
        if (isAlias) this.outline.aliases.set(tag.name, tag.type);
        else this.outline.classes.set(tag.name, { bases: [], members });
      } else if (/^prop(erty)?$/.test(tag.tag)) {
        members.push(memberOf(tag));
      } else if (tag.tag === "callback") {
        callbackName = tag.name;
      } else if (callbackName && /^returns?$/.test(tag.tag)) {
        this.outline.aliases.set(callbackName, functionType(tag.type));
      }
    }
  }

  private readClass(node: SyntaxNode): void {
    const name = this.nameOf(node);
    const bases = node.getChildren("VariableName").map((base) => this.textOf(base));
    this.outline.classes.set(name, { bases, members: [] });
    this.bind(node, "this", { kind: "typed", type: namedType(name) });
  }

  private addMember(inside: SyntaxNode, member: Member): void {
    const owner = enclosingNode(inside, /^ClassDeclaration$/);
    if (member.name !== "constructor") this.outline.classes.get(this.nameOf(owner))?.members.push(member);
  }

  private readFunction(node: SyntaxNode): void {
    const isAssigned = node.prevSibling?.name === "Equals";
    const name = isAssigned ? this.textOf(node.prevSibling?.prevSibling) : this.nameOf(node);
    const { documentation, tags } = this.jsdocOf(node);
    const result = tags.find(({ tag }) => /^returns?$/.test(tag))?.type ?? UNKNOWN_TYPE;
    const patterns = meaningfulChildren(node.getChild("ParamList")).filter((each) => PATTERN.test(each.name));
    const parameters = patterns.map((pattern) => {
      const parameter = this.textOf(pattern);
      return {
        name: parameter,
        type: tags.find((tag) => tag.tag === "param" && tag.name === parameter)?.type ?? UNKNOWN_TYPE,
      };
    });

    if (node.name === "MethodDeclaration") {
      const signature = this.textOf(node.getChild("ParamList"));
      this.addMember(node, {
        name,
        type: node.getChild("get") ? result : functionType(result),
        signature,
        documentation,
      });
    } else if (name !== "") {
      this.outline.functions.set(name, { parameters, result });
    }

    const element = this.elementGivenTo(node);
    for (const [index, { name: parameter, type }] of parameters.entries()) {
      let value: Expression = { kind: "parameter", functionName: name, index, name: parameter };
      if (type !== UNKNOWN_TYPE) value = { kind: "typed", type };
      else if (element && index === 0) value = element;
      this.bindPattern(node, patterns[index], value);
    }
  }

  /** For the callback in `list.map(callback)`, an element of the list. */
  private elementGivenTo(callback: SyntaxNode): Expression | null {
    const called = callback.parent?.name === "ArgList" ? this.expressionOf(callback.parent.prevSibling) : UNTYPED;
    return called.kind === "member" && VISITS_ELEMENTS.test(called.name) ? { kind: "element", of: called.of } : null;
  }

  private readDeclaration(node: SyntaxNode): void {
    const hint = this.jsdocOf(node).tags.find(({ tag }) => tag === "type");
    const { to } = enclosingNode(node, SCOPE);
    for (const pattern of meaningfulChildren(node).filter((each) => PATTERN.test(each.name))) {
      const value = pattern.nextSibling?.name === "Equals" ? pattern.nextSibling.nextSibling : null;
      // A function is known by its signature.
      if (value && FUNCTION.test(value.name)) continue;
      const expression: Expression = hint ? { kind: "typed", type: hint.type } : this.expressionOf(value);
      this.bindPattern({ from: (value ?? pattern).to, to }, pattern, expression);
    }
  }

  private readAssignment(node: SyntaxNode): void {
    const target = this.textOf(node.firstChild);
    if (/^this\.\w+$/.test(target)) {
      const { documentation, tags } = this.jsdocOf(node);
      const { type = UNKNOWN_TYPE, writtenType = "" } = tags.find(({ tag }) => tag === "type") ?? {};
      this.addMember(node, { name: target.replace("this.", ""), type, signature: writtenType, documentation });
    } else if (node.getChild("Equals")) {
      this.bind({ from: node.to, to: enclosingNode(node, FUNCTION).to }, target, this.expressionOf(node.lastChild));
    }
  }

  private readLoop(head: SyntaxNode): void {
    const children = meaningfulChildren(head);
    const pattern = children.find((each) => PATTERN.test(each.name));
    const range = { from: head.to, to: enclosingNode(head, SCOPE).to };
    if (pattern) this.bindPattern(range, pattern, { kind: "element", of: this.expressionOf(children.at(-1)) });
  }

  /** Records that a variable has this value within the range. */
  private bind({ from, to }: Range, name: string, value: Expression): void {
    this.outline.bindings.push({ name, value, from, to });
  }

  private bindPattern(range: Range, pattern: SyntaxNode, value: Expression): void {
    if (pattern.name === "VariableDefinition") this.bind(range, this.textOf(pattern), value);
    for (const [index, part] of meaningfulChildren(pattern).entries()) {
      if (PATTERN.test(part.name)) {
        this.bindPattern(range, part, { kind: "item", of: value, index });
      } else if (part.name === "PatternProperty" && part.lastChild) {
        this.bindPattern(range, part.lastChild, { kind: "member", of: value, name: this.textOf(part.firstChild) });
      }
    }
  }

  private readCall(node: SyntaxNode): void {
    const args = meaningfulChildren(node.getChild("ArgList")).map((each) => this.expressionOf(each));
    this.outline.calls.push({ functionName: this.textOf(node.firstChild), args });
  }

  private expressionOf(node: SyntaxNode | null | undefined): Expression {
    if (!node) return UNTYPED;
    const [first, second] = meaningfulChildren(node);
    switch (node.name) {
      case "VariableName":
      case "this":
        return { kind: "variable", name: this.textOf(node), at: node.from };
      case "ParenthesizedExpression":
        return this.expressionOf(first);
      case "NewExpression":
        return { kind: "typed", type: namedType(this.textOf(second)) };
      case "CallExpression": {
        const firstArgument = this.expressionOf(meaningfulChildren(node.getChild("ArgList"))[0]);
        return { kind: "call", of: this.expressionOf(first), firstArgument };
      }
      case "MemberExpression": {
        const of = this.expressionOf(first);
        const name = node.getChild("PropertyName");
        if (name) return { kind: "member", of, name: this.textOf(name) };
        return { kind: "item", of, index: Number(this.textOf(node.getChild("Number"))) };
      }
      default:
        return UNTYPED;
    }
  }
}
