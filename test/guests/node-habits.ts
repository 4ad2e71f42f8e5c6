/** A file that was written for Node, and what it must give wherever it runs. The browser's tests use it too. */
const SOURCE = `
import fs from "node:fs";
import { performance as clock } from "node:perf_hooks";
export function attempt(scratch) {
  for (const method of ["clear", "time", "groupEnd", "profile", "profileEnd", "timeStamp"]) console[method]?.();
  console.count("visits");
  console.count("visits");
  console.assert(true, "unseen");
  console.timeEnd();
  fs.writeFileSync(scratch, "6869", "hex");
  fs.writeFileSync(scratch, "!", { flag: "a" });
  fs.appendFileSync(scratch, "é", "latin1");
  let refusal;
  try { fs.writeFileSync(scratch, "", { flag: "wx" }); } catch (error) { refusal = error.code; }
  clearImmediate(setImmediate(() => { throw new Error("It was not cleared."); }));
  fs.writeFileSync("numbers.bin", new Float64Array([1.5, 300]).subarray(1));
  const number = fs.readFileSync("numbers.bin").readDoubleLE(0);
  const bytes = fs.readFileSync(scratch);
  const texts = ["base64", "latin1"].map((encoding) => fs.readFileSync(scratch, { encoding }));
  return [number, typeof clock.now(), typeof process.nextTick, ...texts, bytes.toString("hex"), bytes.readUInt16BE(0), Buffer.isBuffer(bytes), refusal, typeof prompt, global === globalThis, process.hrtime(process.hrtime()).length, typeof process.hrtime.bigint()];
}`;

export const NODE_HABITS_OUTCOME = {
  value: [
    300,
    "number",
    "function",
    "aGkh6Q==",
    "hi!é",
    "686921e9",
    0x6869,
    true,
    "EEXIST",
    "undefined",
    true,
    2,
    "bigint",
  ],
  printed: "visits: 1\nvisits: 2\ndefault: ",
};

export async function runNodeHabits(Guest, launcher) {
  const code = { language: "js", main: "a.mjs", files: { "a.mjs": new TextEncoder().encode(SOURCE) } };
  const setup = { service: "calls", settings: { mostLoggedCalls: 0 }, printLimit: 1000, isPortable: true };
  const guest = new Guest(launcher, { ...setup, code, loadSeconds: 60 });
  const asked = guest.ask([{ name: "attempt", calls: [["scratch.bin"]] }], { seconds: 60 });
  const { answer, printed } = await asked.finally(() => guest.close());
  return { value: answer.values[0], printed: printed.replace(/[\d.]+ ?ms\n$/, "") };
}
