/** Finding each entry and its name, however a class was handed over. */
import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { BOT_NAMES } from "../../bots/bot.ts";
import { InputError } from "../../core/errors.ts";
import { isZip } from "../../course/homework/hand-ins.ts";
import { expand } from "../class-files.ts";
import { failedTo } from "../files.ts";
import { plain } from "../output.ts";
import { siteNameIn } from "../projects/submissions.ts";
import { type Item, itemAt } from "./tree.ts";

const CODE = /\.(py|[cm]?[jt]s)$/i;
const MAIN = /^bot\.(py|[cm]?[jt]s)$/i;

/** Where a bot's code is: the file to load, and the items that come with it, that file among them. */
export interface Code {
  readonly main: Item;
  readonly items: readonly Item[];
}

export interface Found {
  readonly name: string;
  readonly path: string;
  /** A built-in bot's name, an entry's code, or why an entry has none that can be used. */
  readonly source: string | Code | InputError;
}

/** Each path is one entry, a class of them, a pattern or the name of a built-in bot. */
export async function entriesAt(patterns: readonly string[]): Promise<Found[]> {
  const paths = (await Promise.all(patterns.map(expand))).flat();
  const hasCompany = paths.filter((path) => existsSync(path)).length > 1;
  const found = new Map<string, Found>();
  for (const path of paths) {
    const builtIn = existsSync(path) ? undefined : BOT_NAMES.find((name) => name === path.toLowerCase());
    if (!builtIn) await stat(path).catch(failedTo("read", path));
    // However its name was typed, a built-in bot is one entry.
    const here = builtIn
      ? [{ name: builtIn, path: `built-in:${builtIn}`, source: builtIn }]
      : await entriesIn(await itemAt(path), hasCompany);
    for (const entry of here) found.set(resolve(entry.path), entry);
  }
  return [...found.values()];
}

/** Namesakes go by the ends of their paths too, which are the same wherever the class is kept. */
export function withOwnNames<Named extends Found>(all: readonly Named[]): Named[] {
  const endOf = ({ path, source }: Found, parts: number): string =>
    typeof source === "string" ? "built in" : resolve(path).split(sep).slice(-parts).join("/");
  return all.map((entry) => {
    const namesakes = all.filter(({ name }) => name === entry.name);
    if (namesakes.length === 1) return entry;
    let parts = 1;
    while (new Set(namesakes.map((each) => endOf(each, parts))).size < namesakes.length) parts++;
    return { ...entry, name: `${entry.name} (${endOf(entry, parts)})` };
  });
}

async function entriesIn(item: Item, hasCompany: boolean): Promise<Found[]> {
  // On its own, a zip that cannot be opened is the whole class. In company it is one student's.
  const inside = await item.inside?.().catch((error: unknown) => {
    if (hasCompany) return undefined;
    throw error instanceof InputError && isZip(item.name)
      ? new InputError(error.code, plain(`${item.path}: ${error.message}`))
      : error;
  });
  if (!inside || inside.some(isMain)) return entryOf(item);
  const candidates = inside.filter((each) => each.inside || isCode(each));
  const found: Found[] = [];
  // A zip of a class often holds one folder, and the class is in that.
  if (candidates.length === 1) found.push(...(await entriesIn(candidates[0], true)));
  else for (const each of candidates) found.push(...(await entryOf(each)));
  const isOneStudents = found.length === 1 && (hasCompany || isZip(item.name));
  if (candidates.length === 0 && hasCompany) return entryOf(item);
  if (!isOneStudents) for (const each of inside) if (!candidates.includes(each)) leaveOut(each);
  return isOneStudents ? [{ ...found[0], name: nameOf(item), path: item.path }] : found;
}

/** None, with a warning, if there is no code in it. */
async function entryOf(item: Item): Promise<Found[]> {
  const source = await codeIn(item).catch((error) => (error instanceof InputError ? error : Promise.reject(error)));
  if (source) return [{ name: nameOf(item), path: item.path, source }];
  leaveOut(item);
  return [];
}

function leaveOut({ path, inside }: Item): void {
  console.error(
    plain(`Warning: ${path} is left out, as it ${inside ? "has no" : "is not a"} .py, .js, .mjs or .ts file.`),
  );
}

/** The bot.py or the like that is nearest to the top or, failing that, the only file of code. */
async function codeIn(item: Item): Promise<Code | null> {
  if (!item.inside) return isCode(item) ? { main: item, items: [item] } : null;
  const others: Code[] = [];
  for (let level = [item]; level.length > 0; ) {
    const folders = await Promise.all(level.map(async (folder) => (await folder.inside?.()) ?? []));
    const code = folders.flatMap((items) => items.filter(isCode).map((main) => ({ main, items })));
    const mains = code.filter(({ main }) => isMain(main));
    if (mains.length > 0) return theOnly(item, mains, "It is not clear which file counts");
    others.push(...code);
    level = folders.flat().filter(({ inside, isLink }) => inside && !isLink);
  }
  return others.length > 0 ? theOnly(item, others, "There is no bot.py or bot.mjs to say which file counts") : null;
}

function theOnly(item: Item, code: readonly Code[], problem: string): Code {
  if (code.length === 1) return code[0];
  const files = code.slice(0, 4).map(({ main }) => relative(item.path, main.path));
  throw new InputError("two-files", `${problem}: ${files.join(" or ")}.`);
}

function isCode(item: Item): boolean {
  return item.bytes !== undefined && CODE.test(item.name);
}

function isMain(item: Item): boolean {
  return isCode(item) && MAIN.test(item.name);
}

function nameOf(item: Item): string {
  const own = isCode(item) ? item.name.replace(CODE, "") : item.name.replace(/\.zip$/i, "");
  // A Mac spells accents in another way than other systems do.
  return (siteNameIn(item.name) ?? own).normalize();
}
