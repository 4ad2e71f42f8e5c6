/** Loads a user's JavaScript, with the files that it imports, and finds its lines in an error's stack. */
import { dirname, isAbsolute, relative, resolve } from "pathe";
import { decodeText } from "../../core/text.ts";
import { GuestFault, type StackFrame } from "../fault.ts";
import { type Compiled, compile } from "./compile.ts";
import type { Import } from "./module-syntax.ts";

/** What is added to an imported name, in this order, to find its file. */
const IMPORT_SUFFIXES = ["", ".js", ".mjs", ".ts", ".mts", ".cjs", ".json", "/index.js", "/index.mjs", "/index.ts"];
/** Deno writes ", <anonymous>" after the name of a script that was evaluated. */
const STACK_LINE = /^(.*?)(?:, <anonymous>)?:(\d+):\d+\)?$/;

export type Exports = Record<string, unknown>;

/** Where the files are, and how a runtime runs them. An `importer` is the path of the file that asks for a module. */
export interface ModuleSource {
  /** The folder from which paths are given and reported. Without it, paths are absolute. */
  readonly root?: string;
  /** Undefined if there is no such file. */
  read(path: string): Uint8Array | undefined;
  /** Returns an expression's value, and the name that its lines have in a stack. */
  evaluate(source: string, path: string): { readonly value: unknown; readonly scriptName: string };
  /** Gives a module that is named without a path, such as "node:fs", or undefined if there is none. */
  requirePackage(name: string, importer: string): unknown;
  /** The same for `import`, where a runtime has packages that can only be loaded with a promise. */
  importPackage?(name: string, importer: string): Promise<unknown>;
  /**
   * Makes a guard against endless loops, which every round of a file's loops calls with the loop's number. Without
   * this, loops are not guarded.
   */
  createLoopGuard?(): (loop: number) => void;
}

interface Module {
  exports: unknown;
}

/** A file that has been compiled. Each of its imports must be loaded and linked before it is run. */
interface PreparedFile {
  readonly module: Module;
  readonly imports: readonly Import[];
  link(asked: Import, exported: unknown): void;
  run(): unknown;
}

export class ModuleLoader {
  private readonly source: ModuleSource;
  private readonly modules = new Map<string, Module>();
  /** By the name that a script has in a stack. */
  private readonly scripts = new Map<string, { file: string; loops: Compiled["loops"] }>();

  constructor(source: ModuleSource) {
    this.source = source;
  }

  /** Runs a file, once. What a CommonJS file exports is also its default export. */
  async import(path: string): Promise<Exports> {
    return asNamespace(await this.importFile(resolve(this.source.root ?? "/", path)));
  }

  /** Runs a text as if it were the file at `path`, anew each time. */
  async importVariant(path: string, text: string): Promise<Exports> {
    return asNamespace(await this.runFile(resolve(this.source.root ?? "/", path), text));
  }

  /** The calls in the user's files on an error's stack, innermost first. */
  framesOf(thrown: unknown): StackFrame[] {
    if (!(thrown instanceof Error)) return [];
    return String(thrown.stack)
      .split("\n")
      .flatMap((text) => {
        const [, before = "", line] = STACK_LINE.exec(text) ?? [];
        const script = [...this.scripts].find(([name]) => before.endsWith(name));
        return script ? { file: script[1].file, line: Number(line) } : [];
      });
  }

  /** The first lines of the loops that some calls stand in, outermost first. */
  loopsAround(frames: readonly StackFrame[]): number[] {
    const lines = frames.toReversed().flatMap(({ file, line }) => {
      const loops = [...this.scripts.values()].find((script) => script.file === file)?.loops ?? [];
      return loops.filter((loop) => loop.firstLine <= line && line <= loop.lastLine).map((loop) => loop.firstLine);
    });
    return [...new Set(lines)];
  }

  private async importFile(path: string): Promise<unknown> {
    const known = this.modules.get(path);
    return known ? known.exports : this.runFile(path);
  }

  private async runFile(path: string, text?: string): Promise<unknown> {
    const { module, imports, link, run } = this.prepare(path, text);
    for (const asked of imports) link(asked, await this.importByName(asked.name, path, asked.line));
    await run();
    return module.exports;
  }

  private async importByName(name: string, importer: string, line?: number): Promise<unknown> {
    const { importPackage, requirePackage } = this.source;
    const path = this.find(name, importer);
    if (path) return this.importFile(path);
    const found = await (importPackage ?? requirePackage)(name, importer);
    if (found !== undefined) return found;
    const place = line === undefined ? {} : { stack: [{ file: this.shownPath(importer), line }] };
    throw new GuestFault({ code: "no-module", detail: name, ...place });
  }

  private require(name: string, importer: string): unknown {
    const path = this.find(name, importer);
    if (!path) {
      const found = this.source.requirePackage(name, importer);
      if (found === undefined) throw new GuestFault({ code: "no-module", detail: name });
      return found;
    }
    if (!this.modules.has(path)) {
      const { imports, link, run } = this.prepare(path);
      for (const asked of imports) link(asked, this.require(asked.name, path));
      run();
    }
    return this.modules.get(path)?.exports;
  }

  /** The file that a name stands for. As in TypeScript, "./a.js" may also mean "./a.ts". */
  private find(name: string, importer: string): string | undefined {
    if (!name.startsWith(".") && !isAbsolute(name)) return undefined;
    const path = resolve(dirname(importer), name);
    const candidates = [...IMPORT_SUFFIXES.map((suffix) => path + suffix), path.replace(/js$/, "ts")];
    return candidates.find((candidate) => this.source.read(candidate) !== undefined);
  }

  /** Notes a file as loaded before it runs, so that files which import each other do not go round for ever. */
  private prepare(path: string, text = decodeText(this.source.read(path) ?? new Uint8Array())): PreparedFile {
    const file = this.shownPath(path);
    const module: Module = { exports: {} };
    if (/\.json$/i.test(path)) {
      module.exports = parseJsonFile(text, file);
      this.modules.set(path, module);
      return { module, imports: [], link() {}, run() {} };
    }

    const guard = this.source.createLoopGuard?.();
    const { source, isModule, imports, loops } = compile(text, file, guard !== undefined);
    const { value, scriptName } = this.source.evaluate(source, path);
    if (isModule) Object.defineProperty(module.exports, "__esModule", { value: true });
    this.modules.set(path, module);
    this.scripts.set(scriptName, { file, loops });

    const folder = dirname(path);
    const require = (name: string): unknown => this.require(name, path);
    const importLater = (name: unknown): Promise<Exports> => this.importByName(String(name), path).then(asNamespace);
    const linked = new Map<string, unknown>();
    const imported = (name: string): unknown => linked.get(name);
    const exports = module.exports as Exports;
    const exportName = (name: string, get: () => unknown): void => defineExport(exports, name, get);
    const meta = { url: fileUrlOf(path), filename: path, dirname: folder };
    const parameters = [exports, require, module, path, folder, imported, exportName, importLater, meta, guard];
    const call = (): unknown => Reflect.apply(value as () => unknown, exports, parameters);
    function link({ name, reexports }: Import, exported: unknown): void {
      linked.set(name, exported);
      if (reexports) reexport(exports, asNamespace(exported), reexports);
    }
    if (!isModule) return { module, imports, link, run: call };
    const steps = call() as Generator;
    steps.next();
    return { module, imports, link, run: () => steps.next() };
  }

  private shownPath(path: string): string {
    return this.source.root ? relative(this.source.root, path) : path;
  }
}

function asNamespace(exported: unknown): Exports {
  const isModule = typeof exported === "object" && exported !== null && "__esModule" in exported;
  return isModule ? (exported as Exports) : { ...(exported as Exports), default: exported };
}

/** An export is a getter, so that an importer always sees the variable's present value. */
function defineExport(exports: Exports, name: string, get: () => unknown): void {
  Object.defineProperty(exports, name, { get, enumerable: true, configurable: true });
}

function reexport(exports: Exports, from: Exports, reexports: NonNullable<Import["reexports"]>): void {
  if (reexports !== "all") {
    for (const [name, original] of reexports) {
      defineExport(exports, name, () => (original === null ? from : from[original]));
    }
    return;
  }
  // `export *` leaves out the default export, and any name that the file exports already.
  for (const name of Object.keys(from)) {
    if (name !== "default" && !Object.hasOwn(exports, name)) defineExport(exports, name, () => from[name]);
  }
}

/** JavaScript's own error would not name the file, and each engine words it differently. */
function parseJsonFile(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new SyntaxError(`${file} is not valid JSON`);
  }
}

export function fileUrlOf(absolutePath: string): string {
  // A Windows drive keeps its colon.
  const parts = absolutePath.split("/").map((part) => encodeURIComponent(part).replaceAll("%3A", ":"));
  return `file://${absolutePath.startsWith("/") ? "" : "/"}${parts.join("/")}`;
}
