/** The error that reports a bot's failure, such as a crash or an illegal action, with helpers that word its message. */

/** The `code` of each way in which a bot can spoil its game. */
export type BotFault = "threw" | "illegal-action" | "timeout" | "protocol" | "exited" | "cannot-load";

/** A bot failed. The message is a sentence; `cause` is what the bot threw, if it threw. */
export class BotError extends Error {
  override readonly name: string = "BotError";
  readonly code: BotFault;
  /** The calls in the bot's own files that led to the failure, innermost first, if they are known. */
  readonly frames: readonly { readonly file: string; readonly line: number }[];
  /** Whether an overloaded machine may have caused the failure. */
  readonly isUncertain: boolean;

  constructor(
    code: BotFault,
    message: string,
    options: ErrorOptions & Partial<Pick<BotError, "frames" | "isUncertain">> = {},
  ) {
    super(message, options);
    this.code = code;
    this.frames = options.frames ?? [];
    this.isUncertain = options.isUncertain ?? false;
  }
}

export function botThrew(cause: unknown): BotError {
  if (cause instanceof BotError) return cause;
  const thrown = cause instanceof Error ? `${cause.name}: ${cause.message}` : quote(cause);
  return new BotError("threw", `The bot threw ${thrown.trim().replace(/\.$/, "")}.`, { cause });
}

const MAX_QUOTE_LENGTH = 120;

/** Turns any value that a bot may return or throw into text that is short enough for a message. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value);
  } catch {
    text = "an object that is not plain data";
  }
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}
