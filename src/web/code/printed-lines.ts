/**
 * Collects what a user's code prints in the browser. It limits the number and length of the lines, so that a loop that
 * prints cannot flood the page.
 */

const MAX_LINES = 200;
const MAX_LINE_CHARACTERS = 1000;

/** What some code printed, as lines. In a game, each has the tick, or step of the game, on which it began. */
export class PrintedLines {
  readonly lines: { tick: number; text: string }[] = [];

  /** Whether the last line has had no newline yet, so that more text joins it. */
  private isLineOpen = false;

  /** Adds printed text, which may be part of a line, or several lines. */
  add(text: string, tick = 0): void {
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (this.lines.length > MAX_LINES) return;
      if (!this.isLineOpen) this.lines.push({ tick, text: "" });
      this.isLineOpen = !piece.endsWith("\n");
      const line = this.lines[this.lines.length - 1];
      const whole = line.text + piece.replace(/\n$/, "");
      line.text = whole.length > MAX_LINE_CHARACTERS ? `${whole.slice(0, MAX_LINE_CHARACTERS)}…` : whole;
      if (this.lines.length > MAX_LINES) line.text = `(Only the first ${MAX_LINES} lines are shown.)`;
    }
  }
}
