const SECOND = "logic-second.mjs";
const STEP_TO_NEXT =
  "else if (time < moves.length) clauses.push([-at(cell, time), at(exits.get(moves[time]), time + 1)]);";
const ONE_PLACE = "exactlyOne(maze.cells.map((cell) => at(cell, time)))";
const FITS = "felt.includes(side) !== exits.has(side)";

/** Each mistake is a piece of the right solution, what replaces it, and its other fields. */
const of = (question, mistakes) =>
  mistakes.map(([right, wrong, rest]) => ({ question, change: [right, wrong], ...rest }));

export default [
  ...of("truth", [
    ["!values[0] || values[1]", "values[0] || !values[1]", { cause: "runs backwards" }],
    ["!values[0] || values[1]", "values[0] && values[1]", { cause: "false whenever its first part is" }],
    ["values[0] === values[1]", "values[0] && values[1]", { cause: "both parts are false" }],
    ["values.every(Boolean)", "values[0] && values[1]", { cause: "only two parts" }],
    ["values[0] === values[1]", "values[0] !== values[1]"],
  ]),
  { question: "truth", define: "export function isTrue() { return true; }", mostShare: 0 },

  ...of("entailment", [
    ["worlds.every(", "worlds.some(", { cause: "content with one model" }],
    ["worlds.every(", "models.every(", { cause: "models that the knowledge rules out" }],
    ["knowledge.every(", "knowledge.some(", { cause: "any sentence of the knowledge" }],
    ["return worlds.every(", "return worlds.length > 0 && worlds.every(", { cause: "contradicts itself" }],
    ["!values[0] || values[1]", "values[0] || !values[1]", { cause: "runs backwards" }],
    ["[...knowledge, query].flatMap", "knowledge.flatMap"],
  ]),
  { question: "entailment", define: "export function entails() { return false; }", mostShare: 0 },

  ...of("counting", [
    ["literals.length - count + 1", "literals.length - count", { cause: "demands one too many" }],
    ["literals.length - count + 1", "count", { cause: "each group of `count`" }],
    ["groupsOf(count + 1,", "groupsOf(count,", { cause: "bans `count` true" }],
    ["(literal) => -literal", "(literal) => literal", { cause: "limits the false literals" }],
    ["[...atLeast(1, literals), ...atMost", "[...atMost", { cause: "allows none" }],
    ["[...atLeast(1, literals), ...atMost", "[atLeast(1, literals), ...atMost", { cause: "Join the two lists" }],
    ["(literal) => -literal", "(literal) => -Math.abs(literal)", { says: "Your clauses" }],
  ]),
  { question: "counting", define: "export function atLeast() { return []; }", mostShare: 0 },

  ...of("dpll", [
    ["rest && [unit[0], ...rest]", "rest", { cause: "propagation forced" }],
    ["search(clauses, [], []);", "search(clauses, [], []) ?? [];", { cause: "you return an empty list" }],
    [
      "search(clauses, [], []);",
      "search(clauses, [], [])?.filter((each) => each > 0);",
      { cause: "negative literals" },
    ],
    ["[first, -first]", "[first]", { says: "there is one" }],
    ["return [literal, ...found]", "return found", { says: "None of your literals" }],
    ["for (const late of [...trail].slice(size)) trail.delete(late);", "", { file: SECOND }],
  ]),
  { question: "dpll", define: "export function satisfy() { return null; }", mostShare: 0 },

  ...of("guesses", [
    ["[first, -first]", "[first]", { cause: "give up at the first dead end" }],
    ["if (unit) {", "if (false) {", { cause: "every literal as a guess", mostShare: 0 }],
    ["guesses.push([...path, literal])", "guesses.push(literal)", { cause: "each guess alone" }],
    ["guesses.push([...path, literal])", "guesses.push([literal])"],
    ["unit[0]), path,", "unit[0]), [...path, unit[0]],", { cause: "forced steps too" }],
    ["guesses.push([...path, literal]);", "", { mostShare: 0 }],
    ["size < trail.size; )", "size < 0; )", { file: SECOND }],
    ["if (!propagate())", "if (path.length > 0 && !propagate())", { file: SECOND, cause: "not before the first" }],
  ]),

  ...of("certain-cells", [
    [", ...atMost(ghosts, cells)]", "]", { cause: "more ghosts than there are" }],
    ["if (bandOf(cell) < band)", "if (false)", { cause: "nearer than the color says" }],
    ["if (bandOf(cell) < band)", "if (bandOf(cell) !== band)", { cause: "every ghost at the color's distance" }],
    ["clauses.push(cells.filter((cell) => bandOf(cell) === band));", "", { cause: "never say that some ghost" }],
    ["!canBe(-cell)", "canBe(cell)", { cause: "certain if it can hold" }],
    ["!canBe(cell)", "canBe(-cell)", { cause: "impossible if it can be empty" }],
    ["/ 2), 3)", "/ 2), 9)"],
  ]),

  ...of("arc-consistency", [
    ["while (domains.flat().length < size)", "while (false)", { cause: "only once" }],
    ["left.some(([, b]) => b === cell)", "true", { cause: "first ghost only" }],
    ["domains[first].includes(a) && domains[second].includes(b)", "true", { cause: "if any pair has it" }],
    ["domain.length === 0) ? null", "false) ? null", { cause: "still return the domains" }],
    ["left.some(([, b]) => b === cell)", "left.some(([a]) => a === cell)"],
    ["left.some(([, b]) => b === cell)", "pairs.includes([cell, cell])", { cause: "never return any domains" }],
  ]),
  { question: "arc-consistency", define: "export function makeConsistent(domains) { return domains; }", mostShare: 0 },

  ...of("placing", [
    [
      "makeConsistent(wide, rules)",
      "path.length > 0 ? makeConsistent(wide, rules) : wide",
      { cause: "not before the first" },
    ],
    ["if (placement) return placement;", "return placement;", { cause: "give up at the first dead end" }],
    ["guesses.push(guess);", "", { mostShare: 0 }],
    ["while (domains.flat().length < size)", "while (false)"],
    ["guesses.push(guess);", "guesses.push([[ghost, cell]]);"],
    ["guesses.push(guess);", "guesses.push([ghost, cell]);", { cause: "each guess alone" }],
  ]),
  {
    question: "placing",
    file: SECOND,
    change: [
      "makeConsistent(domains, rules);\n    if (!narrowed)",
      "checkForward(domains, rules, path.length - 1);\n    if (!narrowed)",
    ],
    define: `function checkForward(given, rules, ghost) {
      const domains = [...given];
      for (const { first, second, pairs } of rules) {
        const fits = (a, b) => pairs.some((pair) => pair[0] === a && pair[1] === b);
        if (first === ghost) domains[second] = domains[second].filter((cell) => fits(given[ghost][0], cell));
        if (second === ghost) domains[first] = domains[first].filter((cell) => fits(cell, given[ghost][0]));
      }
      return domains.some((domain) => domain.length === 0) ? null : domains;
    }`,
    cause: "only the rules about the ghost",
    mostShare: 0,
  },

  ...of("route", [
    ["clauses.push([-at(patrol[time], time + 1)]);", "", { cause: "step onto the ghost" }],
    ["clauses.push([-at(patrol[time + 1], time + 1)]);", "", { cause: "ghost step onto you" }],
    ["else clauses.push([-at(cell, time), -go(move, time)]);", "", { cause: "can take you anywhere" }],
    ["exactlyOne(maze.cells.map((place)", "atLeast(1, maze.cells.map((place)", { cause: "two places at once" }],
    ["exactlyOne(MOVES", "atMost(1, MOVES", { cause: "a turn with no move" }],
    ["[at(start, 0)], [at(goal, steps)]", "[at(goal, steps)]", { cause: "start on any cell" }],
    ["[at(goal, steps)]", "[at(goal, steps - 1)]"],
  ]),
  { question: "route", define: "export function routeClauses() { return [[]]; }", mostShare: 0 },

  ...of("locating", [
    [STEP_TO_NEXT, "", { cause: "do not tie one time to the next" }],
    [ONE_PLACE, ONE_PLACE.replace("exactlyOne(", "atLeast(1, "), { cause: "two places at once" }],
    [ONE_PLACE, ONE_PLACE.replace("exactlyOne(", "atMost(1, "), { cause: "be nowhere" }],
    [FITS, "felt.includes(side) || exits.has(side)", { cause: "but not the walls" }],
    ["if (!fits)", "if (!fits && time < moves.length)", { cause: "after the last move" }],
    ["moves[time]), time + 1)", "moves[time]), time)"],
  ]),

  ...of("mapping", [
    ["walls - (4 - around.length)", "walls", { cause: "Its edge" }],
    ["[[-cell], ...atLeast", "[...atLeast", { cause: "on which you stood" }],
    [", ...atMost(inside, around)", "", { cause: "more walls than you felt" }],
    ["...atLeast(inside, around), ", "", { cause: "fewer walls than you felt" }],
    ["[[-cell], ...atLeast", "[-cell, ...atLeast", { cause: "bare literal" }],
    ["[[-cell], ...atLeast", "[[cell], ...atLeast"],
    ["literals.length - count + 1", "count"],
  ]),
  { question: "mapping", define: "export function mapClauses() { return [[]]; }", mostShare: 0 },
];
