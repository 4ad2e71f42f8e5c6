/**
 * Makes the errors for a stored file, replay or link that cannot be used, so that each cause has one code and one
 * wording.
 */
import { InputError } from "../core/errors.ts";
import { MAX_FILE_MEGABYTES } from "../core/limits.ts";

type Subject = "file" | "replay" | "link";

export function cutOff(subject: Subject): InputError {
  return new InputError("cut-off", `This ${subject} is cut off: its end is missing. Get the whole of it again.`);
}

export function edited(subject: Subject, evidence = "it no longer matches its checksum"): InputError {
  return new InputError("edited", `This ${subject} has been edited or damaged: ${evidence}.`);
}

export function tooLarge(subject: Subject, limit = `${MAX_FILE_MEGABYTES} MB`): InputError {
  return new InputError("too-large", `This ${subject} is too large: the limit is ${limit}.`);
}

/** `part` names what has the newer version, such as "format". */
export function tooNew(subject: Subject, part: string, found: number, known: number): InputError {
  const versions = `it has ${part} version ${found}, and this one knows version ${known}`;
  return new InputError("newer-version", `This ${subject} needs a newer version of Ghostlight: ${versions}.`);
}
