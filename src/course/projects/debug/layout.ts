/** Lays out nested code as a formatter would: on one line if it fits, and otherwise broken from the outside in. */

const WIDTH = 100;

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
  return { open, items, close, flat: flat !== null && flat.length <= WIDTH ? flat : null };
}

export function around(before: string, code: Code, after = ""): Code {
  if (typeof code === "string") return before + code + after;
  const flat = code.flat === null ? null : before + code.flat + after;
  return { open: before + code.open, items: code.items, close: code.close + after, flat };
}

export function layOut(code: Code, indent: string, margin = ""): string {
  if (typeof code === "string") return margin + code;
  if (code.flat !== null && margin.length + code.flat.length <= WIDTH) return margin + code.flat;
  const inner = margin + indent;
  const isShort = (item: Code): boolean => (flatOf(item)?.length ?? WIDTH) < WIDTH / 3;
  const lines = code.items.every(isShort)
    ? filledLines(code.items, inner)
    : code.items.map((item) => `${layOut(item, indent, inner)},`);
  return [margin + code.open, ...lines, margin + code.close].join("\n");
}

function filledLines(items: readonly Code[], margin: string): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const text = `${flatOf(item)},`;
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + text.length < WIDTH) lines[last] += ` ${text}`;
    else lines.push(margin + text);
  }
  return lines;
}

function flatOf(code: Code): string | null {
  return typeof code === "string" ? code : code.flat;
}
