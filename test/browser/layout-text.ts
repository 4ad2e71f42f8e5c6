/** Finds text that cannot be read. These functions run in the browser, so they use nothing from outside. */

/** Notes on each canvas the smallest text that it shows, in its own pixels. Run it before the page's scripts. */
export function watchCanvasText() {
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const pixels = Number(/([\d.]+)px/.exec(this.font)[1]) * this.getTransform().d;
    if (!(this.canvas.smallestText?.pixels < pixels)) this.canvas.smallestText = { text, pixels };
    fillText.call(this, text, ...place);
  };
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    this.canvas.smallestText = undefined;
    clearRect.call(this, ...box);
  };
}

/**
 * Text is at fault if it is under 10 px, or if a box cuts it off. Text may be scrolled out of a box that is tall enough
 * to read in, but a message (`role="status"`) must fit its own box. Text in `inView` must be wholly on the screen, with
 * no scrolling and nothing over it.
 */
export function findTextFaults({ inView, width, height, insets }): string[] {
  const SMALLEST_TEXT = 10;
  const SMALLEST_SCROLLING_BOX = 72;
  const ROUNDING = 0.05;
  const safe = { top: insets.top, left: insets.left, right: width - insets.right, bottom: height - insets.bottom };
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set<string>();

  const nameOf = (part) => `<${part.localName} class="${part.getAttribute("class") ?? ""}">`;
  const isAcross = (line, room) => line.left >= room.left - 1 && line.right <= room.right + 1;
  // A line's box is taller than its letters.
  const isDown = (line, room) => line.top >= room.top - line.height / 4 && line.bottom <= room.bottom + line.height / 4;

  // Hundreds of texts share the same few boxes, so each box is measured once.
  const measured = new Map([[document.body, []]]);
  function boxesAround(part) {
    if (!measured.has(part)) {
      const { overflowX, overflowY, position, clipPath } = getComputedStyle(part);
      const own = { box: part, room: part.getBoundingClientRect(), overflowX, overflowY, position, clipPath };
      measured.set(part, [own, ...boxesAround(part.parentElement)]);
    }
    return measured.get(part);
  }

  function isShown(part) {
    if (part.closest("option, textarea, .cm-editor") || !part.checkVisibility({ visibilityProperty: true }))
      return false;
    const isForScreenReaders = ({ clipPath }) => clipPath === "inset(50%)";
    return !boxesAround(part).some(isForScreenReaders);
  }

  function sizeOf(part) {
    const scale = part instanceof SVGGraphicsElement ? part.getScreenCTM().d : 1;
    return Number.parseFloat(getComputedStyle(part).fontSize) * scale;
  }

  /** The box, or the screen, that hides a part of a line. */
  function findClipper(part, line, mayScroll) {
    let canScrollAcross = false;
    let canScrollDown = false;
    for (const { box, room, overflowX, overflowY, position } of boxesAround(part)) {
      const isTallEnough = room.height >= SMALLEST_SCROLLING_BOX || box.matches("[data-scrolls]");
      canScrollAcross ||= mayScroll && /auto|scroll/.test(overflowX) && box.matches("pre, [data-scrolls]");
      canScrollDown ||= mayScroll && /auto|scroll/.test(overflowY) && isTallEnough && !box.matches('[role="status"]');
      if (overflowX !== "visible" && !canScrollAcross && !isAcross(line, room)) return nameOf(box);
      if (overflowY !== "visible" && !canScrollDown && !isDown(line, room)) return nameOf(box);
      if (position === "fixed") return canScrollDown || isDown(line, safe) ? null : "the screen";
    }
    return mayScroll || isDown(line, safe) ? null : "the screen";
  }

  function isCovered(part, line) {
    const onTop = document.elementFromPoint(line.x + line.width / 2, line.y + line.height / 2);
    return !part.contains(onTop) && !onTop?.contains(part);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const words = texts.currentNode.textContent.trim().slice(0, 30);
    const part = texts.currentNode.parentElement;
    if (words === "" || !isShown(part)) continue;
    if (sizeOf(part) < SMALLEST_TEXT - ROUNDING) faults.add(`the text of ${nameOf(part)} is under ${SMALLEST_TEXT} px`);
    const mustBeInView = inView.some((box) => box.contains(part));
    range.selectNode(texts.currentNode);
    for (const line of range.getClientRects()) {
      // A space at the end of a line has a box of its own, which may hang over the edge.
      if (line.width < 1) continue;
      const clipper = findClipper(part, line, !mustBeInView);
      if (clipper) faults.add(`"${words}" is cut off by ${clipper}`);
      else if (mustBeInView && isCovered(part, line)) faults.add(`"${words}" is covered`);
    }
  }

  for (const canvas of root.querySelectorAll("canvas")) {
    if (!canvas.smallestText || !isShown(canvas)) continue;
    const size = (canvas.smallestText.pixels * canvas.getBoundingClientRect().width) / canvas.width;
    if (size < SMALLEST_TEXT - 2 * ROUNDING)
      faults.add(`text on ${nameOf(canvas.parentElement)} is under ${SMALLEST_TEXT} px`);
  }
  for (const box of inView) {
    if (!isShown(box)) faults.add(`"${box.textContent.slice(0, 30)}" is hidden`);
  }
  return [...faults];
}
