import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/errors.ts";
import { BYTE_ORDER_MARK, marksCsv } from "../lessons/homework/csv.ts";
import { crossCheck, type Entry, markFile } from "../lessons/homework/marks.ts";
import { readTextFile, truePath, writeTextFile } from "./files.ts";
import { EXIT_USAGE, plain } from "./output.ts";

/** Hidden files, what a Mac adds to an archive, and the marks of an earlier run. */
const NOT_HANDED_IN = /^\.|^__MACOSX$|\.csv$/i;

export async function grade(paths: readonly string[], { out }: { readonly out?: string }): Promise<void> {
  // With `--out *.json` the shell would offer up the first student's work to be written over.
  if (out && /\.json$/i.test(out)) throw new InputError("bad-flag", plain(`--out names the CSV to write, not ${out}.`));
  const files = new Map<string, string>();
  for (const file of (await Promise.all(paths.map(filesAt))).flat()) {
    const key = await truePath(file);
    if (!files.has(key)) files.set(key, file);
  }
  if (files.size === 0) throw new InputError("no-files", plain(`There are no answer files in ${paths.join(", ")}.`));

  const marked: Entry[] = [];
  for (const file of files.values()) marked.push(await markFile(file, () => readTextFile(file)));
  const entries = crossCheck(marked);
  if (out) await writeTextFile(out, BYTE_ORDER_MARK + marksCsv(entries));
  else process.stdout.write(marksCsv(entries));

  for (const { file, note } of entries) if (note) console.error(plain(note.includes(file) ? note : `${file}: ${note}`));
  const read = entries.filter(({ result }) => result).length;
  if (out || read < entries.length) console.error(`Marked ${read} of ${entries.length} files.`);
  if (read < entries.length) process.exitCode = EXIT_USAGE;
}

/** Everything in a folder, however deep. Whatever cannot be listed is taken for a file, and reading it will say why. */
async function filesAt(path: string): Promise<string[]> {
  const inside = await readdir(path, { withFileTypes: true }).catch(() => null);
  if (!inside) return [path];
  const found = inside
    .filter(({ name }) => !NOT_HANDED_IN.test(name))
    .map((entry) => (entry.isDirectory() ? filesAt(join(path, entry.name)) : [join(path, entry.name)]));
  return (await Promise.all(found)).flat().sort();
}
