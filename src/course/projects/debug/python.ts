/**
 * Gives the syntax of debug scripts in Python 3.9 and later. A debug script is a stand-alone file that repeats a test
 * case on which a student's code failed. `HELPERS` holds the source of the functions that a script may define. They
 * must act as python/ghostlight/_guest/calls.py does, which runs the student's code in the check.
 */
import { nameIn } from "../calls.ts";
import type { Dialect } from "./dialect.ts";
import { around, group } from "./layout.ts";

const KEYWORDS = /^(and|as|class|def|del|for|from|global|if|import|in|is|lambda|not|or|pass|return|try|while|with)$/;

/**
 * These functions rebuild what the check passes to the student's code. A table is a function that looks up a prepared
 * answer. A world is a reinforcement-learning environment, whose `rules` has the `states`, the `actions`, the `start`,
 * the `mostSteps` of an episode, and the `outcomes` by "state,action".
 */
const HELPERS: Dialect["helpers"] = {
  keyOf: `def key_of(value):
    if isinstance(value, (list, tuple)):
        return ",".join(map(key_of, value))
    return str(value).lower() if isinstance(value, bool) else str(value)`,
  table: `def table(entries):
    """A function that looks up its arguments, joined with commas."""
    return lambda *arguments: copy.copy(entries[key_of(arguments)])`,
  lazyTable: `def lazy_table(entries):
    """A function that looks up its arguments, and builds what it finds only then."""
    return lambda *arguments: entries[key_of(arguments)]()`,
  loggedTable: `asked = []


def logged_table(label, most_calls, look_up):
    """Notes each call in \`asked\`, and stops code that goes on without end."""

    def logged(*arguments):
        asked.append(f"{label} {key_of(arguments)}".strip())
        if len(asked) > most_calls:
            raise RuntimeError(f"Stopped after {most_calls} calls. The first were {asked[:20]}")
        return look_up(*arguments)

    return logged`,
  chance: `def chance(seed):
    """A random.Random that can also be called."""
    return type("Chance", (random.Random,), {"__call__": lambda self: self.random()})(seed)`,
  seedRandom: `def seed_random(seed):
    """Gives your code the random numbers that it had in the check."""
    random.seed(seed)`,
  makeWorld: `def make_world(rules, draw, most_calls):
    """The world that your agent plays in. An outcome is [next_state, chance, reward]."""
    state = None
    steps_left = 0

    def reset():
        nonlocal state, steps_left
        state = rules["start"]
        steps_left = rules["mostSteps"]
        return state

    def step(action):
        nonlocal state, steps_left
        if steps_left == 0:
            raise ValueError("No episode is under way. Call reset first.")
        if action not in rules["actions"]:
            raise ValueError(f"{action!r} is not one of the actions.")
        left = draw()
        for state, chance, reward in rules["outcomes"][f"{state},{action}"]:
            left -= chance
            if left < 0:
                break
        steps_left = steps_left - 1 if f"{state},{action}" in rules["outcomes"] else 0
        return state, reward, steps_left == 0

    return SimpleNamespace(
        states=list(rules["states"]),
        actions=list(rules["actions"]),
        reset=logged_table("reset", most_calls, reset),
        step=logged_table("step", most_calls, step),
    )`,
  explore: `def explore(problem, most_states, has_heuristic=False):
    """Lists your states breadth first, as the checker does. A successor names its state by its number."""
    found = [problem.start]
    numbers = {problem.start: 0}
    states = []
    for state in found:
        is_goal = bool(problem.is_goal(state))
        if not is_goal and len(found) > most_states:
            break
        estimate = problem.heuristic(state) if has_heuristic else None
        successors = []
        for move, after, *rest in [] if is_goal else problem.successors(state):
            if after not in numbers:
                numbers[after] = len(found)
                found.append(after)
            successors.append((move, numbers[after], rest[0] if rest else None))
        states.append({"isGoal": is_goal, "estimate": estimate, "successors": successors})
        print(f"State {numbers[state]} is {state}:", states[-1])
    return {"states": states, "count": len(found)}`,
};

function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text) && !KEYWORDS.test(text);
}

export const PYTHON_DIALECT: Dialect = {
  extension: "py",
  /** The command that runs a script. */
  runner: "python",
  /** The statement that stops in a debugger. */
  pause: "breakpoint()",
  comment: "#",
  indent: "    ",
  /** What ends a statement. */
  end: "",
  append: "append",
  usesRandom: /^\s*(import|from)\b.*\brandom\b/m,
  /** Names that a script's variables must not take. */
  reserved: ["copy", "random", "sys", "self", "list", "tuple", "map", "str", "len", "type", "bool", "range", "print"],
  helpers: HELPERS,

  /** Loads the student's file as `module`, with whatever else `body`, the rest of the script, needs. */
  imports(file, module, body) {
    const stem = file.replace(/\.py$/, "");
    const lines = [
      body.includes("copy.copy(") && "import copy",
      stem !== module && "import importlib",
      /\brandom\.(seed|Random)\b/.test(body) && "import random",
      "import sys",
      "from pathlib import Path",
      body.includes("SimpleNamespace(") && "from types import SimpleNamespace",
      "\nsys.path.insert(0, str(Path(__file__).resolve().parent.parent))",
      stem === module ? `import ${module}` : `${module} = importlib.import_module(${JSON.stringify(stem)})`,
    ];
    return lines.filter(Boolean).join("\n");
  },

  /** A string, number, boolean or null, as a literal. */
  atom(value) {
    const json = JSON.stringify(value);
    if (json === "null") return "None";
    if (typeof value === "boolean") return value ? "True" : "False";
    return json;
  },

  /** A list inside another is a tuple. `group` puts items in brackets, and `around` puts text around code. */
  list(items, isInner) {
    if (!isInner) return group("[", items, "]");
    return items.length === 1 ? around("(", items[0], ",)") : group("(", items, ")");
  },

  dictionary(entries) {
    const items = entries.map(([key, value]) => around(`${JSON.stringify(key)}: `, value));
    return group("{", items, "}");
  },

  /** An object whose fields are read with a dot. */
  record(fields) {
    const named = fields.map(([key, value]) => [nameIn("python", key), value] as const);
    if (!named.every(([name]) => isName(name))) return around("SimpleNamespace(**", this.dictionary(named), ")");
    const items = named.map(([name, value]) => around(`${name}=`, value));
    return group("SimpleNamespace(", items, ")");
  },

  thunk: (value) => around("lambda: ", value),
  /** `asked` is the log that the helper `logged_table` keeps. */
  clearLog: "asked.clear()",
  /** This and the next give the arguments of the helpers `chance` and `seed_random`. */
  chanceArguments: (seed) => `${seed}`,
  // In the check, calls.py seeds `random` with the seed plus 1.
  randomArguments: (seed) => `${seed + 1}`,
  declare: (name, value) => around(`${name} = `, value),
  repeat: (count, statement) => `for _ in range(${count}):\n${statement.replace(/^/gm, "    ")}`,
  printText: (text) => `print(${JSON.stringify(text)})`,
  /** `got` is the script's variable for what the student's code returned. */
  runGenerator: 'got = list(got) if hasattr(got, "__next__") else got',
  printResult: 'print("Your code now returns:", repr(got)[:2000])',
  printLog: 'print("Your code\'s first calls:", ", ".join(asked[:40]))',
};
