/** Formats numbers and tables as text for the command line, and writes long output without flooding its reader. */

import { once } from "node:events";

/** Writes to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A number with thousands separators, such as 12,345.6. */
export function formatNumber(value: number, decimals: number = 0): string {
  return value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function gameCount(count: number): string {
  return count === 1 ? "1 game" : `${formatNumber(count)} games`;
}

/** Lays out rows of cells as lines of text. The first column is aligned to the left, and the others to the right. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return rows.map((row) => `${row.map(pad).join("   ").trimEnd()}\n`).join("");
}
