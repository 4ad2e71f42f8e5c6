import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { writeAssignment } from "../../../course/homework/assignment.ts";
import { BYTE_ORDER_MARK, marksCsv } from "../../../course/homework/csv.ts";
import { handInsOf } from "../../../course/homework/hand-ins.ts";
import { crossCheck, markFile } from "../../../course/homework/marks.ts";
import { hashText } from "../../../replay/hash.ts";
import { addRows, type MarkRow, markBook, removeRows } from "../../storage/items/homework-marks.ts";
import { course } from "../../storage/items/homework-plans.ts";
import { downloadText, readFileBytes } from "../../ui/files.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { complain, notify } from "../../ui/notices.tsx";
import { dayOf } from "../../ui/text.ts";
import { useListener } from "../../ui/useListener.ts";
import { droppedFiles, type FoundFile, pickedFiles } from "./dropped-files.ts";

async function mark(files: readonly FoundFile[]): Promise<MarkRow[]> {
  const rows: MarkRow[] = [];
  for (const { path, file } of files) {
    for (const handIn of await handInsOf(path, (megabytes) => readFileBytes(file, megabytes))) {
      const text = handIn.read();
      const entry = await markFile(handIn.file, () => text);
      const key = `${handIn.file} ${await text.then(hashText, () => "")}`;
      rows.push({ ...entry, key, date: dayOf(new Date(file.lastModified)) });
    }
  }
  return rows;
}

function remove(rows: readonly MarkRow[]): void {
  const removed = markBook.value.filter(({ key }) => rows.some((row) => row.key === key));
  removeRows(removed);
  notify(`Removed ${rows.length === 1 ? "1 row" : `${rows.length} rows`}.`, {
    label: "Undo",
    onChoose: () => addRows(removed),
  });
}

export function MarkBook(): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);

  async function take(files: FoundFile[] | Promise<FoundFile[]>): Promise<void> {
    addRows(await mark(await files));
    // The page is long enough for it only once the table is in.
    setTimeout(() => buttons.current?.scrollIntoView({ block: "start" }));
  }
  useListener("dragover", (event) => event.preventDefault());
  useListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(droppedFiles(event.dataTransfer)).catch(complain);
  });
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    take(pickedFiles(input.files)).catch(complain);
    input.value = "";
  }

  const rows = crossCheck(markBook.value);
  const marked = rows.filter(({ result }) => result).length;
  return (
    <>
      <p>
        Choose the answer files that students hand in, or a zip or folder of them, or drop them on this page. Every
        question is worked out again, so a file cannot claim its own marks. <code>ghostlight grade FILES</code> does the
        same.
      </p>
      <div ref={buttons} class="row homework-marking">
        <label class="button homework-pick">
          Choose answer files
          <input class="visually-hidden" type="file" multiple onChange={choose} />
        </label>
        <label class="button homework-pick">
          Choose a folder
          <input
            class="visually-hidden"
            type="file"
            ref={(input) => input?.setAttribute("webkitdirectory", "")}
            onChange={choose}
          />
        </label>
        {rows.length > 0 && (
          <>
            <button
              type="button"
              class="primary"
              onClick={() => downloadText("marks.csv", BYTE_ORDER_MARK + marksCsv(rows))}
            >
              Download the marks as CSV
            </button>
            <button type="button" class="quiet" onClick={() => remove(rows)}>
              Clear
            </button>
          </>
        )}
      </div>
      <p role="status">
        {rows.length > 0 &&
          `Marked ${marked} of ${rows.length} ${rows.length === 1 ? "file" : "files"}. The marks stay in this browser until you clear them.`}
      </p>
      {rows.length > 0 && <MarkTable rows={rows} />}
    </>
  );
}

function MarkTable({ rows }: { rows: readonly MarkRow[] }): JSX.Element {
  const titles = new Map(course.value.plans.map((plan) => [writeAssignment(plan), plan.title.trim()]));
  // What needs the teacher's eye comes first.
  const inOrder = rows.toSorted((a, b) => Number(b.note !== "") - Number(a.note !== ""));
  return (
    <table class="sums homework-marks">
      <caption class="visually-hidden">Marks</caption>
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Score</th>
          <th scope="col">First try</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {inOrder.map((row) => {
          const { key, file, date, result, note } = row;
          return (
            <tr key={key}>
              <th scope="row" class="homework-wrap">
                <bdi>{result?.name}</bdi> <bdi class="dim">{result?.code}</bdi>
                <small class="dim">
                  {result && <bdi>{titles.get(result.homework) || `Homework ${result.homework.split("-")[1]}`} · </bdi>}
                  <bdi>{file}</bdi> · {date}
                </small>
                {note && <div class="homework-note">{note}</div>}
              </th>
              <td>{result ? `${result.score}\u00A0/\u00A0${result.marks.length}` : "none"}</td>
              <td>{result?.firstTry}</td>
              <td>
                <IconButton icon="close" label={`Remove ${file}`} onClick={() => remove([row])} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
