/** What other people's code gets up to, and the fault that each must give on every service and transport. */

/** The limits that the table is run with. */
export const SECONDS = 0.5;
export const MEGABYTES = 256;
export const PRINT_LIMIT = 100_000;

/** Each is one line of code in each language. `namesLine` is false where only a stop from outside ends it. */
export const BEHAVIOURS = [
  { name: "throws", js: "null.oops;", python: "1 / 0", code: "threw" },
  { name: "hangs", js: "for (let n = 0; ; n++);", python: "while True: pass", code: "timeout" },
  {
    name: "hangs, and catches what should stop it",
    js: "try { for (;;); } catch {}",
    python: "exec('try:\\n while True: pass\\nexcept BaseException: pass')",
    code: "timeout",
    namesLine: false,
  },
  {
    name: "hangs inside the interpreter",
    js: '/^(a+)+$/.test("a".repeat(60) + "b");',
    python: "sum(iter(int, 1))",
    code: "timeout",
    namesLine: false,
  },
  {
    name: "sleeps",
    js: "for (const end = Date.now() + 600_000; Date.now() < end; ) globalThis.SharedArrayBuffer && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
    python: "__import__('time').sleep(600)",
    code: "timeout",
    namesLine: false,
  },
  { name: "exits", js: "process.exit(3);", python: "raise SystemExit(3)", code: "exited" },
  {
    name: "fills memory",
    js: "for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1));",
    python: "everything = [bytearray(10**7) for _ in range(999)]",
    code: "memory",
    seconds: 20,
  },
  {
    name: "floods its output",
    js: 'for (;;) console.log("x".repeat(999));',
    python: 'while True: print("x" * 999)',
    // Where printing is passed on and not kept, only the time runs out.
    code: "flood",
    codeIfNotKept: "timeout",
    namesLine: false,
  },
  {
    name: "recurses without end",
    js: "(function again() { again(); })();",
    python: "again = lambda: again(); again()",
    code: "recursion",
  },
];

/** The line on which the first behaviour stands in `sourceOf`. */
export const FIRST_LINE = 2;
export const DRAWS = BEHAVIOURS.length;

/**
 * A file that serves as a project and as a bot. `misbehave(n)` does behaviour n, and any other number draws a random
 * number. The bot does what the observation's `tick` says.
 */
export function sourceOf(language) {
  if (language === "js") {
    return [
      "export function misbehave(which) {",
      ...BEHAVIOURS.map(({ js }, index) => `  if (which === ${index}) { ${js} return; }`),
      "  return Math.random();",
      "}",
      "export default () => ({ act: ({ tick }) => misbehave(tick) });",
    ].join("\n");
  }
  // Each behaviour is a function, on one line, which is compiled with the line number that it would have had.
  return [
    "import random",
    ...BEHAVIOURS.map(
      ({ python }, index) => `b${index} = lambda: run(${FIRST_LINE + index}, ${JSON.stringify(python)})`,
    ),
    "def run(line, text): exec(compile('\\n' * (line - 1) + text, __file__, 'exec'), {})",
    "def misbehave(which): return globals().get(f'b{which}', lambda: [random.random(), hash('a')])()",
    "class Bot:",
    "    def act(self, seen, model): return misbehave(seen.tick)",
    "def create_bot(context): return Bot()",
  ].join("\n");
}

/**
 * Runs the whole table on one guest, which is started again whenever it has had to be stopped. This uses nothing of
 * Node's, as the browser's tests run it too. Returns what happened, in the form of `expectedOutcomes`.
 */
export async function runBehaviours(Guest, launcher, language, service, skipped = []) {
  const main = language === "js" ? "code.mjs" : "code_.py";
  const guestOf = (text) =>
    new Guest(launcher, {
      code: { language, main, files: { [main]: new TextEncoder().encode(text) } },
      service,
      settings: { mostLoggedCalls: 10 },
      loadSeconds: 30,
      megabytes: MEGABYTES,
      printLimit: service === "calls" ? PRINT_LIMIT : undefined,
    });
  const guest = guestOf(sourceOf(language));
  async function ask(which, seconds, seed = 1) {
    if (service === "calls") return guest.ask([{ name: "misbehave", calls: [[which]] }], { seconds, seed });
    const stream = [1, 2, 3, 4];
    await guest.ask({ type: "start", randomSeed: 1, stream }, { seconds: 30 });
    return guest.ask({ type: "act", observation: { tick: which }, stream }, { seconds, seed });
  }
  const outcomeOf = ({ fault }, namesLine = true) => ({ code: fault.code, line: namesLine && fault.stack?.[0]?.line });

  const outcomes = {};
  for (const [index, { name, code, seconds, namesLine }] of BEHAVIOURS.entries()) {
    if (skipped.includes(name)) continue;
    const limit = seconds ?? (code === "timeout" || (service === "play" && code === "flood") ? SECONDS : 20);
    outcomes[name] = await ask(index, limit).catch((error) => outcomeOf(error, namesLine));
  }
  const draws = [];
  for (const seed of [7, 8, 7]) draws.push(JSON.stringify((await ask(DRAWS, 20, seed)).answer));
  outcomes["draws random numbers"] = { repeats: draws[0] === draws[2], followsSeed: draws[0] !== draws[1] };
  await guest.close();

  const misspelled = guestOf("\n\na b\n");
  outcomes["has a syntax error"] = await misspelled.start().catch(outcomeOf);
  await misspelled.close();
  return outcomes;
}

export function expectedOutcomes(service, skipped = []) {
  const outcomes = {
    "draws random numbers": { repeats: true, followsSeed: true },
    "has a syntax error": { code: "threw", line: 3 },
  };
  for (const [index, { name, code, codeIfNotKept = code, namesLine = true }] of BEHAVIOURS.entries()) {
    if (skipped.includes(name)) continue;
    outcomes[name] = { code: service === "calls" ? code : codeIfNotKept, line: namesLine && FIRST_LINE + index };
  }
  return outcomes;
}
