/** Reads numbers and tile coordinates in the many ways that students type them as answers. */
import type { Point } from "../../core/tiles.ts";

const DECIMAL = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)`;
/** The groups are the sign, the whole part of a mixed number, the numerator, the denominator and a percent sign. */
const NUMBER = new RegExp(String.raw`^([+-]?) ?(?:(\d+) (?=\d+ ?/))?${DECIMAL}(?: ?/ ?${DECIMAL})? ?(%?)$`);
const TILE = /^[([]? ?(?:x ?= ?)?(-?\d+)(?: ?[,;|] ?| )(?:y ?= ?)?(-?\d+) ?[)\]]?$/i;

/** Reads 0.25, .25, 0,25, 25%, 1/4, ¼ and 1 1/4. Null for anything else. */
export function readNumber(text: string): number | null {
  const parts = NUMBER.exec(inAscii(text));
  if (!parts) return null;
  const [, sign, whole = "0", numerator, denominator = "1", percent] = parts;
  const magnitude = Number(whole) + Number(numerator.replace(",", ".")) / Number(denominator.replace(",", "."));
  if (!Number.isFinite(magnitude)) return null;
  const value = sign === "-" ? -magnitude : magnitude;
  return percent ? value / 100 : value;
}

/** Reads (4, 7), 4,7, 4 7 and x=4, y=7. Null for anything else. */
export function readTile(text: string): Point | null {
  const parts = TILE.exec(inAscii(text));
  return parts && { x: Number(parts[1]), y: Number(parts[2]) };
}

/** What other keyboards type in place of ASCII digits and signs. */
const ASCII_SIGNS: Readonly<Record<string, string>> = { "−": "-", "⁄": "/", "٫": ".", "،": ",", "、": ",", "٪": "%" };

function inAscii(text: string): string {
  return (
    text
      // Without the space, 1½ would be normalized to 11/2.
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .normalize("NFKC")
      // Unicode has two sets of Arabic digits, and each starts at a multiple of 16.
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[^ -~]/g, (sign) => ASCII_SIGNS[sign] ?? sign)
      .replace(/\s+/g, " ")
      .trim()
  );
}
