/** Confirms a quiz's key by running the whole file on the machine's own Python or Node. */
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { PYTHON } from "../../../src/cli/installation.ts";

const SAME_WORDS = { None: "null", True: "true", False: "false", inf: "Infinity", "-inf": "-Infinity" };

/** The words and numbers of a value, without its brackets and quotes, which differ between notations. */
function tokensOf(value) {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return (text.match(/-?[\w.]+(e-\d+)?(\/\d+)?/g) ?? []).map((token) => {
    const [numerator, denominator = 1] = token.split("/");
    const number = numerator / denominator;
    return Number.isFinite(number) ? `${Number(number.toFixed(6)) + 0}` : (SAME_WORDS[token] ?? token);
  });
}

/** What a question asks for, by its own words. */
function askedFor(text, { value, calls }) {
  if (text.includes("Which states does it expand")) return calls.map(([, state]) => state);
  if (text.includes("never evaluate"))
    return [..."abcdefgh"].filter((leaf) => !calls.some(([name]) => name[0] === leaf));
  if (text.includes("Which literals")) return value.toSorted((a, b) => Math.abs(a) - Math.abs(b));
  if (text.includes("numbers in the rows")) return value.map(([, number]) => number);
  if (text.includes("belief after the turn")) return Object.values(value[0]);
  if (text.includes("for the states 0, 1 and 2")) return Object.values(value);
  const action = /value of `"(\w+)"` in state 0/.exec(text)?.[1];
  return action ? value[0][action] : value;
}

/** What a question about a change says that the code does. */
function saidOf(text, { value, calls }) {
  if (text.includes(" expands ")) return [calls.map(([, state]) => state), value];
  if (text.includes(" evaluates ")) return [calls.map(([name]) => name[0]), value];
  return text.includes("rows with the numbers") ? value.map(([, number]) => number) : value;
}

function confirmChange({ text, answer, change }, source, own, changed) {
  const ownLines = source.split("\n");
  const differing = change.source.split("\n").flatMap((line, index) => (line === ownLines[index] ? [] : index + 1));
  expect(differing).toEqual([change.line]);
  expect(`Line ${change.line}: ${ownLines[change.line - 1].trim()}`).toContain(answer);
  const [, now, before] = /\)` (.*)\. Without the change it (.*)\. Which line/.exec(text);
  const factsIn = (words) =>
    tokensOf(words.replace(/rows with the numbers|\b(expands|evaluates|nothing|and|returns)\b/g, ""));
  expect(factsIn(now), text).toEqual(tokensOf(JSON.stringify(saidOf(text, changed))));
  expect(factsIn(before), text).toEqual(tokensOf(JSON.stringify(saidOf(text, own))));
  expect(now).not.toBe(before);
}

export function confirmKey(questions, source, language) {
  const jobs = questions.flatMap(({ call, watched, change }) => [
    { ...call, source, watched },
    { ...call, source: change?.source ?? source },
  ]);
  const [program, script] = language === "python" ? [PYTHON, "rerun.py"] : [process.execPath, "rerun.mjs"];
  const results = JSON.parse(execFileSync(program, [`test/course/quiz/${script}`], { input: JSON.stringify(jobs) }));

  for (const [index, question] of questions.entries()) {
    const { kind, text, answer, watched } = question;
    const own = results[2 * index];
    if (kind === "predict") {
      expect(tokensOf(answer), text).toEqual(tokensOf(JSON.stringify(askedFor(text, own))));
    } else if (kind === "trace") {
      const inOrder = (tokens) => (answer.includes("{") ? tokens.toSorted() : tokens);
      const seen = JSON.stringify(own.seen[watched.time - 1]);
      expect(inOrder(tokensOf(answer)), text).toEqual(inOrder(tokensOf(seen)));
      expect(text).toContain(`\`${watched.variable}\` just after line ${watched.line} `);
      expect(text.endsWith("has run?"), text).toBe(own.seen.length === 1);
    } else {
      confirmChange(question, source, own, results[2 * index + 1]);
    }
  }
}
