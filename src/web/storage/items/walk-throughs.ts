/**
 * Stores how far a newcomer has got in the walk-throughs, the tutorials that the games Hunt and Ghost Buster show
 * during play. `stored` takes a name, the version of the format, a schema and a default value.
 */

import * as v from "valibot";
import { stored } from "../stored.ts";

/** Version 1 held only whether the walk-through had been finished or skipped. */
const FROM_VERSION_1 = v.pipe(
  v.boolean(),
  v.transform((isDone) => (isDone ? null : 0)),
);
const STEP = v.union([v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))), FROM_VERSION_1]);

/** The step that each game's walk-through has reached, from 0. Null once it has been finished or skipped. */
export const huntWalkThroughStep = stored<number | null>("hunt-walk-through", 2, STEP, 0);
export const ghostBusterWalkThroughStep = stored<number | null>("ghost-buster-walk-through", 2, STEP, 0);
