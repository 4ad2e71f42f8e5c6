export * from "../../core/palette.ts";

export const CANVAS_FONT = "Inter, system-ui, sans-serif";
