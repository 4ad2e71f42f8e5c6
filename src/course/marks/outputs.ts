/**
 * Names the other outputs of marking after the CSV file of marks. For marks.csv, the students' feedback goes in the
 * folder marks-feedback, and the filled-in export from Canvas or Moodle is marks-gradebook.csv.
 */
export function outputsOf(marksCsv: string): { feedbackFolder: string; gradebook: string } {
  const stem = marksCsv.replace(/\.csv$/i, "");
  return { feedbackFolder: `${stem}-feedback`, gradebook: `${stem}-gradebook.csv` };
}
