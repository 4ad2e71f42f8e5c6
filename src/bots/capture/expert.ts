/**
 * The built-in bot `expert` for Capture, in which two teams of two runners take dots from each other's half of the
 * maze. On each move it estimates where the rivals are, decides whether the runner raids (fetches dots) or guards
 * (defends its own half), and searches for the best move in that role.
 *
 * A `Situation` is what is known on one move: `seen` is the game's observation, `me` is the runner to move, and
 * `tables` has the maze's distances. A `Verdict` is the chosen move with the value of each move that was weighed.
 */

import { pointOf, type Tile } from "../../core/tiles.ts";
import type { CaptureObservation } from "../../games/capture/view.ts";
import type { Move } from "../../games/chase/moves.ts";
import { RUNNERS } from "../../maze/teams.ts";
import type { CreateBot, Verdict } from "../bot.ts";
import { atRandom, chooseBest } from "../choose.ts";
import type { BeliefModel } from "../forward-model.ts";
import { tileAfter } from "../visible/terrain.ts";
import { Detour } from "./detour.ts";
import { worthForGuard } from "./guard.ts";
import { mazeTablesOf } from "./maze-tables.ts";
import { bestTrips, type Trip } from "./raid.ts";
import { RoleChooser } from "./roles.ts";
import { RouteBuilder } from "./routes.ts";
import { type Situation, situationOf } from "./situation.ts";
import { RivalTracker } from "./tracker.ts";

/** What one runner remembers. */
interface RunnerMemory {
  /** Chooses between raiding and guarding. Its `visits` count how often the runner has been on each tile. */
  readonly role: RoleChooser;
  /** Sends a runner that is held up by a rival to cross the center line somewhere else. */
  readonly detour: Detour;
  /** The tiles of the trip (out to some dots and home again) that the runner chose on its last move. */
  plan: readonly Tile[];
}

export const expert: CreateBot<Move, CaptureObservation> = (context) => {
  const tables = mazeTablesOf(context);
  const settleTie = atRandom(context);
  let tracker = new RivalTracker(tables);
  let memories: RunnerMemory[] = [];
  let lastTick = 0;

  /** Picks the move that leads to the tile of the highest worth. */
  function bestStep({ seen, me }: Situation, worth: (tile: Tile) => number): Verdict<Move> {
    return chooseBest(seen.legal, (move) => worth(tileAfter(tables.maze, me.tile, move)), settleTie);
  }

  /** Picks the first move of the best trip. Without `wantsDots`, the runner only wants to get home. */
  function startOfBestTrip(situation: Situation, memory: RunnerMemory, wantsDots: boolean): Verdict<Move> {
    const { seen, me } = situation;
    const restOfPlan = memory.plan[0] === me.tile ? memory.plan.slice(1) : [];
    const trips = bestTrips(new RouteBuilder(situation, memory.role.visits, wantsDots), restOfPlan);
    const tripBy = (move: Move): Trip => trips.get(tileAfter(tables.maze, me.tile, move)) as Trip;
    const verdict = chooseBest(seen.legal.filter(tripBy), (move) => tripBy(move).worth, settleTie);
    const { tiles, dots, risk } = tripBy(verdict.action);
    memory.plan = tiles;
    const points = [me.tile, ...tiles].map((tile) => pointOf(tables.maze, tile));
    // `stats` are figures that go with the move to explain it.
    return { ...verdict, stats: { dots, risk }, paint: { paths: [{ points }] } };
  }

  return {
    act(seen, model: BeliefModel<Move, CaptureObservation>) {
      // After a rewind or a jump, what the bot remembers is not this game's past. A tick is one runner's move, so
      // the bot is asked again within `RUNNERS` ticks.
      if (seen.tick <= lastTick || seen.tick > lastTick + RUNNERS) {
        tracker = new RivalTracker(tables);
        memories = [];
      }
      lastTick = seen.tick;
      memories[seen.seat] ??= { role: new RoleChooser(), detour: new Detour(context.random), plan: [] };

      const memory = memories[seen.seat];
      const situation = situationOf(tables, seen, tracker.update(seen, model.beliefs()));
      const shouldRaid = memory.role.shouldRaid(situation);
      const worthOnDetour = shouldRaid ? memory.detour.worth(situation, memory.role.visits) : null;
      // `me.raider` says that the runner is in the rivals' half now, so it needs a way home even if its role is to
      // guard.
      const needsTrip = !worthOnDetour && (shouldRaid || situation.me.raider);
      const verdict = needsTrip
        ? startOfBestTrip(situation, memory, shouldRaid)
        : bestStep(situation, worthOnDetour ?? worthForGuard(situation));
      // The app draws `paint` on the board. Here it shows where rivals that are out of sight are thought to be.
      // Such a rival's `x` is null.
      const guesses = situation.rivals.flatMap(({ x, likelyTiles }) => (x === null ? likelyTiles : []));
      return { ...verdict, paint: { ...verdict.paint, tiles: guesses.map((tile) => pointOf(tables.maze, tile)) } };
    },
  };
};
