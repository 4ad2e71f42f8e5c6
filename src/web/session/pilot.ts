/**
 * Lets the built-in bots play on a game's page. A pilot is a bot in a seat, and a seat is one player's place in the
 * game.
 */

import { SeatedBot } from "../../bots/seated-bot.ts";
import { findBot } from "../../catalog.ts";
import { seatsOf } from "../../core/seats.ts";
import type { Pilot, Session } from "./Session.ts";

/**
 * Seats the built-in bot of each name, or with null a person. Teammates with the same name share one bot, as they do on
 * the command line.
 */
export function seatBuiltInBots(session: Session, names: readonly (string | null)[]): void {
  const { teams } = seatsOf(session.game);
  const pilots: Pilot<Session["state"], unknown>[] = [];
  names.forEach((name, seat) => {
    if (name !== null) {
      // The seats go to the teams in turn.
      const previousTeammate = seat - teams;
      const isSameBot = name === names[previousTeammate];
      pilots[seat] = isSameBot ? pilots[previousTeammate] : builtInPilot(session, name, seat % teams);
    }
    session.seat(seat, pilots[seat] ?? null);
  });
}

function builtInPilot({ game, timeline }: Session, name: string, team: number): Pilot<Session["state"], unknown> {
  const bot = new SeatedBot(game, timeline.setup, findBot(game.id, name), team);
  return {
    name,
    decide(state) {
      const action = bot.decide(state);
      // The notes are the bot's reasons for its move, which the page can show.
      return { action, notes: bot.notes };
    },
  };
}
