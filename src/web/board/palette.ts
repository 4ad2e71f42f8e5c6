/** The colors and the font for drawing on the app's canvases. The colors are the shared ones of `core/`. */

export * from "../../core/palette.ts";

export const CANVAS_FONT = "Inter, system-ui, sans-serif";
