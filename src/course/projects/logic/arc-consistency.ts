/**
 * Checks the Logic project's question on arc consistency. In a puzzle, each ghost has a domain (the cells where it may
 * stand), and rules restrict pairs of ghosts. The student's function removes the cells that have no partner under some
 * rule. An arc is a rule read in one direction: each cell of the ghost at its `tail` needs a partner among the cells of
 * the ghost at its `head`. `revise` goes through some arcs once, and `makeConsistent` until nothing changes. The result
 * is the same in whatever order the arcs are taken, so the domains are compared as sets.
 */
import * as v from "valibot";
import { times } from "../grids.ts";
import type { MazeFrame, Picture, TileMark } from "../pictures.ts";
import { causesAmong, formatValue, type Question } from "../question.ts";
import { formatAsTyped } from "./clauses.ts";
import {
  arcsOf,
  argumentsOf,
  BOARD,
  backwardArc,
  type Domains,
  drawPuzzle,
  forwardArc,
  makeConsistent,
  type PlacementPuzzle,
  PUZZLE_CASES,
  revise,
  ruleInWords,
} from "./puzzles.ts";
import { drawUntil } from "./random-cases.ts";

const DOMAINS = v.array(v.array(v.number()));
const KEEPS_EMPTY_DOMAIN = "When a domain is empty you still return the domains. Return None, or null in JavaScript.";
const NEVER_RETURNS_DOMAINS =
  "You never return any domains. Is a `return` missing, or does your search of the pairs never find one? " +
  "In Python a pair is a tuple, which equals no list. In JavaScript, `includes` finds no array by its contents.";

/** Known mistakes, by the message that the student gets. Each gives the results of the usual ways to make it. */
const MISTAKES: Readonly<Record<string, (puzzle: PlacementPuzzle) => (Domains | null)[]>> = {
  "You look at each rule only once. When a domain shrinks, the rules about that ghost have more to say.": ({
    domains,
    rules,
  }) => [revise(domains, arcsOf(rules)), revise(domains, [...rules.map(forwardArc), ...rules.map(backwardArc)])],
  "You remove cells of a rule's first ghost only. A rule cuts both ways.": ({ domains, rules }) => [
    makeConsistent(domains, rules.map(forwardArc)),
  ],
  "You remove cells of a rule's second ghost only. A rule cuts both ways.": ({ domains, rules }) => [
    makeConsistent(domains, rules.map(backwardArc)),
  ],
  "You keep a cell if any pair has it. Its partner must also still be in the other ghost's domain.": ({
    domains,
    rules,
  }) => {
    const arcs = arcsOf(rules);
    const kept = domains.map((domain, ghost) =>
      domain.filter((cell) =>
        arcs.every(({ tail, head, allows }) => tail !== ghost || domains[head].some((other) => allows(cell, other))),
      ),
    );
    // With no arcs, `revise` only turns the result into null if a domain is empty.
    return [revise(kept, [])];
  },
  [NEVER_RETURNS_DOMAINS]: () => [null],
};

/** The arc-consistent domains, or null if one of them runs empty. */
function rightDomains({ domains, rules }: PlacementPuzzle): Domains | null {
  return makeConsistent(domains, arcsOf(rules));
}

/** Whether code with this mistake would get the puzzle wrong. */
function exposes(puzzle: PlacementPuzzle, mistake: (typeof MISTAKES)[string]): boolean {
  const mistaken = mistake(puzzle).map(formatAsTyped);
  return !mistaken.includes(formatAsTyped(rightDomains(puzzle)));
}

/**
 * Whether the two ghosts of a puzzle can stand on two cells either way round. Code that only mixes up the two sides of
 * a pair then keeps some cells, and so is not taken for code that never returns any.
 */
function canSwapCells({ domains: [first, second], rules: [rule] }: PlacementPuzzle): boolean {
  const { allows } = forwardArc(rule);
  const shared = first.filter((cell) => second.includes(cell));
  return shared.some((cell) => shared.some((other) => allows(cell, other) && allows(other, cell)));
}

/** Says what is wrong with the student's domains, with no guess at the code behind them. */
function symptomOf({ rules }: PlacementPuzzle, returned: Domains | null, right: Domains | null): string {
  if (!returned) return "You say that a domain runs empty, but none does.";
  for (const [ghost, domain] of (right ?? []).entries()) {
    const lost = domain.find((cell) => !returned[ghost].includes(cell));
    if (lost !== undefined) return `You remove cell ${lost} of ghost ${ghost}, which has a partner under every rule.`;
  }
  for (const { tail, head, allows } of arcsOf(rules)) {
    const unsupported = returned[tail].find((cell) => !returned[head].some((partner) => allows(cell, partner)));
    if (unsupported !== undefined)
      return `You keep cell ${unsupported} of ghost ${tail}, which has no partner in ghost ${head}'s domain.`;
  }
  return "These are not the domains that are left.";
}

function pictureOf({ domains, rules }: PlacementPuzzle, returned: Domains | null): Picture {
  function frameOf(caption: string, left: Domains): MazeFrame {
    const boards = domains.map((domain, ghost) => ({
      title: `Ghost ${ghost}`,
      marks: domain.map((cell): TileMark => {
        const tile = BOARD.tileOf(cell);
        if (!left[ghost]?.includes(cell)) return { tile, tint: "bad", strength: 0.3, text: "✗" };
        // "lamp" is the highlight color, for a ghost's only cell, and "cool" is the neutral one.
        return { tile, tint: left[ghost].length === 1 ? "lamp" : "cool", strength: 0.8, text: String(cell) };
      }),
    }));
    return { caption, boards };
  }
  const frames = [
    frameOf("The domains at first.", domains),
    frameOf(returned ? "The domains that you return." : "You say that a domain runs empty.", returned ?? []),
  ];
  const legend = `You removed the cells with ✗. The rules: ${rules.map(ruleInWords).join("; ")}.`;
  return { kind: "maze", rows: BOARD.rows(), frames, legend };
}

/**
 * `judge` checks a puzzle by calling the student's function through `ask`. A pass rules out the known mistakes that
 * give another answer, and a failure lists as its `causes` those that give the same one.
 */
export const arcConsistency: Question<PlacementPuzzle> = {
  id: "arc-consistency",
  title: "Arc consistency",
  points: 3,
  ...PUZZLE_CASES,
  cases(random) {
    const cellsInDomain = 5;
    const draw = (ghosts: number, rules: number) => () => drawPuzzle(random, ghosts, cellsInDomain, rules);
    const keepsEveryDomain = (puzzle: PlacementPuzzle): boolean => rightDomains(puzzle) !== null;
    const mistakes = Object.values(MISTAKES);
    return [
      // `draw(2, 1)` makes random puzzles of two ghosts and one rule, and `drawUntil` takes the first that suits.
      ...times(4, () => drawUntil(draw(2, 1), keepsEveryDomain)),
      drawUntil(draw(2, 1), canSwapCells),
      ...times(4, () => drawUntil(draw(4, 5), (puzzle) => !keepsEveryDomain(puzzle))),
      ...times(8, () => drawUntil(draw(6, 6), keepsEveryDomain)),
      ...times(12, (index) => {
        const size = 5 - Math.floor(index / 4);
        const mistake = mistakes[index % mistakes.length];
        return drawUntil(draw(size, size), (puzzle) => keepsEveryDomain(puzzle) && exposes(puzzle, mistake));
      }),
    ];
  },
  async judge(puzzle, ask) {
    const [answer] = (await ask({ name: "makeConsistent", calls: [argumentsOf(puzzle)] })).values;
    const right = rightDomains(puzzle);
    const expected = right ? formatAsTyped(right) : "no domains (None, or null), as one runs empty";
    const got = formatValue(answer);
    if (!v.is(v.nullish(v.pipe(DOMAINS, v.length(puzzle.domains.length))), answer))
      return { failure: { expected, got, symptom: "Return a list that has a list of cells for each ghost." } };
    const returned = answer?.map((domain) => [...domain].sort((a, b) => a - b)) ?? null;
    const picture = (): Picture => pictureOf(puzzle, returned);
    if (formatAsTyped(returned) === formatAsTyped(right))
      return { picture, ruledOut: () => causesAmong(MISTAKES, (mistake) => exposes(puzzle, mistake)) };
    if (!right && returned?.some((domain) => domain.length === 0))
      return { picture, failure: { expected, got, causes: [KEEPS_EMPTY_DOMAIN], symptom: KEEPS_EMPTY_DOMAIN } };
    const causes = causesAmong(MISTAKES, (mistake) =>
      mistake(puzzle).map(formatAsTyped).includes(formatAsTyped(returned)),
    );
    return { picture, failure: { expected, got, causes, symptom: symptomOf(puzzle, returned, right) } };
  },
};
