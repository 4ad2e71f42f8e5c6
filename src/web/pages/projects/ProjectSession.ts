/**
 * Holds what is open on a student's page for one programming project, and carries out the page's commands. It outlives
 * the page, so a student who leaves to watch a game comes back to the same state, and a check carries on meanwhile.
 *
 * A project has questions in one or two parts, a handout of instructions, and starter code. An assignment is a
 * teacher's choice of those questions. A check runs the student's code and gives a mark for each question. A debug
 * script calls the code on one test case that it failed. The student's work, which the browser stores, has a main file
 * and any number of other files, the helpers.
 */

import { signal } from "@preact/signals";
import type { Place } from "../../../core/errors.ts";
import { type ProjectAssignment, projectOf } from "../../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../../course/assignments/file.ts";
import { partTwoToAdd, starterOfPart } from "../../../course/projects/handouts.ts";
import { fileOf, type PartChoice, partAskedIn, withPart } from "../../../course/projects/index.ts";
import type { Part, Project } from "../../../course/projects/question.ts";
import type { Language } from "../../../guests/code.ts";
import type { StackFrame } from "../../../guests/fault.ts";
import { hashText } from "../../../replay/hash.ts";
import { checksOf, subjectOf, subjectOfPart } from "../../storage/items/project-checks.ts";
import {
  changeWork,
  type DebugScript,
  replaceScript,
  storedWorkOn,
  type Workspace,
  writeHelper,
} from "../../storage/items/project-work.ts";
import { announceDeleted } from "../../storage/recently-deleted.ts";
import { notify } from "../../ui/notices.tsx";
import type { ScriptFile } from "./debug/run-script.ts";
import { ScriptRun } from "./debug/ScriptRun.ts";
import type { StudentFiles } from "./files/student-files.ts";
import { starterOf } from "./materials.ts";
import { ProjectChecker } from "./ProjectChecker.ts";

/** A longer script is not stored, as it could leave no room for the student's own code. */
const MAX_STORED_SCRIPT_CHARACTERS = 100_000;

export type ViewName = "Handout" | "Code" | "Marks" | "Debug";

/** A line for an editor to go to and highlight. */
export interface HighlightedLine {
  readonly file: string;
  readonly place: Place;
  /** Without a message, the cursor only goes there. */
  readonly message: string;
}

const sessions = new Map<string, ProjectSession>();

export function sessionOf(wholeProject: Project, assignment: ProjectAssignment | null): ProjectSession {
  const key = assignment ? writeAssignmentFile(assignment) : wholeProject.id;
  const session = sessions.get(key) ?? new ProjectSession(wholeProject, assignment);
  sessions.set(key, session);
  return session;
}

export class ProjectSession {
  /** The project with the questions of both parts. */
  readonly wholeProject: Project;
  readonly assignment: ProjectAssignment | null;
  readonly view = signal<ViewName>("Handout");
  /** The line that the student has asked to see. */
  readonly wantedLine = signal<HighlightedLine | null>(null);
  readonly scriptRun = signal<ScriptRun | null>(null);
  /** How far each view has been scrolled, in pixels. */
  readonly scrollTops = new Map<string, number>();

  /** The file whose tab was last chosen. It may since have been renamed or deleted. */
  private readonly chosenPath = signal("");
  /** The debug scripts that are too long to store, which live only here. */
  private readonly longScripts = signal<Partial<Record<Language, DebugScript>>>({});
  private readonly checkers = new Map<string, ProjectChecker>();

  constructor(wholeProject: Project, assignment: ProjectAssignment | null) {
    this.wholeProject = wholeProject;
    this.assignment = assignment;
    if (this.checker.marks.peek().length > 0) this.view.value = "Marks";
  }

  get hasLanguage(): boolean {
    return storedWorkOn(this.wholeProject.id).language !== undefined;
  }

  /** Until the student has chosen, the handout is shown for Python. */
  get language(): Language {
    return storedWorkOn(this.wholeProject.id).language ?? "python";
  }

  /** The project and the language under which the student's files are stored. */
  get workspace(): Workspace {
    return { project: this.wholeProject.id, language: this.language };
  }

  get hasTwoParts(): boolean {
    return partAskedIn(this.wholeProject) === "all";
  }

  /** The part that is on show: the one that the assignment asks for, or else the one that the student chose. */
  get part(): PartChoice {
    return this.assignment ? partAskedIn(projectOf(this.assignment)) : this.chosenPart;
  }

  private get chosenPart(): Part {
    return this.hasTwoParts ? (storedWorkOn(this.wholeProject.id).part ?? 1) : 1;
  }

  /** The project with only the questions that are checked, at their points. */
  get askedProject(): Project {
    return this.assignment ? projectOf(this.assignment) : withPart(this.wholeProject, this.chosenPart);
  }

  get starter(): string {
    return starterOf(this.wholeProject.id, this.language);
  }

  get files(): StudentFiles {
    const { language } = this;
    const { code, helpers } = storedWorkOn(this.wholeProject.id);
    const main = fileOf(this.wholeProject, language);
    const mainText = code[language] ?? starterOfPart(this.starter, this.part);
    return { language, main, texts: { [main]: mainText, ...helpers[language] } };
  }

  get openPath(): string {
    const { main, texts } = this.files;
    return Object.hasOwn(texts, this.chosenPath.value) ? this.chosenPath.value : main;
  }

  /** Each part or assignment has a checker of its own for each language. */
  get checker(): ProjectChecker {
    const { assignment, language } = this;
    // Checks are stored by their subject: the assignment, or else the part of the project.
    const storageKey = assignment
      ? subjectOf(writeAssignmentFile(assignment))
      : subjectOfPart(this.wholeProject.id, this.chosenPart);
    const key = `${storageKey} ${language}`;
    const storedCheck = checksOf(storageKey).find((check) => check.language === language);
    const checker = this.checkers.get(key) ?? new ProjectChecker(this.askedProject, storageKey, storedCheck);
    this.checkers.set(key, checker);
    return checker;
  }

  /** Whether part 2 is asked for, and its functions have yet to be added to the student's file. */
  get needsPartTwo(): boolean {
    const { main, texts } = this.files;
    return this.part !== 1 && partTwoToAdd(texts[main], this.starter) !== "";
  }

  show(view: ViewName): void {
    this.view.value = view;
  }

  choosePart(part: Part): void {
    changeWork(this.wholeProject.id, { part });
    if (this.view.value === "Marks" && this.checker.marks.value.length === 0) this.view.value = "Handout";
  }

  chooseLanguage(language: Language): void {
    this.stopScript();
    changeWork(this.wholeProject.id, { language });
  }

  /** Appends the starter code of part 2 to the student's main file, and moves the cursor there. */
  addPartTwo(): void {
    const { main, texts } = this.files;
    const addition = partTwoToAdd(texts[main], this.starter);
    this.write(main, texts[main] + addition);
    const textAbove = texts[main] + addition.slice(0, addition.search(/\S/));
    this.goTo({ file: main, line: textAbove.split("\n").length });
    notify(`The functions of part 2 are now at the end of ${main}.`);
  }

  write(path: string, text: string): void {
    this.wantedLine.value = null;
    if (path === this.files.main) changeWork(this.wholeProject.id, { code: { [this.language]: text } });
    else writeHelper({ ...this.workspace, path, text });
  }

  openFile(path: string): void {
    this.wantedLine.value = null;
    this.chosenPath.value = path;
    this.showCode();
  }

  goTo({ file, line }: StackFrame, message = ""): void {
    if (file !== this.script?.path) this.openFile(file);
    this.wantedLine.value = { file, place: { line }, message };
  }

  /** A wide screen always shows the code, so the view beside it need not change. projects.css has the same width. */
  private showCode(): void {
    if (!matchMedia("(min-width: 900px)").matches) this.view.value = "Code";
  }

  check(onlyQuestion?: string): void {
    this.wantedLine.value = null;
    this.view.value = "Marks";
    void this.checker.start(this.files, onlyQuestion);
  }

  get script(): DebugScript | null {
    return this.longScripts.value[this.language] ?? storedWorkOn(this.wholeProject.id).scripts[this.language] ?? null;
  }

  get isScriptStored(): boolean {
    return this.longScripts.value[this.language] === undefined;
  }

  /** Opens a script and runs it. If it is open already, the student's edits to it stay. */
  debug(given: ScriptFile): void {
    const originalHash = hashText(given.text);
    const isNew = this.script?.originalHash !== originalHash;
    if (isNew) this.setScript({ ...given, originalHash });
    this.runScript();
    // The cursor goes to the call at the script's end, as its start only repeats the message that the student has read.
    if (isNew) this.goTo({ file: given.path, line: given.text.trimEnd().split("\n").length });
  }

  editScript(text: string): void {
    const script = { ...(this.script as DebugScript), text };
    this.wantedLine.value = null;
    if (this.isScriptStored) changeWork(this.wholeProject.id, { scripts: { [this.language]: script } });
    else this.longScripts.value = { ...this.longScripts.value, [this.language]: script };
  }

  runScript(): void {
    this.stopScript();
    this.wantedLine.value = null;
    this.view.value = "Debug";
    if (this.script) this.scriptRun.value = new ScriptRun(this.files, this.script);
  }

  closeScript(): void {
    this.stopScript();
    this.setScript(null);
    this.view.value = "Marks";
  }

  private stopScript(): void {
    this.scriptRun.value?.stop();
    this.scriptRun.value = null;
  }

  private setScript(script: DebugScript | null): void {
    const isLong = script !== null && script.text.length > MAX_STORED_SCRIPT_CHARACTERS;
    const replaced = replaceScript(this.workspace, isLong ? null : script);
    this.longScripts.value = { ...this.longScripts.value, [this.language]: isLong ? script : undefined };
    if (replaced) announceDeleted("The script that you had edited", replaced);
  }
}
