/**
 * The child process in which a tournament's games between students' bots are played. A `RefereeJob` (job.ts) starts it
 * and sends it one game at a time, and it answers each with a `JobReply`.
 */
import { InputError } from "../../core/errors.ts";
import { type GameAttempt, type GameRequest, playTournamentGame } from "./play-game.ts";

/** The game as it was played, or the fields of the InputError that prevented it, which the parent raises again. */
export type JobReply = GameAttempt | { readonly refusal: Pick<InputError, "code" | "message"> };

// An orderly exit stops the bots' own processes, even when the tournament was killed outright.
for (const event of ["disconnect", "SIGTERM"]) process.on(event, () => process.exit());

process.on("message", async (request: GameRequest) => {
  const reply: JobReply = await playTournamentGame(request).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  });
  process.send?.(reply, () => {});
});
