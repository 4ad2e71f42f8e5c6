/** Lists the questions of Logic, the programming project on propositional logic, SAT solving and constraints. */
import type { Project } from "../question.ts";
import { arcConsistency } from "./arc-consistency.ts";
import { certainCells } from "./certain-cells.ts";
import { counting } from "./counting.ts";
import { dpll, fewGuesses } from "./dpll.ts";
import { locating, mapping } from "./in-the-dark.ts";
import { placing } from "./placing.ts";
import { patrolRoute } from "./route.ts";
import { entailment, truth } from "./sentences.ts";

const PART_ONE = [truth, entailment, counting, dpll, fewGuesses, certainCells];
const PART_TWO = [arcConsistency, placing, patrolRoute, locating, mapping];

export const logic: Project = {
  id: "logic",
  title: "Logic",
  about: "Write a solver, and prove with it where the ghosts are and how to get past them.",
  questions: [...PART_ONE, ...PART_TWO],
};
