/** A student's code at work, as data that the app steps through. */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { tooNew } from "../../replay/refusals.ts";

const VERSION = 1;
const FORMAT = "ghostlight-pictures";

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const MARK = v.object({
  tile: INDEX,
  tint: v.picklist(["lamp", "cool", "good", "bad"]),
  /** From 0 to 1. */
  strength: v.number(),
  text: v.optional(v.string()),
});
const FRAME = v.object({ caption: v.string(), boards: v.array(v.object({ title: v.string(), marks: v.array(MARK) })) });
/** In the order of a depth-first walk. `step` is when the code first got there, or null if it never did. */
const BRANCH = v.object({ depth: INDEX, agent: INDEX, label: v.string(), step: v.nullable(INDEX) });

export const PICTURE = v.variant("kind", [
  v.object({
    kind: v.literal("maze"),
    legend: v.string(),
    rows: v.pipe(v.array(v.string()), v.nonEmpty()),
    frames: v.pipe(v.array(FRAME), v.nonEmpty()),
  }),
  v.object({ kind: v.literal("tree"), legend: v.string(), branches: v.pipe(v.array(BRANCH), v.nonEmpty()) }),
]);
const FILE = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  pictures: v.array(v.object({ title: v.string(), picture: PICTURE })),
});

export type Mark = v.InferOutput<typeof MARK>;
export type Frame = v.InferOutput<typeof FRAME>;
export type Branch = v.InferOutput<typeof BRANCH>;
export type Picture = v.InferOutput<typeof PICTURE>;
export type TitledPicture = v.InferOutput<typeof FILE>["pictures"][number];

export function writePictures(pictures: readonly TitledPicture[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, pictures })}\n`;
}

export function readPictures(text: string): TitledPicture[] {
  const head = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  if (head.success && head.output.format === FORMAT && head.output.version > VERSION)
    throw tooNew("file", "pictures", head.output.version, VERSION);
  const file = v.safeParse(FILE, head.output);
  if (file.success) return file.output.pictures;
  throw new InputError("not-pictures", 'This is not a whole file of pictures from "ghostlight project check".');
}
