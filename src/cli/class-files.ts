import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { isAbsolute, join, sep } from "node:path";
import { glob } from "tinyglobby";
import { isClutter } from "../course/homework/hand-ins.ts";
import { truePath } from "./files.ts";

/** Every file that some paths, folders or patterns lead to, once each. */
export async function filesIn(paths: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const file of (await Promise.all((await Promise.all(paths.map(expand))).flat().map(filesAt))).flat()) {
    const key = await truePath(file);
    if (!files.has(key)) files.set(key, file);
  }
  return [...files.values()];
}

/** Windows shells hand a pattern over as it is. One that matches nothing is taken for a file. */
export async function expand(pattern: string): Promise<string[]> {
  if (existsSync(pattern)) return [pattern];
  const options = {
    absolute: isAbsolute(pattern),
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
  };
  const matches = await glob(pattern.replaceAll(sep, "/"), options);
  return matches.length > 0 ? matches.sort() : [pattern];
}

/** Everything in a folder, however deep. Whatever cannot be listed is taken for a file, and reading it will say why. */
async function filesAt(path: string): Promise<string[]> {
  const inside = await readdir(path, { withFileTypes: true }).catch(() => null);
  if (!inside) return [path];
  const found = inside
    .filter(({ name }) => !isClutter(name))
    .map((entry) => (entry.isDirectory() ? filesAt(join(path, entry.name)) : [join(path, entry.name)]));
  return (await Promise.all(found)).flat().sort();
}
