/** Builds static HTML pages, such as reports, and escapes users' text so that it is never taken for markup. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** HTML that is already safe, and is not escaped again. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Insertion = string | number | Markup | readonly Insertion[];

function toHtml(part: Insertion): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === "object") return part.map(toHtml).join("");
  return `${part}`.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag that escapes every inserted value except `Markup`, such as its own results. */
export function html(pieces: TemplateStringsArray, ...parts: Insertion[]): Markup {
  return new Markup(pieces.map((piece, at) => piece + toHtml(parts[at] ?? "")).join(""));
}

/**
 * A file name for a page. The hash keeps apart names that differ only in case or in signs that a file's name cannot
 * hold.
 */
export function pageNameOf(name: string): string {
  const hash = bytesToHex(sha256(name)).slice(0, 6);
  const letters = [...name.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 50);
  return `${letters.join("").replace(/^-/, "")}-${hash}.html`;
}

/** Returns a whole HTML document. `style` is not escaped, so it must never hold users' text. */
export function htmlPage(title: string, body: Markup, style = ""): string {
  return html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title>
<style>
:root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif }
body { max-width: 60rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
h2 { font-size: 1.1rem }
pre { white-space: pre-wrap }
${new Markup(style)}</style>
<h1>${title}</h1>
${body}
</html>
`.text;
}
