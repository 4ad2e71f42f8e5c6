import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { InputError } from "../../../core/errors.ts";
import { BYTE_ORDER_MARK, marksCsv } from "../../../lessons/homework/csv.ts";
import { crossCheck, type Entry, markFile } from "../../../lessons/homework/marks.ts";
import { hashText } from "../../../replay/hash.ts";
import { downloadText, readFileText } from "../../ui/files.ts";
import { useListener } from "../../ui/useListener.ts";

/** Marks are about other people, so they last for this visit and are never stored. The key tells files apart. */
const book = signal<ReadonlyMap<string, Entry>>(new Map());

/** Files may come in several batches. The very same file is marked once; another of the same name is kept too. */
async function addFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    const text = readFileText(file).catch((error: unknown) => {
      throw error instanceof InputError ? error : new InputError("unreadable-file", "It cannot be read as a file.");
    });
    const entry = await markFile(file.name, () => text);
    book.value = new Map(book.value).set(`${file.name} ${await text.then(hashText, () => "")}`, entry);
  }
}

export function MarkBook(): JSX.Element {
  useListener("dragover", (event) => event.preventDefault());
  useListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    addFiles([...event.dataTransfer.files]);
  });
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    addFiles([...(input.files ?? [])]);
    input.value = "";
  }

  const entries = crossCheck([...book.value.values()]);
  const marked = entries.filter(({ result }) => result).length;
  return (
    <>
      <p>
        Choose the answer files that students hand in, or drop them on this page. Every question is worked out again, so
        a file cannot claim its own marks. <code>ghostlight grade FILES</code> does the same.
      </p>
      <div class="row">
        <label class="button homework-pick">
          Choose answer files
          <input class="visually-hidden" type="file" multiple onChange={choose} />
        </label>
        {entries.length > 0 && (
          <>
            <button
              type="button"
              class="primary"
              onClick={() => downloadText("marks.csv", BYTE_ORDER_MARK + marksCsv(entries))}
            >
              Download the marks as CSV
            </button>
            <button
              type="button"
              class="quiet"
              onClick={() => {
                book.value = new Map();
              }}
            >
              Clear
            </button>
          </>
        )}
      </div>
      <p role="status">
        {entries.length > 0 && `Marked ${marked} of ${entries.length} ${entries.length === 1 ? "file" : "files"}.`}
      </p>
      {entries.length > 0 && <MarkTable entries={entries} />}
    </>
  );
}

function MarkTable({ entries }: { entries: readonly Entry[] }): JSX.Element {
  const keys = [...book.value.keys()];
  // What needs the teacher's eye comes first.
  const order = [...entries.keys()].sort((a, b) => Number(entries[b].note !== "") - Number(entries[a].note !== ""));
  return (
    <table class="sums homework-marks">
      <caption class="visually-hidden">Marks</caption>
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Score</th>
          <th scope="col">First try</th>
        </tr>
      </thead>
      <tbody>
        {order.map((index) => {
          const { file, result, note } = entries[index];
          return (
            <tr key={keys[index]}>
              <th scope="row" class="homework-wrap">
                <bdi>{result?.name ?? file}</bdi> {result && <bdi class="dim">{result.code}</bdi>}
                {note && <div class="homework-note">{note}</div>}
              </th>
              <td>{result ? `${result.score}\u00A0/\u00A0${result.marks.length}` : "none"}</td>
              <td>{result?.firstTry}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
