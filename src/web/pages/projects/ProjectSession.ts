/**
 * What is open on the page of one project or assignment, and what each command does there. It outlives the page, so a
 * student who goes to watch a game comes back to the same marks, pictures and file, and a check carries on meanwhile.
 */
import { signal } from "@preact/signals";
import type { Place } from "../../../core/errors.ts";
import { type ProjectAssignment, projectOf } from "../../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../../course/assignments/file.ts";
import { partTwoToAdd, starterOfPart } from "../../../course/projects/handouts.ts";
import { fileOf, type PartChoice, partAskedIn, withPart } from "../../../course/projects/index.ts";
import type { Part, Project } from "../../../course/projects/question.ts";
import type { Language } from "../../../guests/code.ts";
import type { Frame } from "../../../guests/fault.ts";
import { hashText } from "../../../replay/hash.ts";
import { checksOf, subjectOf, subjectOfPart } from "../../storage/items/project-checks.ts";
import {
  changeWork,
  type DebugScript,
  replaceScript,
  type Workspace,
  workOn,
  writeHelper,
} from "../../storage/items/project-work.ts";
import { announceDeleted } from "../../storage/recently-deleted.ts";
import { notify } from "../../ui/notices.tsx";
import { Checker } from "./Checker.ts";
import type { Script } from "./debug/run-script.ts";
import { ScriptRun } from "./debug/ScriptRun.ts";
import type { StudentFiles } from "./files/student-files.ts";
import { starterOf } from "./materials.ts";

/** A longer script is not stored, as it could leave no room for the student's own code. */
const LONGEST_STORED_SCRIPT = 100_000;

export type ViewName = "Handout" | "Code" | "Marks" | "Debug";

/** A line for an editor to go to and mark. */
export interface Highlight {
  readonly file: string;
  readonly place: Place;
  /** Without a message, the cursor only goes there. */
  readonly message: string;
}

const sessions = new Map<string, ProjectSession>();

export function sessionOf(whole: Project, assignment: ProjectAssignment | null): ProjectSession {
  const key = assignment ? writeAssignmentFile(assignment) : whole.id;
  const session = sessions.get(key) ?? new ProjectSession(whole, assignment);
  sessions.set(key, session);
  return session;
}

export class ProjectSession {
  /** The project with the questions of both parts. */
  readonly whole: Project;
  readonly assignment: ProjectAssignment | null;
  readonly view = signal<ViewName>("Handout");
  /** The line that the student has asked to see. */
  readonly wantedLine = signal<Highlight | null>(null);
  readonly scriptRun = signal<ScriptRun | null>(null);
  /** How far each view has been scrolled. */
  readonly scrolls = new Map<string, number>();

  private readonly chosenPath = signal("");
  private readonly longScripts = signal<Partial<Record<Language, DebugScript>>>({});
  private readonly checkers = new Map<string, Checker>();

  constructor(whole: Project, assignment: ProjectAssignment | null) {
    this.whole = whole;
    this.assignment = assignment;
    if (this.checker.marks.peek().length > 0) this.view.value = "Marks";
  }

  get hasLanguage(): boolean {
    return workOn(this.whole.id).language !== undefined;
  }

  /** Until the student has chosen, the handout is shown for Python. */
  get language(): Language {
    return workOn(this.whole.id).language ?? "python";
  }

  get workspace(): Workspace {
    return { project: this.whole.id, language: this.language };
  }

  get hasTwoParts(): boolean {
    return partAskedIn(this.whole) === "all";
  }

  get part(): PartChoice {
    return this.assignment ? partAskedIn(projectOf(this.assignment)) : this.ownPart;
  }

  private get ownPart(): Part {
    return this.hasTwoParts ? (workOn(this.whole.id).part ?? 1) : 1;
  }

  /** The project with only the questions that are checked, at their points. */
  get asked(): Project {
    return this.assignment ? projectOf(this.assignment) : withPart(this.whole, this.ownPart);
  }

  get starter(): string {
    return starterOf(this.whole.id, this.language);
  }

  get files(): StudentFiles {
    const { language } = this;
    const { code, helpers } = workOn(this.whole.id);
    const main = fileOf(this.whole, language);
    const mainText = code[language] ?? starterOfPart(this.starter, this.part);
    return { language, main, texts: { [main]: mainText, ...helpers[language] } };
  }

  get openPath(): string {
    const { main, texts } = this.files;
    return Object.hasOwn(texts, this.chosenPath.value) ? this.chosenPath.value : main;
  }

  get checker(): Checker {
    const { assignment, language } = this;
    const subject = assignment
      ? subjectOf(writeAssignmentFile(assignment))
      : subjectOfPart(this.whole.id, this.ownPart);
    const key = `${subject} ${language}`;
    const kept = checksOf(subject).find((check) => check.language === language);
    const checker = this.checkers.get(key) ?? new Checker(this.asked, subject, kept);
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
    changeWork(this.whole.id, { part });
    if (this.view.value === "Marks" && this.checker.marks.value.length === 0) this.view.value = "Handout";
  }

  chooseLanguage(language: Language): void {
    this.stopScript();
    changeWork(this.whole.id, { language });
  }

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
    if (path === this.files.main) changeWork(this.whole.id, { code: { [this.language]: text } });
    else writeHelper({ ...this.workspace, path, text });
  }

  openFile(path: string): void {
    this.wantedLine.value = null;
    this.chosenPath.value = path;
    this.showCode();
  }

  goTo({ file, line }: Frame, message = ""): void {
    if (file !== this.script?.path) this.openFile(file);
    this.wantedLine.value = { file, place: { line }, message };
  }

  /** A wide screen always shows the code, so whatever stands beside it stays. */
  private showCode(): void {
    if (!matchMedia("(min-width: 900px)").matches) this.view.value = "Code";
  }

  check(onlyQuestion?: string): void {
    this.wantedLine.value = null;
    this.view.value = "Marks";
    void this.checker.start(this.files, onlyQuestion);
  }

  get script(): DebugScript | null {
    return this.longScripts.value[this.language] ?? workOn(this.whole.id).scripts[this.language] ?? null;
  }

  get isScriptStored(): boolean {
    return this.longScripts.value[this.language] === undefined;
  }

  /** Opens a script and runs it. If it is open already, the student's edits to it stay. */
  debug(given: Script): void {
    const originalHash = hashText(given.text);
    const isNew = this.script?.originalHash !== originalHash;
    if (isNew) this.setScript({ ...given, originalHash });
    this.runScript();
    // A script starts with the message that the student has just read, and ends with the call.
    if (isNew) this.goTo({ file: given.path, line: given.text.trimEnd().split("\n").length });
  }

  editScript(text: string): void {
    const script = { ...(this.script as DebugScript), text };
    this.wantedLine.value = null;
    if (this.isScriptStored) changeWork(this.whole.id, { scripts: { [this.language]: script } });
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
    const isLong = script !== null && script.text.length > LONGEST_STORED_SCRIPT;
    const replaced = replaceScript(this.workspace, isLong ? null : script);
    this.longScripts.value = { ...this.longScripts.value, [this.language]: isLong ? script : undefined };
    if (replaced) announceDeleted("The script that you had edited", replaced);
  }
}
