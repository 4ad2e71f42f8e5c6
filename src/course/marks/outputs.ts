/** The paths of the outputs that are named after a marks CSV. */
export function outputsOf(marksCsv: string): { feedbackFolder: string; gradebook: string } {
  const stem = marksCsv.replace(/\.csv$/i, "");
  return { feedbackFolder: `${stem}-feedback`, gradebook: `${stem}-gradebook.csv` };
}
