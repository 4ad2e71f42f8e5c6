/**
 * Lays out the nested code of a generated script as a formatter would: on one line if it fits, and otherwise broken
 * from the outside in.
 */

const MAX_LINE_CHARACTERS = 100;

/** A piece of code: text that is never broken, or a list in brackets that may be broken over lines. */
export type Code = string | Group;

interface Group {
  readonly open: string;
  readonly items: readonly Code[];
  readonly close: string;
  /** The whole group on one line, or null if no line could hold it. */
  readonly flat: string | null;
}

/** Items with commas between them. `padding` stands inside the brackets when all is on one line. */
export function group(open: string, items: readonly Code[], close: string, padding = ""): Code {
  if (items.length === 0) return open + close;
  const parts = items.map(flatOf);
  const flat = parts.includes(null) ? null : open + padding + parts.join(", ") + padding + close;
  return { open, items, close, flat: flat !== null && flat.length <= MAX_LINE_CHARACTERS ? flat : null };
}

/** The code with some text before and after it. */
export function around(before: string, code: Code, after = ""): Code {
  if (typeof code === "string") return before + code + after;
  const flat = code.flat === null ? null : before + code.flat + after;
  return { open: before + code.open, items: code.items, close: code.close + after, flat };
}

/** The code as lines of text. Each starts with `margin`, and with one more `indent` for each level of nesting. */
export function layOut(code: Code, indent: string, margin = ""): string {
  if (typeof code === "string") return margin + code;
  if (code.flat !== null && margin.length + code.flat.length <= MAX_LINE_CHARACTERS) return margin + code.flat;
  const inner = margin + indent;
  const isShort = (item: Code): boolean => (flatOf(item)?.length ?? MAX_LINE_CHARACTERS) < MAX_LINE_CHARACTERS / 3;
  const lines = code.items.every(isShort)
    ? filledLines(code.items, inner)
    : code.items.map((item) => `${layOut(item, indent, inner)},`);
  return [margin + code.open, ...lines, margin + code.close].join("\n");
}

/** Puts as many short items on each line as fit. */
function filledLines(items: readonly Code[], margin: string): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const text = `${flatOf(item)},`;
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + text.length < MAX_LINE_CHARACTERS) lines[last] += ` ${text}`;
    else lines.push(margin + text);
  }
  return lines;
}

function flatOf(code: Code): string | null {
  return typeof code === "string" ? code : code.flat;
}
