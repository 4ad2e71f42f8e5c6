import { randomInt } from "node:crypto";
import { InputError } from "../../core/errors.ts";
import { findProject, withQuestions } from "../../course/projects/index.ts";
import type { Project } from "../../course/projects/question.ts";
import { plain } from "../output.ts";

/** The flags that all ways of marking share. */
export interface Choices {
  readonly seed?: number;
  readonly question?: readonly string[];
  readonly points?: readonly string[];
  readonly wrap?: string;
}

export function chosenProject(name: string, { question = [], points = [] }: Choices): Project {
  const pairs = points.map((text): [string, number] => {
    const [, id, count] = /^\s*([\w-]+)\s*=\s*(\d+(?:\.\d+)?)\s*$/.exec(text.toLowerCase()) ?? [];
    if (id) return [id, Number(count)];
    throw new InputError("bad-flag", plain(`--points takes a question and a number, as in a-star=5, not "${text}".`));
  });
  return withQuestions(
    findProject(name),
    question.map((id) => plain(id.toLowerCase())),
    new Map(pairs),
  );
}

export function freshSeed(): number {
  return randomInt(2 ** 40);
}
