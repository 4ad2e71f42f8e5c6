/**
 * The child process in which a tournament's games are refereed. A `Job` (job.ts) starts it and sends it one game at a
 * time, and it answers each with a `JobReply`.
 */
import { InputError } from "../../core/errors.ts";
import { type Attempt, type GameRequest, playGame } from "./play-game.ts";

/** The game as it was played, or the fields of the InputError that prevented it, which the parent raises again. */
export type JobReply = Attempt | { readonly refusal: Pick<InputError, "code" | "message"> };

// An orderly exit stops the entries' processes, even when the tournament was killed outright.
for (const event of ["disconnect", "SIGTERM"]) process.on(event, () => process.exit());

process.on("message", async (request: GameRequest) => {
  const reply: JobReply = await playGame(request).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  });
  process.send?.(reply, () => {});
});
