/**
 * Reads a Python file into an `Outline` of its classes, functions, type hints and variables, for the editor's code
 * completion. It walks the syntax tree of the Lezer parser, whose node names appear here as strings.
 */

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import {
  asOneParagraph,
  type Expression,
  enclosingNode,
  functionType,
  type Member,
  meaningfulChildren,
  namedType,
  Outline,
  type Parameter,
  type Type,
  UNKNOWN_TYPE,
  UNTYPED,
} from "./outline.ts";

const SCOPE = /^(FunctionDefinition|ClassDefinition|LambdaExpression)$/;
const COLLECTIONS = /^(list|(frozen)?set|deque|Sequence|Collection|Iterable|Iterator|Generator|AbstractSet)$/i;
const DICTIONARIES = /^((default)?dict|(Mutable)?Mapping)$/i;

export function readPython(text: string): Outline {
  const reader = new PythonReader(text);
  parser.parse(text).iterate({ enter: ({ node }) => reader.visit(node) });
  return reader.outline;
}

class PythonReader {
  readonly outline = new Outline();

  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  visit(node: SyntaxNode): void {
    if (node.name === "ClassDefinition") this.readClass(node);
    else if (node.name === "FunctionDefinition") this.readFunction(node);
    else if (node.name === "AssignStatement" || node.name === "NamedExpression") this.readAssignment(node);
    else if (node.name === "TypeDefinition") this.readAlias(node);
    else if (node.name === "for") this.readLoop(node);
    else if (node.name === "CallExpression") this.readCall(node);
    else if (node.name === "PropertyName") {
      // For `object.name`, the object is recorded under the offset of the name.
      this.outline.objectsOfMembers.set(node.from, this.expressionOf(node.parent?.firstChild));
    }
  }

  private textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  private nameOf(definition: SyntaxNode): string {
    return this.textOf(definition.getChild("VariableName"));
  }

  private readClass(node: SyntaxNode): void {
    const bases = meaningfulChildren(node.getChild("ArgList")).map((base) => this.typeOf(base).name);
    this.outline.classes.set(this.nameOf(node), { bases, members: [] });
  }

  private addMember(classNode: SyntaxNode, member: Member): void {
    if (!member.name.startsWith("_")) this.outline.classes.get(this.nameOf(classNode))?.members.push(member);
  }

  private readFunction(node: SyntaxNode): void {
    const name = this.nameOf(node);
    const owner = enclosingNode(node, SCOPE);
    const decorators = node.parent?.getChildren("Decorator").map((each) => this.textOf(each).trim()) ?? [];
    const parameters = this.parametersOf(node);
    const hint = node.getChild("TypeDef")?.lastChild;
    const result = this.typeOf(hint);

    if (owner.name === "ClassDefinition") {
      const self = decorators.includes("@staticmethod") ? undefined : parameters.shift();
      if (self) this.bindWithin(node, self.name, { kind: "typed", type: namedType(this.nameOf(owner)) });
      const documentation = this.docstringOf(meaningfulChildren(node.getChild("Body"))[1]);
      const parameterList = asOneParagraph(this.textOf(node.getChild("ParamList"))).replace(/^\(\s*self\b,?\s*/, "(");
      const asMethod = {
        type: functionType(result),
        signature: hint ? `${parameterList} -> ${this.textOf(hint)}` : parameterList,
      };
      const asField = { type: result, signature: this.textOf(hint) };
      this.addMember(owner, { name, documentation, ...(decorators.includes("@property") ? asField : asMethod) });
    } else {
      this.outline.functions.set(name, { parameters, result });
    }

    for (const [index, { name: parameter, type }] of parameters.entries()) {
      const unhinted: Expression = { kind: "parameter", functionName: name, index, name: parameter };
      this.bindWithin(node, parameter, type === UNKNOWN_TYPE ? unhinted : { kind: "typed", type });
    }
  }

  private parametersOf(definition: SyntaxNode): Parameter[] {
    const names = definition.getChild("ParamList")?.getChildren("VariableName") ?? [];
    const isDefaultValue = (name: SyntaxNode): boolean => name.prevSibling?.name === "AssignOp";
    return names
      .filter((name) => !isDefaultValue(name))
      .map((name) => {
        const hint = name.nextSibling?.name === "TypeDef" ? name.nextSibling.lastChild : null;
        return { name: this.textOf(name), type: this.typeOf(hint) };
      });
  }

  /** Records that a variable has this value between two offsets in the text. */
  private bindWithin({ from, to }: { from: number; to: number }, name: string, value: Expression): void {
    this.outline.bindings.push({ name, value, from, to });
  }

  private readAssignment(node: SyntaxNode): void {
    const children = meaningfulChildren(node);
    const equalsIndex = children.findIndex(({ name }) => name === "AssignOp");
    const targets = (equalsIndex < 0 ? children : children.slice(0, equalsIndex)).filter(
      ({ name }) => name !== "TypeDef",
    );
    const values = equalsIndex < 0 ? [] : children.slice(equalsIndex + 1);
    const hint = node.getChild("TypeDef")?.lastChild;
    const scope = enclosingNode(node, SCOPE);
    const name = this.textOf(targets[0]);

    const isField = scope.name === "ClassDefinition";
    if (isField || /^self\.\w+$/.test(name)) {
      const documentation = this.docstringOf(node.nextSibling) || this.commentBeside(node);
      const field = { type: this.typeOf(hint), signature: this.textOf(hint), documentation };
      this.addMember(enclosingNode(node, /^ClassDefinition$/), { name: name.replace("self.", ""), ...field });
      return;
    }
    // A capitalized name at the top level may be a type alias, as in `Path = list[Position]`.
    if (!scope.parent && /^[A-Z]/.test(name)) this.outline.aliases.set(name, this.typeOf(values[0]));

    const range = { from: node.to, to: scope.to };
    if (hint) {
      this.bindWithin(range, name, { kind: "typed", type: this.typeOf(hint) });
    } else if (targets.length !== values.length) {
      // One value is unpacked, as in `x, y = position`.
      this.bindTargets(range, targets, this.expressionOf(values[0]));
    } else {
      for (const [index, target] of targets.entries()) {
        this.bindTargets(range, [target], this.expressionOf(values[index]));
      }
    }
  }

  private readAlias(node: SyntaxNode): void {
    this.outline.aliases.set(this.nameOf(node), this.typeOf(node.lastChild));
  }

  /** A statement and a comprehension both have the children `for`, the targets, `in`, and what is looped over. */
  private readLoop(keyword: SyntaxNode): void {
    const loop = keyword.parent as SyntaxNode;
    const afterFor = meaningfulChildren(loop).filter(({ from }) => from >= keyword.to);
    const inIndex = afterFor.findIndex(({ name }) => name === "in");
    if (inIndex < 0) return;
    const range =
      loop.name === "ForStatement" ? { from: afterFor[inIndex].to, to: enclosingNode(loop, SCOPE).to } : loop;
    this.bindTargets(range, afterFor.slice(0, inIndex), {
      kind: "element",
      of: this.expressionOf(afterFor[inIndex + 1]),
    });
  }

  private bindTargets(range: { from: number; to: number }, targets: readonly SyntaxNode[], value: Expression): void {
    for (const [index, target] of targets.entries()) {
      const part: Expression = targets.length === 1 ? value : { kind: "item", of: value, index };
      if (target.name === "VariableName") this.bindWithin(range, this.textOf(target), part);
      else if (target.name === "TupleExpression") this.bindTargets(range, meaningfulChildren(target), part);
    }
  }

  private readCall(node: SyntaxNode): void {
    const args = meaningfulChildren(node.getChild("ArgList")).map((each) => this.expressionOf(each));
    this.outline.calls.push({ functionName: this.textOf(node.firstChild), args });
  }

  /**
   * Reduces an expression to what its type depends on. `of` is the expression that it is applied to, an "item" is
   * `of[index]`, and a "member" is `of.name`.
   */
  private expressionOf(node: SyntaxNode | null | undefined): Expression {
    if (!node) return UNTYPED;
    const [first, ...rest] = meaningfulChildren(node);
    switch (node.name) {
      case "VariableName":
        return { kind: "variable", name: this.textOf(node), at: node.from };
      case "ParenthesizedExpression":
      case "ConditionalExpression":
        return this.expressionOf(first);
      case "CallExpression":
        return {
          kind: "call",
          of: this.expressionOf(first),
          firstArgument: this.expressionOf(meaningfulChildren(rest[0])[0]),
        };
      case "MemberExpression": {
        const of = this.expressionOf(first);
        const subscript = node.getChild("Subscript");
        if (!subscript) return { kind: "member", of, name: this.textOf(node.lastChild) };
        if (subscript.getChild("Slice")) return of;
        return { kind: "item", of, index: Number(this.textOf(subscript.getChild("Number"))) };
      }
      default:
        return UNTYPED;
    }
  }

  /** The type that a hint names. Its `parts` are its type arguments. */
  private typeOf(hint: SyntaxNode | null | undefined): Type {
    if (!hint) return UNKNOWN_TYPE;
    if (hint.name === "VariableName") return namedType(this.textOf(hint));
    if (hint.name === "String") {
      const inner = this.textOf(hint).slice(1, -1);
      return new PythonReader(inner).typeOf(parser.parse(inner).topNode.firstChild?.firstChild);
    }
    // Of `X | None`, only X has members.
    if (hint.name === "BinaryExpression") {
      return this.typeOf(hint.firstChild?.name === "None" ? hint.lastChild : hint.firstChild);
    }
    if (hint.name !== "MemberExpression") return UNKNOWN_TYPE;

    const subscript = hint.getChild("Subscript");
    if (!subscript) return namedType(this.textOf(hint.lastChild));
    const { name } = this.typeOf(hint.firstChild);
    const written = meaningfulChildren(subscript);
    const parts = written.map((part) => this.typeOf(part));
    if (name === "Optional") return parts[0] ?? UNKNOWN_TYPE;
    if (name === "Callable") return functionType(parts[1] ?? UNKNOWN_TYPE);
    if (COLLECTIONS.test(name) || written[1]?.name === "Ellipsis") return { name: "list", parts };
    if (DICTIONARIES.test(name)) return { name: "dictionary", parts };
    return { name: name === "Tuple" ? "tuple" : name, parts };
  }

  private docstringOf(statement: SyntaxNode | null | undefined): string {
    const string = statement?.name === "ExpressionStatement" ? statement.getChild("String") : null;
    return asOneParagraph(this.textOf(string).replace(/^r?("""|'''|"|')([\s\S]*)\1$/, "$2"));
  }

  /** The comment at the end of a field's line, or else the one on the line above. */
  private commentBeside({ from, to }: SyntaxNode): string {
    const atLineEnd = /^[ \t]*#:?(.*)/.exec(this.text.slice(to));
    const above = /^[ \t]*#:?(.*)/.exec(this.text.slice(0, from).split("\n").at(-2) ?? "");
    return (atLineEnd ?? above)?.[1].trim() ?? "";
  }
}
