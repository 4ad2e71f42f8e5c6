import { InputError } from "../core/errors.ts";
import { BYTE_ORDER_MARK, marksCsv } from "../course/homework/csv.ts";
import { handInsOf } from "../course/homework/hand-ins.ts";
import { crossCheck, type Entry, markFile } from "../course/homework/marks.ts";
import { filesIn } from "./class-files.ts";
import { openOutput, readFileBytes, textKind } from "./files.ts";
import { EXIT_USAGE, plain } from "./output.ts";

const MARKS = textKind("a table of homework marks", /^name[,;]code[,;]score[,;]out_of[,;]/);

export async function grade(paths: readonly string[], { out }: { readonly out?: string }): Promise<void> {
  // With `--out *.json` the shell would offer up the first student's work to be written over.
  if (out && /\.json$/i.test(out)) throw new InputError("bad-flag", plain(`--out names the CSV to write, not ${out}.`));
  const output = out ? await openOutput(out, MARKS) : undefined;
  const files = await filesIn(paths);
  if (files.length === 0) throw new InputError("no-files", plain(`There are no answer files in ${paths.join(", ")}.`));

  const marked: Entry[] = [];
  for (const path of files) {
    for (const { file, read } of await handInsOf(path, (megabytes) => readFileBytes(path, megabytes))) {
      marked.push(await markFile(file, read));
    }
  }
  const entries = crossCheck(marked);
  if (output) await output.write(BYTE_ORDER_MARK + marksCsv(entries));
  else process.stdout.write(marksCsv(entries));

  for (const { file, note } of entries) if (note) console.error(plain(note.includes(file) ? note : `${file}: ${note}`));
  const read = entries.filter(({ result }) => result).length;
  if (out || read < entries.length) console.error(`Marked ${read} of ${entries.length} files.`);
  if (read < entries.length) process.exitCode = EXIT_USAGE;
}
