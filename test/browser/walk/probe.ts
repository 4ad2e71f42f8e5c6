/** The walk's eyes inside a page. They know nothing of the app's code, so they can also look at an earlier release. */
import type { BrowserContext } from "@playwright/test";

export interface Control {
  /** Tells elements apart for as long as the page is loaded. */
  readonly id: number;
  readonly label: string;
  readonly kind: "button" | "link" | "text" | "code" | "select" | "slider" | "board";
  readonly href: string | null;
  readonly isEnabled: boolean;
  /** Whether the app says that it may be pressed again and again. */
  readonly repeats: boolean;
  /** How many controls share its grid or list, and whether it is in the bar at the top. */
  readonly crowd: number;
  readonly isInTopBar: boolean;
}

/** A part of a tap that got as far as the page's components. */
export interface Heard {
  readonly type: "pointerdown" | "click";
  readonly control: Control | null;
}

/** Noon of the first day of every walk. A cookie holds the days that have passed since, for every tab. */
export const FIRST_NOON = Date.UTC(2027, 2, 14, 12);
export const DAY_MS = 86_400_000;

export async function installProbe(context: BrowserContext, seed: number) {
  await context.addInitScript(fixChanceAndDate, { seed, firstNoon: FIRST_NOON, dayMs: DAY_MS });
  await context.addInitScript(watchPage);
}

function fixChanceAndDate({ seed, firstNoon, dayMs }) {
  if (location.protocol === "about:") return;
  const cookie = (name) => Number(new RegExp(`${name}=(\\d+)`).exec(document.cookie)?.[1] ?? 0);
  // Each load draws other numbers, or a page that chooses anew on a reload would seem not to.
  const loads = cookie("loads") + 1;
  // biome-ignore lint/suspicious/noDocumentCookie: it must be written before the app runs
  document.cookie = `loads=${loads}`;
  let state = seed * 7919 + loads * 104_729;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const now = () => firstNoon + cookie("days") * dayMs + Math.floor(performance.now());
  window.Date = new Proxy(Date, {
    construct: (RealDate, parts) => new RealDate(...(parts.length > 0 ? parts : [now()])),
    get: (RealDate, name) => (name === "now" ? now : RealDate[name]),
  });
  window.print = () => {};
}

function watchPage() {
  const CONTROLS = "a[href], button, summary, input, select, textarea, [contenteditable=true], canvas";
  const elements = [];
  let heard = [];
  let changes = 0;

  function kindOf(element) {
    if (element.matches("a")) return "link";
    if (element.matches("canvas")) return "board";
    if (element.matches("select")) return "select";
    if (element.matches("[contenteditable]")) return "code";
    if (element.matches("[type=range]")) return "slider";
    return element.matches("button, summary, [type=checkbox], [type=radio], [type=file]") ? "button" : "text";
  }

  function describe(element) {
    if (!element) return null;
    if (!elements.includes(element)) elements.push(element);
    const words = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent;
    return {
      id: elements.indexOf(element),
      label: words.trim().replace(/\s+/g, " ").slice(0, 50),
      kind: kindOf(element),
      href: element.getAttribute("href"),
      isEnabled: !element.matches(":disabled, [aria-disabled=true], [readonly]"),
      repeats: element.closest("[data-repeats]") !== null,
      crowd: element.closest("table, ol, ul")?.querySelectorAll(CONTROLS).length ?? 1,
      isInTopBar: element.closest(".top-bar") !== null,
    };
  }

  /** A picture inside a button is part of the button. */
  const controlOf = (element) => element?.closest("a[href], button") ?? element?.closest(CONTROLS);

  for (const type of ["pointerdown", "click"]) {
    const hear = (event) => {
      if (event.pointerType === "touch" && event.isTrusted)
        heard.push({ type, control: describe(controlOf(event.target)) });
    };
    document.addEventListener(type, hear, { capture: true });
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => changes++).observe(document, everything);

  window.probe = {
    controls() {
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const isShown = (element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert], .visually-hidden");
      const all = [...top.querySelectorAll(CONTROLS)].filter((element) => controlOf(element) === element);
      return all.filter(isShown).map(describe);
    },
    element: (id) => elements[id],
    controlAt: ({ x, y }) => describe(controlOf(document.elementFromPoint(x, y))),
    /** Scrolls to a control, and gives a point that is so far across and down it. Null if something covers it. */
    aimAt(id, across, down) {
      elements[id].scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { left, top, width, height } = elements[id].getBoundingClientRect();
      const point = { x: left + width * across, y: top + height * down };
      return controlOf(document.elementFromPoint(point.x, point.y)) === elements[id] ? point : null;
    },
    takeHeard() {
      const taken = heard;
      heard = [];
      return taken;
    },
    /** Whether a page is shown, and has stayed as it is for a moment. */
    async isAtRest() {
      const before = changes;
      await window.showFrame(0);
      await new Promise((resolve) => setTimeout(resolve, 20));
      return changes === before && document.querySelector("main") !== null;
    },
    /** With a space between any two pieces, and with the parts that this screen has no room to show. */
    text() {
      const pieces = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      let text = "";
      while (pieces.nextNode()) text += ` ${pieces.currentNode.nodeValue}`;
      return text.replace(/\s+/g, " ");
    },
    stored: () => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("ghostlight:"))),
    fillStorage() {
      let filler = localStorage.getItem("filler") ?? "";
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {
          // That much does not fit, so half as much is tried next.
        }
      }
    },
    /** The figures that say which game is on screen and how far it has got. */
    position() {
      const parts = "[data-stat=Score], [data-stat=moves], .hunt-tally, [aria-label=Counters], .outwit main > header";
      const figures = [...document.querySelectorAll(parts)].map((part) => part.textContent.trim());
      const puzzle = document.querySelector(".outwit [aria-label=Position]")?.textContent;
      return [...figures, puzzle].filter(Boolean).join(" | ").replace(/\s+/g, " ");
    },
  };
}
