/**
 * The rules by which the sites read what is uploaded to them, restated from their sources: Canvas's
 * lib/gradebook_importer.rb and Assignment#infer_comment_context_from_filename, and Moodle's
 * mod/assign/feedback/offline/{importgradeslib,locallib}.php and mod/assign/feedback/file/importziplib.php.
 */
import Papa from "papaparse";

const parse = (text, delimiter) => Papa.parse(text.replace(/^\uFEFF/, ""), { delimiter, skipEmptyLines: true }).data;

/** By assignment id, or by title for a new one: its points, and the grade of each student id. */
export function importIntoCanvas(text) {
  // Semicolons count only if they split each of the first three lines into the same, greater number of cells.
  const widthWith = (delimiter) => {
    const widths = parse(text, delimiter)
      .slice(0, 3)
      .map((row) => row.length);
    return new Set(widths).size === 1 ? widths[0] : 0;
  };
  const [header, ...rows] = parse(text, widthWith(";") > widthWith(",") ? ";" : ",");
  const idColumn = header[0] === "LastName" ? 2 : 1;
  const isValid = header.length > idColumn + 2 && /Student|LastName/.test(header[0]) && header[idColumn].includes("ID");
  const section = header.findIndex((heading, index) => index > idColumn && !/SIS|Integration|Root/.test(heading));
  if (!isValid || !header[section].includes("Section")) throw new Error("Invalid header row");

  // The last comma or point in a number is its decimal sign.
  const numberIn = (cell) =>
    /^-?[\d.,]+$/.test(cell) ? Number(cell.replace(/[.,](?=.*[.,])/g, "").replace(",", ".")) : cell;
  const points = rows.find((row) => row[0].includes("Points Possible")) ?? [];
  const students = rows.filter(
    (row) => row !== points && !row.every((cell) => /^\s*(Muted|Manual Posting.*)?\s*$/i.test(cell)),
  );
  const assignments = {};
  for (const [index, heading] of header.entries()) {
    if (index <= section || /(Current|Final) (Score|Points|Grade)/.test(heading) || /read\s+only/.test(points[index]))
      continue;
    const grades = Object.fromEntries(students.map((row) => [row[idColumn], numberIn(row[index].trim())]));
    assignments[/ \((\d+)\)$/.exec(heading)?.[1] ?? heading] = { points: numberIn(points[index]), grades };
  }
  return assignments;
}

/** By participant, each grade that Moodle stores. */
export function importIntoMoodle(text, maximum) {
  const [header, ...rows] = parse(text, ",");
  const [id, grade, modified] = ["Identifier", "Grade", "Last modified (grade)"].map((heading) =>
    header.indexOf(heading),
  );
  if (Math.min(id, grade, modified) < 0 || rows.some((row) => row.length !== header.length))
    throw new Error("Invalid file");
  const taken = rows.filter((row) => row[grade] !== "" && Number(row[grade]) >= 0 && Number(row[grade]) <= maximum);
  return Object.fromEntries(taken.map((row) => [row[id].slice("Participant ".length), Number(row[grade])]));
}

/** The ids of the student and of their upload, which are the first two parts of the name that are numbers. */
export const canvasIdsIn = (fileName) =>
  fileName
    .split("_")
    .filter((part) => /^\d+$/.test(part))
    .slice(0, 2);

export function moodleFeedbackIn(fileName) {
  const [, participant, type, plugin, ...name] = fileName.split("_");
  if (/^[.~]/.test(fileName) || !/^\d+$/.test(participant) || `${type}_${plugin}` !== "assignsubmission_file")
    return null;
  return [participant, name.join("_")];
}
