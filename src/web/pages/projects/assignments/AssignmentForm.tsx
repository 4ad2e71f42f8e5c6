/**
 * The form in which a teacher sets an assignment: they choose questions from one programming project, give them points,
 * and may add a due date. It makes the same assignment as `ghostlight project set`.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../../core/errors.ts";
import {
  assignmentOf,
  MAX_ASSIGNMENT_TITLE_CHARACTERS,
  MAX_POINTS,
  type ProjectAssignment,
  tidyAssignmentTitle,
} from "../../../../course/assignments/assignment.ts";
import { localClockOf, readTypedDue } from "../../../../course/assignments/due.ts";
import { findProject, type PART_CHOICES, PROJECTS, withPart } from "../../../../course/projects/index.ts";
import { outOf, type Part, type Project, partOf } from "../../../../course/projects/question.ts";
import { href } from "../../../router.ts";
import { ChoiceButtons } from "../../../ui/ChoiceButtons.tsx";
import { complain } from "../../../ui/notices.tsx";
import { Page } from "../../../ui/Page.tsx";
import { AssignmentCards } from "./AssignmentCards.tsx";
import { teacherPageAddress } from "./addresses.ts";

interface QuestionRow {
  readonly id: string;
  readonly title: string;
  /** A project's questions come in two parts, 1 and 2. */
  readonly part: Part;
  /** Whether the teacher has ticked the question. */
  readonly isAsked: boolean;
  /** The points as they are typed. */
  readonly points: string;
}

type PartName = (typeof PART_CHOICES)[number];

const PART_LABELS: Record<PartName, string> = { 1: "Part 1", 2: "Part 2", all: "Both parts" };

function isInChosenPart(choice: PartName, { part }: QuestionRow): boolean {
  return choice === "all" || choice === String(part);
}

/** The rows start with the questions of `earlier` ticked, if it is for this project, and otherwise with part 1. */
function rowsOf(project: Project, earlier: ProjectAssignment | null): QuestionRow[] {
  const asked = earlier?.project === project.id ? earlier.questions : withPart(project, 1).questions;
  return project.questions.map((question) => {
    const { id, title } = question;
    const askedQuestion = asked.find((each) => each.id === id);
    const { points } = askedQuestion ?? question;
    return { id, title, part: partOf(question), isAsked: askedQuestion !== undefined, points: String(points) };
  });
}

/** `earlier` is an assignment to copy, which fills in the form. */
export function AssignmentForm({ earlier }: { earlier: ProjectAssignment | null }): JSX.Element {
  const [project, setProject] = useState(earlier ? findProject(earlier.project) : PROJECTS[0]);
  const [rows, setRows] = useState(rowsOf(project, earlier));
  const [title, setTitle] = useState(earlier?.title ?? "");
  const [earlierDay = "", earlierTime = "23:59"] = earlier?.due ? localClockOf(earlier.due).split("T") : [];
  const [day, setDay] = useState(earlierDay);
  const [time, setTime] = useState(earlierTime);
  const questions = rows.filter(({ isAsked }) => isAsked).map(({ id, points }) => ({ id, points: Number(points) }));
  const askedQuestions = project.questions.filter(({ id }) => questions.some((each) => each.id === id));
  const defaultTitle = assignmentOf({ ...project, questions: askedQuestions }).title;
  const parts = [...new Set(rows.map(({ part }) => part))];

  function choosePart(choice: PartName): void {
    setRows((now) => now.map((row) => ({ ...row, isAsked: isInChosenPart(choice, row) })));
  }

  function chooseProject(id: string): void {
    const chosen = findProject(id);
    setProject(chosen);
    setRows(rowsOf(chosen, earlier));
  }

  function changeRow(id: string, changes: Partial<QuestionRow>): void {
    setRows((now) => now.map((row) => (row.id === id ? { ...row, ...changes } : row)));
  }

  function assignmentAsTyped(): ProjectAssignment {
    if (questions.length === 0) throw new InputError("bad-assignment", "Choose at least one question.");
    const assignment = { title: tidyAssignmentTitle(title.trim() || defaultTitle), project: project.id, questions };
    return day === "" ? assignment : { ...assignment, due: readTypedDue(`${day} ${time}`) };
  }

  function submit(event: Event): void {
    event.preventDefault();
    try {
      location.assign(teacherPageAddress(assignmentAsTyped()));
    } catch (error) {
      complain(error);
    }
  }

  return (
    <Page title="Set an assignment" back={{ href: href("projects"), label: "All projects" }}>
      <p>
        Choose the questions and their points, and you get a link for your class. Later, drop the class’s files on the
        assignment’s page to mark them.
      </p>
      <form class="assignment-form" onSubmit={submit}>
        <label>
          Project
          <select value={project.id} onChange={(event) => chooseProject(event.currentTarget.value)}>
            {PROJECTS.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <label>
          Title, as your gradebook has it
          <input
            dir="auto"
            placeholder={defaultTitle}
            maxLength={MAX_ASSIGNMENT_TITLE_CHARACTERS}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <fieldset>
          <legend>Questions and points: {outOf({ questions })} in all</legend>
          {parts.length > 1 && (
            <ChoiceButtons
              label="Choose all the questions of"
              choices={PART_LABELS}
              isChosen={(choice) => rows.every((row) => row.isAsked === isInChosenPart(choice, row))}
              onChoose={choosePart}
            />
          )}
          {parts.map((part) => (
            <fieldset key={part} class="assignment-part">
              <legend class="dim">Part {part}</legend>
              {rows
                .filter((row) => row.part === part)
                .map((row) => (
                  <QuestionField key={row.id} row={row} onChange={(changes) => changeRow(row.id, changes)} />
                ))}
            </fieldset>
          ))}
        </fieldset>
        <div class="row">
          <label>
            Due date, if any
            <input type="date" value={day} onInput={(event) => setDay(event.currentTarget.value)} />
          </label>
          <label>
            Time, on your clock
            <input
              type="time"
              disabled={day === ""}
              value={time}
              onInput={(event) => setTime(event.currentTarget.value)}
            />
          </label>
        </div>
        <p>
          <button type="submit" class="primary">
            Make the assignment
          </button>
        </p>
      </form>
      <AssignmentCards list="set" heading="Assignments that you have set" />
    </Page>
  );
}

interface QuestionFieldProps {
  readonly row: QuestionRow;
  onChange(changes: Partial<QuestionRow>): void;
}

function QuestionField({ row, onChange }: QuestionFieldProps): JSX.Element {
  return (
    <div class="assignment-question">
      <label>
        <input
          type="checkbox"
          checked={row.isAsked}
          onChange={(event) => onChange({ isAsked: event.currentTarget.checked })}
        />
        {row.title}
      </label>
      <input
        type="number"
        aria-label={`Points for ${row.title}`}
        required
        min={0}
        max={MAX_POINTS}
        step="any"
        disabled={!row.isAsked}
        value={row.points}
        onInput={(event) => onChange({ points: event.currentTarget.value })}
      />
    </div>
  );
}
