/** Arc consistency has one result, in whatever order the arcs are taken, so the domains are compared as sets. */
import * as v from "valibot";
import { times } from "../grids.ts";
import type { Frame, Mark, Picture } from "../pictures.ts";
import { causesAmong, type Question, shown } from "../question.ts";
import { written } from "./clauses.ts";
import { drawUntil } from "./drawing.ts";
import {
  arcsOf,
  argumentsOf,
  BOARD,
  backwardArc,
  type Domains,
  drawPuzzle,
  forwardArc,
  inWords,
  makeConsistent,
  PUZZLE_CASES,
  type Puzzle,
  revise,
} from "./puzzles.ts";

const DOMAINS = v.array(v.array(v.number()));
const KEEPS_EMPTY_DOMAIN = "When a domain is empty you still return the domains. Return None, or null in JavaScript.";
const NEVER_RETURNS_DOMAINS =
  "You never return any domains. Is a `return` missing, or does your search of the pairs never find one? " +
  "In Python a pair is a tuple, which equals no list. In JavaScript, `includes` finds no array by its contents.";

/** A slip gives the results of the usual ways to make it. */
const SLIPS: Readonly<Record<string, (puzzle: Puzzle) => (Domains | null)[]>> = {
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
    return [revise(kept, [])];
  },
  [NEVER_RETURNS_DOMAINS]: () => [null],
};

function rightOf({ domains, rules }: Puzzle): Domains | null {
  return makeConsistent(domains, arcsOf(rules));
}

function exposes(puzzle: Puzzle, slip: (typeof SLIPS)[string]): boolean {
  return !slip(puzzle)
    .map(written)
    .includes(written(rightOf(puzzle)));
}

function symptomOf({ rules }: Puzzle, own: Domains | null, right: Domains | null): string {
  if (!own) return "You say that a domain runs empty, but none does.";
  for (const [ghost, domain] of (right ?? []).entries()) {
    const lost = domain.find((cell) => !own[ghost].includes(cell));
    if (lost !== undefined) return `You remove cell ${lost} of ghost ${ghost}, which has a partner under every rule.`;
  }
  for (const { tail, head, allows } of arcsOf(rules)) {
    const lonely = own[tail].find((cell) => !own[head].some((partner) => allows(cell, partner)));
    if (lonely !== undefined)
      return `You keep cell ${lonely} of ghost ${tail}, which has no partner in ghost ${head}'s domain.`;
  }
  return "These are not the domains that are left.";
}

function pictureOf({ domains, rules }: Puzzle, own: Domains | null): Picture {
  function frameOf(caption: string, left: Domains): Frame {
    const boards = domains.map((domain, ghost) => ({
      title: `Ghost ${ghost}`,
      marks: domain.map((cell): Mark => {
        const tile = BOARD.tileOf(cell);
        if (!left[ghost]?.includes(cell)) return { tile, tint: "bad", strength: 0.3, text: "✗" };
        return { tile, tint: left[ghost].length === 1 ? "lamp" : "cool", strength: 0.8, text: String(cell) };
      }),
    }));
    return { caption, boards };
  }
  const frames = [
    frameOf("The domains at first.", domains),
    frameOf(own ? "The domains that you return." : "You say that a domain runs empty.", own ?? []),
  ];
  const legend = `You removed the cells with ✗. The rules: ${rules.map(inWords).join("; ")}.`;
  return { kind: "maze", rows: BOARD.rows(), frames, legend };
}

export const arcConsistency: Question<Puzzle> = {
  id: "arc-consistency",
  title: "Arc consistency",
  points: 3,
  ...PUZZLE_CASES,
  cases(random) {
    const draw = (ghosts: number, rules: number) => () => drawPuzzle(random, ghosts, 5, rules);
    const survives = (puzzle: Puzzle): boolean => rightOf(puzzle) !== null;
    const slips = Object.values(SLIPS);
    return [
      ...times(4, () => drawUntil(draw(2, 1), survives)),
      ...times(4, () => drawUntil(draw(4, 5), (puzzle) => !survives(puzzle))),
      ...times(8, () => drawUntil(draw(6, 6), survives)),
      ...times(12, (index) =>
        drawUntil(
          draw(5 - Math.floor(index / 4), 5 - Math.floor(index / 4)),
          (puzzle) => survives(puzzle) && exposes(puzzle, slips[index % slips.length]),
        ),
      ),
    ];
  },
  async judge(puzzle, ask) {
    const [answer] = (await ask({ name: "makeConsistent", calls: [argumentsOf(puzzle)] })).values;
    const right = rightOf(puzzle);
    const expected = right ? written(right) : "no domains (None, or null), as one runs empty";
    const got = shown(answer);
    if (!v.is(v.nullish(v.pipe(DOMAINS, v.length(puzzle.domains.length))), answer))
      return { failure: { expected, got, symptom: "Return a list that has a list of cells for each ghost." } };
    const own = answer?.map((domain) => [...domain].sort((a, b) => a - b)) ?? null;
    const picture = (): Picture => pictureOf(puzzle, own);
    if (written(own) === written(right))
      return { picture, ruledOut: () => causesAmong(SLIPS, (slip) => exposes(puzzle, slip)) };
    if (!right && own?.some((domain) => domain.length === 0))
      return { picture, failure: { expected, got, causes: [KEEPS_EMPTY_DOMAIN], symptom: KEEPS_EMPTY_DOMAIN } };
    const causes = causesAmong(SLIPS, (slip) => slip(puzzle).map(written).includes(written(own)));
    return { picture, failure: { expected, got, causes, symptom: symptomOf(puzzle, own, right) } };
  },
};
