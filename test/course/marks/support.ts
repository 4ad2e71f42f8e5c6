import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { readGradebook } from "../../../src/course/marks/gradebook.ts";
import { markClass, planMarking } from "../../../src/course/marks/mark-class.ts";
import { bytesOf, givenOf, zipOf } from "../submissions/support.ts";

export const ASSIGNMENT = {
  title: "Search",
  project: "search",
  questions: [
    { id: "depth-first", points: 2 },
    { id: "breadth-first", points: 2 },
  ],
};

export const rowsIn = (csv) => Papa.parse(csv.replace(/^\uFEFF/, ""), { header: true, skipEmptyLines: true }).data;

/** Stands in for the checker. A file such as "2 0" says what it scores, and "broken" does not load. */
function checkerOf({ questions }) {
  return async ({ main, files }) => {
    const text = new TextDecoder().decode(files[main]);
    if (text === "machine fault") throw new Error("The disk is full.");
    const scores = text.split(" ").map(Number);
    return {
      questions: questions.map(({ id, points }, index) => {
        const score = scores[index] || 0;
        const mark = { id, title: id, passed: score === points, score, outOf: points, printed: "", picture: null };
        if (text === "broken") return { ...mark, didNotLoad: true, message: "search.py:1: The file cannot be loaded." };
        if (mark.passed) return { ...mark, message: "Right." };
        return { ...mark, mistake: "You take the <newest> state.", message: "You take the <newest> state.\n  #S.G#" };
      }),
    };
  };
}

/** A teacher's folder, in memory. */
export class Desk {
  files = new Map();
  seedsDrawn = 0;

  async mark(classFiles, { gradebook, assignment = ASSIGNMENT, ...choices } = {}) {
    const plan = await planMarking({
      assignment,
      given: givenOf({ "class.zip": zipOf(classFiles) }),
      out: "marks.csv",
      readEarlier: async (path) => this.files.get(path)?.replace(/^\uFEFF/, "") ?? null,
      readShipped: async (path) => readFileSync(path, "utf8"),
      freshSeed: () => 1000 + this.seedsDrawn++,
      gradebook: gradebook && readGradebook(bytesOf(gradebook), "export.csv"),
      ...choices,
    });
    const marking = await markClass(plan, { check: checkerOf(assignment), jobs: 2 });
    this.files.set("marks.csv", marking.marksCsv);
    for (const [path, content] of marking.feedback) this.files.set(`marks-feedback/${path}`, content);
    return marking;
  }

  get rows() {
    return rowsIn(this.files.get("marks.csv"));
  }

  /** Types in cells, given by student, and saves the file as a spreadsheet does. */
  edit(changes, delimiter = ",") {
    const rows = this.rows.map((row) => ({ ...row, ...changes[row.student] }));
    this.files.set("marks.csv", Papa.unparse(rows, { delimiter }));
  }
}
