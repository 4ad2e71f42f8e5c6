/**
 * The page at #/projects. It lists the programming projects and the assignments that this browser remembers. An
 * assignment is a teacher's choice of questions from a project. It is "set" if a teacher made it here, and "followed"
 * if a student opened its link here. The page also opens two kinds of file: an assignment, and the pictures of a
 * student's code at work that the command line writes.
 */

import type { JSX } from "preact";
import { looksLikeAssignment, readAssignmentFile } from "../../../course/assignments/file.ts";
import { PROJECTS, withPart } from "../../../course/projects/index.ts";
import { outOf, type Project } from "../../../course/projects/question.ts";
import { PYTHON_VERSION } from "../../../guests/code.ts";
import { href } from "../../router.ts";
import { assignmentsIn } from "../../storage/items/project-assignments.ts";
import { checksOf, subjectOfPart } from "../../storage/items/project-checks.ts";
import { storedWorkOn } from "../../storage/items/project-work.ts";
import { pickFile, readFileText, useFileDrop } from "../../ui/files.ts";
import { complain } from "../../ui/notices.tsx";
import { Page } from "../../ui/Page.tsx";
import { AssignmentCards } from "./assignments/AssignmentCards.tsx";
import { formAddress, studentPageAddress } from "./assignments/addresses.ts";
import { LastScores } from "./LastScores.tsx";
import { PipLine } from "./PipLine.tsx";
import { MAX_PICTURES_MEGABYTES, showPictures } from "./WatchPage.tsx";

export function ProjectList(): JSX.Element {
  function open(file: File): void {
    readFileText(file, MAX_PICTURES_MEGABYTES).then(show).catch(complain);
  }
  function show(text: string): void {
    if (looksLikeAssignment(text)) location.assign(studentPageAddress(readAssignmentFile(text)));
    else showPictures(text);
  }
  useFileDrop(open);
  return (
    <Page title="Projects">
      <p class="dim">
        Write the algorithms yourself, in Python {PYTHON_VERSION} or JavaScript, with nothing to install. The checker
        shows the smallest case on which your code goes wrong, and you can watch your code play.
      </p>
      <AssignmentCards list="followed" heading="Your assignments" />
      {assignmentsIn("followed").length > 0 && <h2>Whole projects</h2>}
      {PROJECTS.map((project) => (
        <ProjectCard key={project.id} project={project} />
      ))}
      <p class="row">
        <button type="button" onClick={() => pickFile(open)}>
          Open pictures from the command line
        </button>
        <button type="button" onClick={() => pickFile(open)}>
          Open an assignment’s file
        </button>
      </p>
      {/* The `pip install` command, for students who work in their own editor. */}
      <PipLine />
      <h2>For teachers</h2>
      <p>
        <a class="button" href={formAddress()}>
          Set an assignment
        </a>
      </p>
      <AssignmentCards list="set" heading="Assignments that you have set" />
    </Page>
  );
}

function ProjectCard({ project }: { project: Project }): JSX.Element {
  const { id, title, about } = project;
  // A project has one or two parts. A check is a run of the automatic marker on a part, and is stored under a key
  // called its subject. Earlier releases stored only this one score, which is shown until a full check has been stored.
  const { score } = storedWorkOn(id);
  return (
    <a class="panel project-card" href={href(`projects/${id}`)}>
      <h2>{title}</h2>
      <span class="dim">{about}</span>
      <LastScores subject={subjectOfPart(id, 1)} prefix="Part 1: " />
      {score !== undefined && checksOf(id).length === 0 && (
        <b class="accent">
          Part 1: {score} of {outOf(withPart(project, 1))} when last checked
        </b>
      )}
      <LastScores subject={subjectOfPart(id, 2)} prefix="Part 2: " />
    </a>
  );
}
