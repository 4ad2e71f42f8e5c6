/** The error that all of Ghostlight throws for bad input, as opposed to a bug of its own. */

/** Where in the user's file the fault is. Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column?: number;
}

/** Something a user supplied is wrong. The message is a sentence meant for them; `code` is for programs. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly code: string;
  readonly place: Place | undefined;

  constructor(code: string, message: string, place?: Place) {
    super(message);
    this.code = code;
    this.place = place;
  }
}
