/** Numbers and tiles as students write them. */
import type { Point } from "../../core/tiles.ts";

const DECIMAL = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)`;
const NUMBER = new RegExp(String.raw`^([+-]?) ?(?:(\d+) (?=\d+ ?/))?${DECIMAL}(?: ?/ ?${DECIMAL})? ?(%?)$`);
const TILE = /^[([]? ?(?:x ?= ?)?(-?\d+)(?: ?[,;|] ?| )(?:y ?= ?)?(-?\d+) ?[)\]]?$/i;

/** Reads 0.25, .25, 0,25, 25%, 1/4, ¼ and 1 1/4. Null for anything else. */
export function readNumber(text: string): number | null {
  const parts = NUMBER.exec(inAscii(text));
  if (!parts) return null;
  const [, sign, whole = "0", above, below = "1", percent] = parts;
  const value = Number(whole) + Number(above.replace(",", ".")) / Number(below.replace(",", "."));
  return Number.isFinite(value) ? (sign === "-" ? -value : value) / (percent ? 100 : 1) : null;
}

/** Reads (4, 7), 4,7, 4 7 and x=4, y=7. Null for anything else. */
export function readTile(text: string): Point | null {
  const parts = TILE.exec(inAscii(text));
  return parts && { x: Number(parts[1]), y: Number(parts[2]) };
}

/** What other keyboards type in place of ASCII digits and signs. */
const SIGNS: Readonly<Record<string, string>> = { "−": "-", "⁄": "/", "٫": ".", "،": ",", "、": ",", "٪": "%" };

function inAscii(text: string): string {
  return (
    text
      // Without the space, 1½ would unfold into 11/2.
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .normalize("NFKC")
      // Both rows of Arabic digits start at a multiple of 16.
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[^ -~]/g, (sign) => SIGNS[sign] ?? sign)
      .replace(/\s+/g, " ")
      .trim()
  );
}
