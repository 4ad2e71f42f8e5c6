/** The process behind a Job. */
import { InputError } from "../../core/errors.ts";
import { type Attempt, type GameRequest, playGame } from "./play-game.ts";

export type JobReply = Attempt | { readonly refusal: Pick<InputError, "code" | "message"> };

// An orderly exit stops the entries' processes, even when the tournament was killed outright.
for (const end of ["disconnect", "SIGTERM"]) process.on(end, () => process.exit());

process.on("message", async (request: GameRequest) => {
  const reply: JobReply = await playGame(request).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  });
  process.send?.(reply, () => {});
});
