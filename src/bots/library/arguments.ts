/** What JavaScript callers pass is checked once, at the library's edge. The engine within trusts its types. */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";

/** `wanted` finishes the sentence "<name> must be …". */
export function checkArgument(name: string, value: unknown, schema: v.GenericSchema, wanted: string): void {
  if (!v.is(schema, value)) throw new InputError("bad-argument", `${name} must be ${wanted}.`);
}

export function checkText(text: string): string {
  checkArgument("The text", text, v.string(), 'a string; read a file with the encoding "utf8"');
  return text;
}
