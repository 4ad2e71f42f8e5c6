import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { handoutIn } from "../../../../src/course/projects/handouts.ts";
import { PROJECTS } from "../../../../src/course/projects/index.ts";
import { sectionsOf } from "../../../../src/web/pages/projects/handout.ts";

test("a question's section takes in its subheadings, and ends at the next heading of its rank", () => {
  const handout = "# Title\n\nIntro.\n\n## 1. A* `search`\n\nWhy.\n\n### Example\n\nSo.\n\n## Part 2\n\nMore.\n";
  expect(sectionsOf(handout, [{ id: "a-star", title: "A* search" }])).toEqual([
    { question: undefined, heading: "", body: "<p>Intro.</p>\n" },
    {
      question: "a-star",
      heading: "<h2>1. A* <code>search</code></h2>\n",
      body: "<p>Why.</p>\n<h3>Example</h3>\n<p>So.</p>\n",
    },
    { question: undefined, heading: "<h2>Part 2</h2>\n", body: "<p>More.</p>\n" },
  ]);
});

test("a maze is drawn, and code stays text", () => {
  const [{ body }] = sectionsOf("```maze\n####\n#P.#\n####\n```\n\n```python\nif a <b: pass\n```\n", []);
  expect(body).toMatch(/<svg.*>P<\/text><circle.*if a &#60;b/s);
});

test.each(PROJECTS.map((project) => [project.id, project]))("each question of %s has its section", (id, project) => {
  for (const language of ["python", "js"]) {
    const handout = handoutIn(language, readFileSync(`projects/${id}/handout.md`, "utf8"));
    const found = sectionsOf(handout, project.questions).flatMap(({ question }) => question ?? []);
    expect(found).toEqual(project.questions.map((question) => question.id));
  }
});
