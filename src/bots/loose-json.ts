/** Parses JSON as Python writes it, which may hold Infinity and NaN. */

/** A string, or one of the words that Python writes for numbers that JSON lacks. */
const STRING_OR_ODD_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|Infinity|NaN/g;
const AS_JSON: Readonly<Record<string, string>> = { Infinity: "1e999", NaN: "null" };

export function parseLooseJson(text: string): unknown {
  // Most lines have neither word, and looking at each of their strings takes longer than parsing them.
  if (!/Infinity|NaN/.test(text)) return JSON.parse(text);
  return JSON.parse(text.replace(STRING_OR_ODD_NUMBER, (token) => AS_JSON[token] ?? token));
}
