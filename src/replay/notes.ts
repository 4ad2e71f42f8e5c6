/**
 * Defines and checks the notes that a bot may return with an action, to show its reasoning in the app: named numbers,
 * marks to paint on the board, and beliefs about hidden ghosts. Notes never affect the game, so a part that is
 * malformed is left out instead of being an error.
 */
import * as v from "valibot";

/** The most named numbers in one part of the notes, and also the most paths. */
const MAX_NAMES = 256;
const MAX_POINTS = 4096;
const MAX_NAME_CHARACTERS = 60;
const SIGNIFICANT_DIGITS = 4;

/** The schema of a list that drops the items that do not fit. */
function listOf<Item>(item: v.GenericSchema<unknown, Item>, maxItems: number): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.array(v.unknown()),
    v.transform((items) =>
      items.slice(0, maxItems).flatMap((each) => {
        const parsed = v.safeParse(item, each);
        return parsed.success ? [parsed.output] : [];
      }),
    ),
  );
}

/** The schema of an optional field that is dropped if it does not fit. */
function lenient<Value>(schema: v.GenericSchema<unknown, Value>) {
  return v.fallback(v.optional(schema), undefined);
}

const FINITE = v.pipe(v.number(), v.finite());
/** JSON has no infinity, so the largest number stands for it. */
const NUMBER = v.pipe(v.number(), v.toMinValue(-Number.MAX_VALUE), v.toMaxValue(Number.MAX_VALUE));
const NAMED_NUMBERS = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((named) => Object.entries(named)),
  listOf(v.tuple([v.pipe(v.string(), v.maxLength(MAX_NAME_CHARACTERS)), NUMBER]), MAX_NAMES) as v.GenericSchema<
    [string, unknown][],
    [string, number][]
  >,
  v.transform((entries) => Object.fromEntries(entries)),
);
const COLOR = lenient(v.pipe(v.string(), v.regex(/^(#[\da-f]{3,8}|[a-z]{3,20})$/i)));
const POINT = v.union([
  v.pipe(
    v.tuple([FINITE, FINITE]),
    v.transform(([x, y]) => ({ x, y })),
  ),
  v.object({ x: FINITE, y: FINITE }),
]);
const TILE = v.union([v.object({ x: FINITE, y: FINITE, value: lenient(NUMBER), color: COLOR }), POINT]);
const PATH = v.union([
  v.pipe(
    listOf(POINT, MAX_POINTS),
    v.transform((points) => ({ points })),
  ),
  v.object({ points: listOf(POINT, MAX_POINTS), color: COLOR }),
]);
const CHANCE = v.pipe(
  FINITE,
  v.minValue(0),
  v.transform((chance) => Number(chance.toPrecision(SIGNIFICANT_DIGITS))),
);

const NOTES = v.object({
  values: lenient(NAMED_NUMBERS),
  stats: lenient(NAMED_NUMBERS),
  paint: lenient(v.object({ tiles: lenient(listOf(TILE, MAX_POINTS)), paths: lenient(listOf(PATH, MAX_NAMES)) })),
  beliefs: lenient(v.array(v.nullable(v.array(v.array(CHANCE))))),
});

/** Tiles and paths that a bot wants drawn on the board. */
export interface Paint {
  readonly tiles?: readonly {
    readonly x: number;
    readonly y: number;
    readonly value?: number;
    readonly color?: string;
  }[];
  readonly paths?: readonly {
    readonly points: readonly { readonly x: number; readonly y: number }[];
    readonly color?: string;
  }[];
}

/** For each hidden ghost, its chance on each tile as `[y][x]`, or null if it is out of the game. */
export type NotedBeliefs = readonly (readonly (readonly number[])[] | null)[];

export interface Notes {
  /** The value of each action, by its text form. Higher is better. */
  readonly values?: Readonly<Record<string, number>>;
  /** Any other named numbers, such as the nodes that a search visited. */
  readonly stats?: Readonly<Record<string, number>>;
  readonly paint?: Paint;
  readonly beliefs?: NotedBeliefs;
}

/** The notes in a bot's answer or a file, or null if it has none. */
export function notesIn(data: unknown): Notes | null {
  const parsed = v.safeParse(NOTES, data);
  const parts = Object.entries(parsed.success ? parsed.output : {}).filter(([, part]) => part !== undefined);
  return parts.length > 0 ? Object.fromEntries(parts) : null;
}
