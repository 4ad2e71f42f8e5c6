/**
 * Solutions to compare. One model wrote them all, in different styles on purpose, so they only stand in for a real class.
 * The thresholds were chosen on the two "tuning" files. The thirty in the "checking" file were written afterwards, and
 * nothing was tuned on them. `bench/similarity.mjs --mark` checks that those thirty get full marks.
 */
import { readFileSync } from "node:fs";

/** By name, the sources in one file of test/fixtures/similarity. */
export function samplesIn(file) {
  const parts = readFileSync(`test/fixtures/similarity/${file}.txt`, "utf8").split(/^=== (.*)\r?\n/m);
  const samples = new Map();
  for (let at = 1; at < parts.length; at += 2) samples.set(parts[at], parts[at + 1]);
  return samples;
}

const KEYWORDS =
  `and as assert break case class const continue def del elif else except export False for from function global
  if import in is lambda let match new None not null of or pass raise return True try while yield`.split(/\s+/);

/** Gives every word but the keywords a new name, and reverses the order of the functions. It does not use Lezer. */
export function disguised(source, prefix = "other") {
  const names = new Map();
  const renamed = source.replace(/\b[A-Za-z_]\w*/g, (word) => {
    if (KEYWORDS.includes(word) || word === "print") return word;
    if (!names.has(word)) names.set(word, `${prefix}_${names.size}`);
    return names.get(word);
  });
  return renamed
    .split(/^(?<!^@.*\n)(?=def |class |function |export |@)/m)
    .reverse()
    .join("\n");
}
