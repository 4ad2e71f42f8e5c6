/**
 * A clumsy user. Each step is one thing that people do, chosen by the seed, followed by the checks that apply to it.
 * Faults are collected, each with the steps that led to it, so that one walk can report many.
 */
import type { Page, Request } from "@playwright/test";
import { Random } from "../../../src/core/random.ts";
import { hashText } from "../../../src/replay/hash.ts";
import { followLink, type Point, tapPoints } from "../finger.ts";
import { expect } from "../fixtures.ts";
import { showFrames, takeOverFrames } from "../frames.ts";
import { type Control, DAY_MS, FIRST_NOON, type Heard, installProbe } from "./probe.ts";
import type { Stop } from "./stops.ts";
import { CODE_MARK, isSetAside, lostBetween, type Storage } from "./works.ts";

/** Controls that step through a game without changing it. */
const LOOKS = /^(Forward one|Back one|Next turn|Next choice|Earlier turn|Later turn|Step back|Step on|Redo$)/;
/** Controls that play. Every quick press of these, and of those that look, must count. */
const PLAYS = /^(Up|Down|Left|Right|Stay|Wait)(,|$)/;
/** Controls that must never count a second tap, whatever the app says of them. */
const SPENDS = /^(Bust|Read|New game|Start|Play on|Remove|Delete|Check|Save)/;
/** The first two take many seconds of the processor. The last is the one way to lose something, and asks first. */
const LEFT_ALONE = /Python|\d+ games|^Delete for good$/;
const CLAIMS_TO_HAVE_SAVED = /\bSaved(\.| ")|last game is kept|Kept as your best/;

const STEPS_SHOWN = 8;
const MAX_TRIES_TO_REST = 25;

type Step = () => Promise<void>;

export class Walk {
  readonly faults: string[] = [];

  private readonly page: Page;
  private readonly random: Random;
  private readonly steps: string[] = [];
  private readonly loading = new Set<Request>();
  private deck: Step[] = [];
  private stop: Stop;
  private stored: Storage = {};
  private lastText = "";
  private isStorageFull = false;
  private hasHadFullStorage = false;
  private daysPassed = 0;

  static async begin(page: Page, seed: number): Promise<Walk> {
    await installProbe(page.context(), seed);
    await takeOverFrames(page);
    await page.goto("#/");
    return new Walk(page, seed);
  }

  private constructor(page: Page, seed: number) {
    this.page = page;
    this.random = Random.seeded(seed, "world");
    page.on("request", (request) => request.resourceType() === "script" && this.loading.add(request));
    page.on("requestfinished", (request) => this.loading.delete(request));
    page.on("requestfailed", (request) => this.loading.delete(request));
    // With a listener, a file chooser is never shown.
    page.on("filechooser", () => {});
    page.on("dialog", (dialog) => dialog.accept());
  }

  /** Follows a stop's link, takes some steps from there, and follows the link once more. */
  async visit(stop: Stop, steps: number) {
    this.stop = stop;
    await this.take(() => this.followTheLink());
    for (const label of stop.first ?? []) await this.take(() => this.useByLabel(label));
    for (let step = 0; step < steps; step++) await this.take(this.chooseStep());
    await this.take(() => this.followTheLink());
    if (this.isStorageFull) await this.take(() => this.fillOrFreeStorage());
  }

  /** Steps are dealt like cards, so that even a short walk takes every kind. */
  private chooseStep(): Step {
    if (this.deck.length === 0) this.deck = this.newDeck();
    return this.deck.splice(this.random.below(this.deck.length), 1)[0];
  }

  private newDeck(): Step[] {
    const counted = [
      [6, () => this.useControl(1)],
      [6, () => this.useControl(2)],
      [2, () => this.keepStepping()],
      [1, () => this.letTimePass()],
      [2, () => this.followTheLink()],
      [2, () => this.reload()],
      [1, () => this.goBack()],
      [1, () => this.useSecondTab()],
      [1, () => this.passMidnight()],
      [1, () => this.fillOrFreeStorage()],
    ] as const;
    return counted.flatMap(([count, step]) => Array(count).fill(step));
  }

  /** Takes a step, then checks what must hold after any. */
  private async take(step: Step) {
    const gameBefore = this.isStorageFull ? await this.page.evaluate(() => history.state) : null;
    await step();
    await this.rest();
    const before = this.stored;
    const textBefore = this.lastText;
    [this.stored, this.lastText] = await Promise.all([this.ask("stored"), this.text()]);
    for (const work of lostBetween(before, this.stored)) this.fault(`Lost with no way back: ${work}.`);

    const text = this.lastText;
    if (/Nothing here|This page did not load/.test(text)) this.fault("A link leads nowhere.");
    const isNewClaim = CLAIMS_TO_HAVE_SAVED.test(text) && !CLAIMS_TO_HAVE_SAVED.test(textBefore);
    const isUnchanged = JSON.stringify(before) === JSON.stringify(this.stored);
    // A game that was come back to and is left again is kept already, with nothing to write.
    const wasKept = /last game is kept/.test(text) && isSetAside(before, gameBefore);
    if (this.isStorageFull && isNewClaim && isUnchanged && !wasKept) {
      this.fault(`The page says "${CLAIMS_TO_HAVE_SAVED.exec(text)[0]}", but nothing was stored.`);
    }
  }

  private async useControl(taps: 1 | 2) {
    const control = await this.chooseControl();
    if (control) await this.use(control, taps);
  }

  private async useByLabel(label: string) {
    const controls: Control[] = await this.ask("controls");
    const named = controls.filter((control) => control.isEnabled && control.label.startsWith(label));
    const control = named.findLast((each) => each.label === label) ?? named[0];
    if (control) await this.use(control, PLAYS.test(label) ? 1 : this.random.pick([1, 2] as const));
  }

  /**
   * Every control draws a lot of its own, from its label. So a control that is added to a page changes only those
   * steps at which it wins, and the rest of the walk stays as it was.
   */
  private async chooseControl(isWanted = (_: Control) => true, page = this.page): Promise<Control | undefined> {
    const draw = this.random.next();
    const lotOf = ({ label, crowd, isInTopBar }: Control) => {
      const lot = Random.seeded(Number.parseInt(hashText(`${label} ${draw}`), 16), "world").next();
      return lot ** (Math.sqrt(crowd) * (isInTopBar ? 3 : 1) * (crowd > 20 ? 4 : 1));
    };
    const staysInApp = ({ href }: Control) => href === null || href.startsWith("#");
    const controls: Control[] = await this.ask("controls", [], page);
    const usable = controls.filter((each) => each.isEnabled && staysInApp(each) && !LEFT_ALONE.test(each.label));
    return usable.filter(isWanted).toSorted((a, b) => lotOf(b) - lotOf(a))[0];
  }

  private async use(control: Control, taps: 1 | 2, page = this.page) {
    if (["text", "code", "select"].includes(control.kind)) return this.fillIn(control, page);
    const isWide = control.kind === "board" || control.kind === "slider";
    const across = isWide ? 0.2 + 0.6 * this.random.next() : 0.5;
    const point: Point | null = await this.ask(
      "aimAt",
      [control.id, across, control.kind === "board" ? across : 0.5],
      page,
    );
    if (!point) return;
    this.note(`${taps === 1 ? "tap" : "double tap"} "${control.label || control.kind}"`);
    await this.ask("takeHeard", [], page);
    if (taps === 2) return this.doubleTap(control, point);
    await tapPoints(page, [point]);
    await this.checkTap(control, point, page);
  }

  private async fillIn({ id, kind, label }: Control, page: Page) {
    this.note(`fill in "${label}"`);
    const field = (await page.evaluateHandle((id) => window.probe.element(id), id)).asElement();
    const number = this.random.below(9) + 1;
    if (kind === "select") {
      await field.evaluate((select, number) => {
        const options = [...select.options].filter((option) => !option.disabled);
        select.value = options[number % options.length].value;
        select.dispatchEvent(new Event("change", { bubbles: true }));
      }, number);
    } else if (kind === "code") {
      await field.focus();
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.insertText(` // ${CODE_MARK} ${number}`);
    } else {
      await field.focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(`${number}`);
    }
  }

  private async checkTap(control: Control, point: Point, page = this.page) {
    await this.rest(page);
    const heard: Heard[] = await this.ask("takeHeard", [], page);
    const pressed = heard.find(({ type }) => type === "pointerdown")?.control;
    const clicked = heard.find(({ type }) => type === "click")?.control;
    if (pressed && clicked && pressed.id !== clicked.id) {
      this.fault(`One tap pressed "${pressed.label}" and then clicked "${clicked.label}".`);
    }
    if (!LOOKS.test(control.label)) return;
    const successor: Control | null = await this.ask("controlAt", [point], page);
    if (successor?.isEnabled && (SPENDS.test(successor.label) || PLAYS.test(successor.label))) {
      this.fault(`"${control.label}" only looks, and has turned into "${successor.label}".`);
    }
  }

  /** The page is given all the time that it needs between the taps, though they carry the times of a double tap. */
  private async doubleTap(control: Control, point: Point) {
    let afterFirst: string;
    let second: Control | null;
    const between = async () => {
      await this.checkTap(control, point);
      afterFirst = await this.state();
      second = await this.ask("controlAt", [point]);
    };
    await tapPoints(this.page, [point, point], { between });
    await this.rest();
    const heard: Heard[] = await this.ask("takeHeard");
    const isSame = second?.id === control.id && second.isEnabled;
    const isForQuickPlay = ({ label }: Control) => LOOKS.test(label) || PLAYS.test(label);
    if (isSame && isForQuickPlay(control) && isForQuickPlay(second)) {
      if (heard.length === 0) this.fault(`The second of two quick presses of "${control.label}" was swallowed.`);
      return;
    }
    const actsOnce = control.kind === "link" || control.kind === "button";
    const mayCountTwice = isSame && (!actsOnce || (control.repeats && !SPENDS.test(second.label)));
    const target = heard.find((each) => each.control)?.control;
    if (target && !mayCountTwice && (await this.state()) !== afterFirst) {
      this.fault(`A double tap on "${control.label}" also acted on "${target.label || target.kind}".`);
    }
  }

  /** Presses on in one place, slowly, as someone does who is watching the board. */
  private async keepStepping() {
    const control = await this.chooseControl(({ label }) => LOOKS.test(label) || PLAYS.test(label));
    for (let press = 0; control && press < 3; press++) {
      const controls: Control[] = await this.ask("controls");
      const same = controls.find(
        ({ id, label, isEnabled }) => id === control.id && label === control.label && isEnabled,
      );
      if (!same) return;
      await this.use(same, 1);
      await showFrames(this.page, 4, 100);
    }
  }

  private async letTimePass() {
    this.note("wait three seconds");
    await showFrames(this.page, 30, 100);
  }

  private async followTheLink() {
    this.note(`follow ${this.stop.link.slice(0, 40)}`);
    await followLink(this.page, this.stop.link);
    await this.rest();
    await this.checkLink(this.page);
  }

  private async checkLink(page: Page) {
    const { link, shows } = this.stop;
    await this.eventually(
      async () => shows.test(await this.text(page)),
      `${link.slice(0, 40)} does not show ${shows}.`,
    );
  }

  private async reload() {
    this.note("reload");
    const position = await this.ask("position");
    const address = this.page.url();
    await this.page.reload();
    await this.rest();
    // A game that is only watched starts again. So does one that there was no room to save.
    const note = await this.page.evaluate(() => history.state);
    const isSaved = this.stored["ghostlight:unfinished-games"]?.includes(`"${note}"`) && !this.hasHadFullStorage;
    const isUntouchedPuzzle =
      /(?<!\d)0 \/ par/.test(position) && !/bot=|replay=/.test(address) && !this.hasHadFullStorage;
    if (!isSaved && !isUntouchedPuzzle) return;
    // A puzzle's par may not have been worked out yet.
    const withoutPar = (text: string) => text.replace(/ ?\/ [^|]*/, " ").replace(/\s+/g, " ");
    const isSame = async () => withoutPar(await this.ask("position")) === withoutPar(position);
    await this.eventually(isSame, `A reload changed the game, which was at: ${position.slice(0, 100)}`);
  }

  private async goBack() {
    this.note("go back");
    await this.page.goBack();
    if (this.page.url() === "about:blank") await this.page.goForward();
    await this.rest();
    if (!this.page.url().includes("homework/do")) return;
    await this.eventually(
      async () => !/Hand in/.test(await this.text()),
      "Back opened a student's work with no question.",
    );
  }

  private async useSecondTab() {
    this.note("open the link in a second tab");
    const tab = await this.page.context().newPage();
    tab.on("pageerror", (error) => this.fault(`The second tab threw: ${error.message}`));
    tab.on("filechooser", () => {});
    await takeOverFrames(tab);
    await tab.goto(this.stop.link);
    await this.checkLink(tab);
    for (let step = 0; step < 2; step++) {
      await this.rest(tab);
      const control = await this.chooseControl(undefined, tab);
      if (control) await this.use(control, 1, tab);
    }
    this.note("close the second tab");
    await tab.goto("about:blank");
    await tab.close();
  }

  private async passMidnight() {
    this.note("come back the next day");
    this.daysPassed++;
    await this.page
      .context()
      .addCookies([{ name: "days", value: `${this.daysPassed}`, url: new URL(this.page.url()).origin }]);
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    const today = new Date(FIRST_NOON + this.daysPassed * DAY_MS).toJSON().slice(0, 10);
    const leadToToday = async () => {
      const controls: Control[] = await this.ask("controls");
      const daily = controls.filter(({ label, href }) => href && /Today|Daily challenge/.test(label));
      return daily.every(({ href }) => href.includes(today));
    };
    await this.eventually(leadToToday, "A link to today's game leads to another day's.");
  }

  private async fillOrFreeStorage() {
    this.isStorageFull = !this.isStorageFull;
    this.hasHadFullStorage = true;
    this.note(this.isStorageFull ? "fill the storage" : "make room in the storage");
    if (this.isStorageFull) await this.ask("fillStorage");
    else await this.page.evaluate(() => localStorage.removeItem("filler"));
  }

  /** All that a gesture could have changed. */
  private async state(): Promise<string> {
    const controls: Control[] = await this.ask("controls");
    const labels = controls.map(({ label }) => label);
    return JSON.stringify([this.page.url(), await this.text(), labels, await this.ask("stored")]);
  }

  private text(page = this.page): Promise<string> {
    return this.ask("text", [], page);
  }

  private ask(question: string, parts: readonly unknown[] = [], page = this.page) {
    return page.evaluate(([question, parts]) => window.probe[question](...parts), [question, parts]);
  }

  /** Waits for what is being loaded and drawn. A page that never rests, such as one with a bot at work, is left to it. */
  private async rest(page = this.page) {
    for (let tries = 0; tries < MAX_TRIES_TO_REST; tries++) {
      if ((await this.ask("isAtRest", [], page)) && this.loading.size === 0) return;
    }
  }

  private async eventually(holds: () => Promise<boolean>, fault: string) {
    try {
      await expect.poll(holds, { intervals: [20, 100] }).toBe(true);
    } catch {
      this.fault(fault);
    }
  }

  private note(step: string) {
    this.steps.push(step);
  }

  private fault(what: string) {
    this.faults.push(`${what} After: ${this.steps.slice(-STEPS_SHOWN).join(", ")}`);
  }
}
