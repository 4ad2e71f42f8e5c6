/**
 * Gives the syntax of debug scripts in JavaScript, which run in Node and in the app. A debug script is a stand-alone
 * file that repeats a test case on which a student's code failed. `HELPERS` holds the source of the functions that a
 * script may define. They must act as src/guests/services/calls.ts does, which runs the student's code in the check.
 */
import { Random } from "../../../core/random.ts";
import type { Dialect } from "./dialect.ts";
import { around, type Code, group } from "./layout.ts";

const HELPERS: Dialect["helpers"] = {
  keyOf: `function keyOf(args, entries) {
  if (entries && !Object.hasOwn(entries, args.join())) throw new Error(\`There is nothing for (\${args}).\`);
  return args.join();
}`,
  table: `/** A function that looks up its arguments, joined with commas. */
function table(entries) {
  return (...args) => {
    const value = entries[keyOf(args, entries)];
    return Array.isArray(value) ? [...value] : value;
  };
}`,
  lazyTable: `/** A function that looks up its arguments, and builds what it finds only then. */
function lazyTable(entries) {
  return (...args) => entries[keyOf(args, entries)]();
}`,
  loggedTable: `const asked = [];

/** Notes each call in \`asked\`, and stops code that goes on without end. */
function loggedTable(label, mostCalls, lookUp) {
  return (...args) => {
    asked.push(\`\${label} \${keyOf(args)}\`.trim());
    if (asked.length > mostCalls) throw new Error(\`Stopped after \${mostCalls} calls. The first were \${asked.slice(0, 20)}\`);
    return lookUp(...args);
  };
}`,
  chance: `/** The checker's own random numbers (SFC32), from a given state. */
function chance(a, b, c, counter) {
  return () => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return (word >>> 0) / 2 ** 32;
  };
}`,
  seedRandom: `/** Gives your code the random numbers that it had in the check. */
function seedRandom(random) {
  Math.random = random;
}`,
  makeWorld: `/** The world that your agent plays in. An outcome is [nextState, chance, reward]. */
function makeWorld(rules, random, mostCalls) {
  let state;
  let stepsLeft = 0;
  function reset() {
    state = rules.start;
    stepsLeft = rules.mostSteps;
    return state;
  }
  function step(action) {
    if (stepsLeft === 0) throw new Error("No episode is under way. Call reset first.");
    if (!rules.actions.includes(action)) throw new Error(JSON.stringify(action) + " is not one of the actions.");
    const outcomes = rules.outcomes[[state, action]];
    let left = random();
    const [nextState, , reward] = outcomes.find(([, chance]) => (left -= chance) < 0) ?? outcomes[0];
    state = nextState;
    stepsLeft = rules.outcomes[[state, action]] ? stepsLeft - 1 : 0;
    return [state, reward, stepsLeft === 0];
  }
  return {
    states: [...rules.states],
    actions: [...rules.actions],
    reset: loggedTable("reset", mostCalls, reset),
    step: loggedTable("step", mostCalls, step),
  };
}`,
  explore: `/** Lists your states breadth first, as the checker does. A successor names its state by its number. */
function explore(problem, mostStates, hasHeuristic = false) {
  const textOf = (state) => JSON.stringify(state, (_, part) => {
    if (part instanceof Set) return [...part].sort();
    if (part instanceof Map) return Object.fromEntries(part);
    return typeof part === "bigint" ? String(part) : part;
  });
  const found = [];
  const numbers = new Map();
  function numberOf(state) {
    if (!numbers.has(textOf(state))) numbers.set(textOf(state), found.push(state) - 1);
    return numbers.get(textOf(state));
  }
  numberOf(problem.start);
  const states = [];
  for (const state of found) {
    const isGoal = Boolean(problem.isGoal(state));
    if (!isGoal && found.length > mostStates) break;
    const estimate = hasHeuristic ? problem.heuristic(state) : null;
    const steps = isGoal ? [] : problem.successors(state);
    const successors = Array.from(steps, ([move, next, cost]) => [move, numberOf(next), cost]);
    states.push({ isGoal, estimate, successors });
    console.log("State", states.length - 1, "is", textOf(state) + ":", textOf(states.at(-1)));
  }
  return { states, count: found.length };
}`,
};

function object(entries: readonly (readonly [string, Code])[]): Code {
  const needsNoQuotes = (key: string): boolean => /^([A-Za-z]\w*|0|[1-9]\d{0,8})$/.test(key);
  const items = entries.map(([key, value]) => around(`${needsNoQuotes(key) ? key : JSON.stringify(key)}: `, value));
  return group("{", items, "}", " ");
}

/**
 * The pieces from which a script is put together. A `Code` is text, or a list in brackets that may be broken over
 * lines. In the script, `got` is what the student's function returned, and `asked` logs the calls that it made to the
 * look-up functions (tables) that it was given.
 */
export const JAVASCRIPT_DIALECT: Dialect = {
  extension: "mjs",
  // The command that runs a script.
  runner: "node",
  pause: "debugger;",
  comment: "//",
  indent: "  ",
  // What ends a statement, and the method that adds an item to a list.
  end: ";",
  append: "push",
  usesRandom: /\bMath\.random\b/,
  // A script's variables must not take these names.
  reserved: ["console"],
  helpers: HELPERS,
  imports(file, module) {
    // An import names a URL, in which these three characters have a meaning.
    const url = `../${file.replace(/[%#?]/g, encodeURIComponent)}`;
    return `import * as ${module} from ${JSON.stringify(url)};`;
  },
  // A string, number, boolean or null, as a literal.
  atom: (value) => JSON.stringify(value),
  list: (items) => group("[", items, "]"),
  // Python tells a dictionary from an object with fields (a record), but in JavaScript both are plain objects.
  dictionary: object,
  record: object,

  thunk(value) {
    // After an arrow, a brace would start a block, so an object needs parentheses.
    const isObject = (typeof value === "string" ? value : value.open).startsWith("{");
    return isObject ? around("() => (", value, ")") : around("() => ", value);
  },

  clearLog: "asked.length = 0;",
  // The arguments for the helpers `chance` and `seedRandom`, which repeat the check's random numbers. The stream
  // "bot" is for a random function that the student's code is passed, and "guest" is for `Math.random`.
  chanceArguments: (seed) => Random.seeded(seed, "bot").state.join(", "),
  randomArguments: (seed) => `chance(${Random.seeded(seed, "guest").state.join(", ")})`,
  declare: (name, value) => around(`const ${name} = `, value, ";"),
  repeat: (count, statement) => `for (let time = 0; time < ${count}; time++) {\n${statement.replace(/^/gm, "  ")}\n}`,
  printText: (text) => `console.log(${JSON.stringify(text)});`,
  printResult: 'console.log("Your code now returns:", got);',
  printLog: 'console.log("Your code\'s first calls:", asked.slice(0, 40).join(", "));',
};
