/** The process behind a Job. */
import { InputError } from "../../core/errors.ts";
import { type Attempt, type GameRequest, playGame } from "./play-game.ts";

export type News = Attempt | { readonly refusal: Pick<InputError, "code" | "message"> };

// Leaving in good order stops the entries' processes, even when the tournament was killed outright.
for (const end of ["disconnect", "SIGTERM"]) process.on(end, () => process.exit());

process.on("message", async (request: GameRequest) => {
  const news: News = await playGame(request).catch((error) =>
    error instanceof InputError ? { refusal: { code: error.code, message: error.message } } : Promise.reject(error),
  );
  process.send?.(news, () => {});
});
