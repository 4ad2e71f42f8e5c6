import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isClutter } from "../course/homework/hand-ins.ts";
import { truePath } from "./files.ts";
import { expand } from "./given-files.ts";

export { expand };

/** Every file that some paths, folders or patterns lead to, once each. */
export async function filesIn(paths: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const file of (await Promise.all((await Promise.all(paths.map(expand))).flat().map(filesAt))).flat()) {
    const key = await truePath(file);
    if (!files.has(key)) files.set(key, file);
  }
  return [...files.values()];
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
