/**
 * Defines the pictures that show a student's code at work, and reads and writes the file that holds them. A picture is
 * plain data that the app draws: a maze, a tree, a chart, points in a plane, tables or a graph. Most have frames, which
 * the viewer steps through, and each has a legend, which is a sentence on how to read it.
 */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { tooNew } from "../../replay/refusals.ts";

const VERSION = 2;
const FORMAT = "ghostlight-pictures";

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const NUMBER = v.pipe(v.number(), v.finite());
const PAIR = v.tuple([NUMBER, NUMBER]);
/** A color, by its role: "lamp" is the warm highlight, "cool" is neutral, and "good" and "bad" pass a verdict. */
const TINT = v.picklist(["lamp", "cool", "good", "bad"]);

function oneOrMore<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(v.array(item), v.nonEmpty());
}

/** A colored tile of a maze, with a text or an arrow on it. Tiles are numbered in reading order. */
const MARK = v.object({
  tile: INDEX,
  tint: TINT,
  /** How strong the color is, from 0 to 1. */
  strength: NUMBER,
  text: v.optional(v.string()),
  arrow: v.optional(v.picklist(["up", "left", "down", "right"])),
});
/** One drawing of the maze. A frame can have several, to compare them. */
const BOARD = v.object({
  title: v.string(),
  marks: v.array(MARK),
  /** The maze on this board, if it is not the picture's own: a ghost has moved, or a dot is gone. */
  rows: v.optional(oneOrMore(v.string())),
  /** Tiles to join with a line, in order. */
  path: v.optional(v.array(INDEX)),
});
const FRAME = v.object({ caption: v.string(), boards: v.array(BOARD) });
const MAZE = v.object({
  kind: v.literal("maze"),
  legend: v.string(),
  rows: oneOrMore(v.string()),
  frames: oneOrMore(FRAME),
});

/** A node of a tree, with the edge from its parent. Nodes are listed in the order of a depth-first walk. */
const BRANCH = v.object({
  depth: INDEX,
  /** In a game tree, whose move it is: a node with no label is then ▲ for agent 0 and ▼ for the others. */
  agent: v.optional(INDEX),
  label: v.string(),
  /** The step of the viewer at which the code first reached this node, or null if it never did. */
  step: v.nullable(INDEX),
  /** What an inner node is worth, as "7", "≤ 3" or "5/8". */
  value: v.optional(v.string()),
  /** The words on the edge from the parent, such as a move. */
  edge: v.optional(v.string()),
  /** A color for a special node, such as one on the best line of play or at a conflict. */
  tint: v.optional(TINT),
  /** Whether the edge from the parent was the only choice, as in unit propagation. */
  isForced: v.optional(v.boolean()),
});
const TREE = v.object({
  kind: v.literal("tree"),
  legend: v.string(),
  branches: oneOrMore(BRANCH),
  /** A sentence for each step. Without these, the steps are called evaluations. */
  captions: v.optional(v.array(v.string())),
});

const CHART = v.object({
  kind: v.literal("chart"),
  legend: v.string(),
  xLabel: v.string(),
  yLabel: v.string(),
  lines: oneOrMore(
    v.object({
      name: v.string(),
      tint: TINT,
      points: v.array(PAIR),
      /** The default is a solid line. A dashed one suits a target to reach. */
      style: v.optional(v.picklist(["solid", "dashed", "dots"])),
    }),
  ),
});

/** Examples in a plane, and a classifier's boundary as it moves. */
const POINTS = v.object({
  kind: v.literal("points"),
  legend: v.string(),
  xLabel: v.string(),
  yLabel: v.string(),
  xRange: PAIR,
  yRange: PAIR,
  /** The names of the classes. A point's `group` is an index into these. */
  groups: oneOrMore(v.string()),
  points: v.array(v.object({ x: NUMBER, y: NUMBER, group: INDEX, isHeldOut: v.optional(v.boolean()) })),
  frames: oneOrMore(
    v.object({
      caption: v.string(),
      /** The straight boundary a x + b y + c = 0, as [a, b, c]. */
      line: v.optional(v.tuple([NUMBER, NUMBER, NUMBER])),
      /** The group that is predicted in each cell of an even grid over the ranges. The first row has the largest y. */
      regions: v.optional(v.array(v.array(INDEX))),
      /** The points to ring, by index. */
      marked: v.optional(v.array(INDEX)),
    }),
  ),
});

const TABLE = v.object({
  title: v.string(),
  columns: v.array(v.string()),
  rows: v.array(v.object({ cells: v.array(v.string()), tint: v.optional(TINT) })),
});
const TABLES = v.object({
  kind: v.literal("tables"),
  legend: v.string(),
  frames: oneOrMore(v.object({ caption: v.string(), tables: v.array(TABLE) })),
});

/** A small directed graph, such as one of operations or a Bayes net. Edges and notes name nodes by index. */
const GRAPH = v.object({
  kind: v.literal("graph"),
  legend: v.string(),
  /** Nodes of one layer stand side by side, and layer 0 comes first. */
  nodes: oneOrMore(v.object({ label: v.string(), layer: INDEX })),
  edges: v.array(v.object({ from: INDEX, to: INDEX, label: v.optional(v.string()) })),
  frames: oneOrMore(
    v.object({
      caption: v.string(),
      /** A note has one or two short lines, such as a value and a gradient. */
      notes: v.array(v.object({ node: INDEX, lines: v.array(v.string()), tint: v.optional(TINT) })),
    }),
  ),
});

const SINGLE = v.variant("kind", [MAZE, TREE, CHART, POINTS, TABLES, GRAPH]);
const SEVERAL = v.object({ kind: v.literal("several"), pictures: oneOrMore(SINGLE) });
export const PICTURE = v.variant("kind", [SINGLE, SEVERAL]);

/**
 * A game to watch. `replay` is the text of a replay file, which also holds the values that the student's code gave.
 */
const GAME = v.object({ title: v.string(), replay: v.string() });

/**
 * What the file holds for one question of a project: its picture, its games, the checker's message and the score.
 * Version 1 has only the title and the picture.
 */
const ENTRY = v.object({
  title: v.string(),
  picture: v.nullish(PICTURE),
  id: v.optional(v.string()),
  games: v.optional(v.array(GAME)),
  message: v.optional(v.string()),
  score: v.optional(v.number()),
  outOf: v.optional(v.number()),
});
const FILE = v.object({ format: v.literal(FORMAT), version: v.number(), pictures: v.array(ENTRY) });

export type Tint = v.InferOutput<typeof TINT>;
export type TileMark = v.InferOutput<typeof MARK>;
export type MazeFrame = v.InferOutput<typeof FRAME>;
export type TreePictureNode = v.InferOutput<typeof BRANCH>;
export type PictureTable = v.InferOutput<typeof TABLE>;
export type SinglePicture = v.InferOutput<typeof SINGLE>;
export type Picture = v.InferOutput<typeof PICTURE>;
export type PictureOf<Kind extends Picture["kind"]> = Extract<Picture, { kind: Kind }>;
export type TitledGame = v.InferOutput<typeof GAME>;
export type TitledPicture = v.InferOutput<typeof ENTRY>;

/** A picture with only its last frame, which is all that a web page without JavaScript can show. */
export function endOf(picture: Picture): Picture {
  if (picture.kind === "several") return { ...picture, pictures: picture.pictures.map(lastFrameOf) };
  return lastFrameOf(picture);
}

function lastFrameOf<Single extends SinglePicture>(picture: Single): Single {
  return "frames" in picture ? { ...picture, frames: picture.frames.slice(-1) } : picture;
}

export function writePictures(pictures: readonly TitledPicture[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, pictures })}\n`;
}

export function readPictures(text: string): TitledPicture[] {
  const versionedJson = v.pipe(v.string(), v.trim(), v.parseJson(), v.looseObject({ version: v.number() }));
  const head = v.safeParse(versionedJson, text);
  if (head.success && head.output.format === FORMAT && head.output.version > VERSION)
    throw tooNew("file", "pictures", head.output.version, VERSION);
  const file = v.safeParse(FILE, head.output);
  if (file.success) return file.output.pictures;
  throw new InputError("not-pictures", 'This is not a whole file of pictures from "ghostlight project check".');
}
