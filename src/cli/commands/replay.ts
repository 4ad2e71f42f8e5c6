/**
 * `ghostlight replay`: plays a recorded game again to check that its result is true. It can also print a link to the
 * game, or a review of the player's mistakes, which a part of the engine called the coach writes.
 */
import { type Command, Option } from "commander";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { TICKS_PER_SECOND } from "../../core/limits.ts";
import type { Replay } from "../../replay/format.ts";
import { readTextFile } from "../files.ts";
import { EXIT_NO, printJson, terminalSafe, withFileLocation } from "../output.ts";

export function register(program: Command): void {
  program
    .command("replay")
    .description("play a replay again and confirm or deny its result, or review it")
    .argument("<file>", "a replay saved by the app or by run --save-replay")
    .option("--json", "print the answer as JSON")
    .option("--link [address]", "print a link that opens it in the app, by default where serve puts that")
    .addOption(
      new Option("--review", "name the mistakes that mattered most, each with a better line").conflicts("link"),
    )
    .action(checkReplay);
}

interface ReplayFlags {
  readonly json?: boolean;
  readonly review?: boolean;
  /** The app's address for the link to lead to, or true if the flag was given without one. */
  readonly link?: string | true;
}

async function checkReplay(file: string, { json, review, link: linkFlag }: ReplayFlags): Promise<void> {
  const { findCoach, findGame } = await import("../../catalog.ts");
  const { openReplay, readReplay } = await import("../../replay/format.ts");
  const { replayLink } = await import("../../links/replay.ts");
  const text = await readTextFile(file);
  try {
    const replay = readReplay(text);
    const game = findGame(replay.game);
    // Opening a replay plays it through, and throws if it does not end as it claims to.
    const timeline = openReplay(game, replay);
    const { seed, ticks, result, hash } = replay;
    const confirmed = { file, ok: true, game: game.id, seed, ticks, ...result, hash };
    if (review) {
      const { reviewGame } = await import("../../coach/coach.ts");
      const { writeReview } = await import("../reports/review.ts");
      const findings = reviewGame(findCoach(game.id), timeline);
      if (json) printJson({ ...confirmed, ...findings });
      else console.log(`${describe(game, replay)}\n\n${writeReview(game, findings)}`);
      return;
    }
    const address = linkFlag === true ? undefined : linkFlag;
    const link = linkFlag === undefined ? undefined : replayLink(replay, address);
    if (json) printJson({ ...confirmed, link });
    else console.log(terminalSafe(link ?? `${file}: confirmed. ${describe(game, replay)}`));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, message } = error;
    // An edited replay gets the answer "no". After any other error the replay cannot be judged at all.
    if (code !== "edited") throw new InputError(code, terminalSafe(withFileLocation(file, error)));
    if (json) printJson({ file, ok: false, problem: { code, message } });
    console.error(terminalSafe(withFileLocation(file, error)));
    process.exitCode = EXIT_NO;
  }
}

function describe({ title, pace }: Game, { seed, ticks, result }: Replay): string {
  const length = pace === "real-time" ? `tick ${ticks} (${(ticks / TICKS_PER_SECOND).toFixed(1)} s)` : `turn ${ticks}`;
  const ending = result.status === "playing" ? "unfinished" : result.status;
  return `${title}, seed ${seed}: ${ending} at ${length} with a score of ${result.score}.`;
}
