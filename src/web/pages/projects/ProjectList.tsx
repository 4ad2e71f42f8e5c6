import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { looksLikeAssignment, readAssignmentFile } from "../../../course/assignments/file.ts";
import { PROJECTS } from "../../../course/projects/index.ts";
import { readPictures, type TitledPicture } from "../../../course/projects/pictures.ts";
import { outOf, type Project } from "../../../course/projects/question.ts";
import { PYTHON_VERSION } from "../../../guests/code.ts";
import { href } from "../../router.ts";
import { assignmentsIn } from "../../storage/items/project-assignments.ts";
import { checksOf } from "../../storage/items/project-checks.ts";
import { workOn } from "../../storage/items/project-work.ts";
import { pickFile, readFileText, useFileDrop } from "../../ui/files.ts";
import { complain } from "../../ui/notices.tsx";
import { Page } from "../../ui/Page.tsx";
import { AssignmentCards } from "./assignments/AssignmentCards.tsx";
import { formPage, studentsPage } from "./assignments/addresses.ts";
import { LastScores } from "./LastScores.tsx";
import { PictureView } from "./PictureView.tsx";
import { PipLine } from "./PipLine.tsx";

export function ProjectList(): JSX.Element {
  const [pictures, setPictures] = useState<{ opened: number; list: TitledPicture[] } | null>(null);
  function open(file: File): void {
    readFileText(file).then(show).catch(complain);
  }
  function show(text: string): void {
    if (looksLikeAssignment(text)) location.assign(studentsPage(readAssignmentFile(text)));
    else setPictures({ opened: performance.now(), list: readPictures(text) });
  }
  useFileDrop(open);
  return (
    <Page title="Projects">
      {pictures?.list.map(({ title, picture }) => (
        <section key={pictures.opened + title} class="panel">
          <h2>{title}</h2>
          <PictureView picture={picture} />
        </section>
      ))}
      <p class="dim">
        Write the algorithms yourself, in Python {PYTHON_VERSION} or JavaScript, with nothing to install. The checker
        shows the smallest maze on which your code goes wrong.
      </p>
      <AssignmentCards list="followed" heading="Your assignments" />
      {assignmentsIn("followed").length > 0 && <h2>Whole projects</h2>}
      {PROJECTS.map((project) => (
        <Card key={project.id} project={project} />
      ))}
      <p class="row">
        <button type="button" onClick={() => pickFile(open)}>
          Open pictures from the command line
        </button>
        <button type="button" onClick={() => pickFile(open)}>
          Open an assignment’s file
        </button>
      </p>
      <PipLine />
      <h2>For teachers</h2>
      <p>
        <a class="button" href={formPage()}>
          Set an assignment
        </a>
      </p>
      <AssignmentCards list="set" heading="Assignments that you have set" />
    </Page>
  );
}

function Card({ project }: { project: Project }): JSX.Element {
  const { id, title, about } = project;
  const { score } = workOn(id);
  return (
    <a class="panel project-card" href={href(`projects/${id}`)}>
      <h2>{title}</h2>
      <span class="dim">{about}</span>
      <LastScores subject={id} />
      {score !== undefined && checksOf(id).length === 0 && (
        <b class="accent">
          {score} of {outOf(project)} when last checked
        </b>
      )}
    </a>
  );
}
