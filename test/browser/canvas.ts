import type { Page } from "@playwright/test";

/** Notes the labels and rounded boxes that each canvas shows. Call it before the page is opened. */
export function recordPainting(page: Page) {
  return page.addInitScript(() => {
    const { fillText, roundRect, clearRect } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...box) {
        this.canvas.painted = { labels: [], boxes: [] };
        clearRect.call(this, ...box);
      },
      fillText(text, ...place) {
        const { e: x, f: y } = this.getTransform();
        this.canvas.painted?.labels.push({ text, across: x / this.canvas.width, down: y / this.canvas.height });
        fillText.call(this, text, ...place);
      },
      roundRect(left, top, width, height, radius) {
        const center = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
        const isSolid = this.getLineDash().length === 0 && this.globalAlpha > 0.5;
        this.canvas.painted?.boxes.push({ ...center, isSquare: width === height, isSolid });
        roundRect.call(this, left, top, width, height, radius);
      },
    });
  });
}

/** A label's place is a share of the canvas's size, and a box's is the tile at its center. */
export function paintedOnBoard(page: Page) {
  return page.locator('canvas[role="img"]').evaluate((canvas) => canvas.painted);
}
