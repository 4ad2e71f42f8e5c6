import type { CreateBot } from "../../bots/bot.ts";
import { findGame } from "../../games/registry.ts";
import type { Input } from "../../replay/timeline.ts";
import { BotProgram } from "./bot-program.ts";
import type { Match, Player, Seeds } from "./player.ts";
import { referee } from "./referee.ts";
import { Sheet } from "./sheet.ts";

const PROTOCOL_VERSION = 1;
/** The first answer includes the interpreter's start, which a tight limit on moves is not meant to cover. */
const LEAST_FIRST_MOVE_SECONDS = 3;

/** Plays a `--bot-command`. Each game has a process of its own, so that no game can affect another. */
export class CommandPlayer implements Player {
  private readonly match: Match;
  private readonly command: string;
  private program: BotProgram | null = null;
  private closed = false;

  constructor(match: Match, command: string) {
    this.match = match;
    this.command = command;
  }

  async play({ first, count }: Seeds, onInput?: (input: Input) => void): Promise<Sheet> {
    const game = findGame(this.match.gameId);
    const sheet = Sheet.blank(first, count);
    let finished = 0;
    while (finished < count && !this.closed) {
      const program = new BotProgram(this.command);
      this.program = program;
      const result = await referee(game, this.match, first + finished, this.speakingTo(program), { onInput });
      if (this.closed) break;
      sheet.write(result);
      finished++;
      await program.dismiss();
    }
    return sheet.first(finished);
  }

  close(): void {
    this.closed = true;
    this.program?.abort();
  }

  private speakingTo(program: BotProgram): CreateBot {
    const { moveSeconds } = this.match;
    return ({ game, maze, options, random }) => {
      let started = false;
      return {
        act(observation) {
          if (started) return program.ask(observation, moveSeconds);
          started = true;
          const start = { protocol: PROTOCOL_VERSION, game, maze, options, randomSeed: Math.floor(random() * 2 ** 31) };
          return program.ask({ start, ...observation }, Math.max(moveSeconds, LEAST_FIRST_MOVE_SECONDS));
        },
      };
    };
  }
}
