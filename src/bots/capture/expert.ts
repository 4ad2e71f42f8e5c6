/** On each move: track the opponents, settle this runner's role, and search for the best way to play it. */

import { pointOf, type Tile } from "../../core/tiles.ts";
import type { CaptureObservation } from "../../games/capture/view.ts";
import type { Move } from "../../games/chase/moves.ts";
import { RUNNERS } from "../../maze/teams.ts";
import type { CreateBot, Verdict } from "../bot.ts";
import { atRandom, chooseBest } from "../choose.ts";
import type { BeliefModel } from "../forward-model.ts";
import { tileAfter } from "../visible/terrain.ts";
import { Detour } from "./detour.ts";
import { groundOf } from "./ground.ts";
import { guarding } from "./guard.ts";
import { bestTrips, type Trip } from "./raid.ts";
import { Role } from "./roles.ts";
import { Routes } from "./routes.ts";
import { type Situation, situationOf } from "./situation.ts";
import { Tracker } from "./tracker.ts";

/** What one runner remembers. */
interface RunnerMemory {
  readonly role: Role;
  readonly detour: Detour;
  /** The trip that it chose last. */
  plan: readonly Tile[];
}

export const expert: CreateBot<Move, CaptureObservation> = (context) => {
  const ground = groundOf(context);
  const settleTie = atRandom(context);
  let tracker = new Tracker(ground);
  let memories: RunnerMemory[] = [];
  let lastTick = 0;

  function step({ seen, me }: Situation, worth: (tile: Tile) => number): Verdict<Move> {
    return chooseBest(seen.legal, (move) => worth(tileAfter(ground.maze, me.tile, move)), settleTie);
  }

  function travel(situation: Situation, memory: RunnerMemory, wantsDots: boolean): Verdict<Move> {
    const { seen, me } = situation;
    const rest = memory.plan[0] === me.tile ? memory.plan.slice(1) : [];
    const trips = bestTrips(new Routes(situation, memory.role.tracks, wantsDots), rest);
    const tripBy = (move: Move): Trip => trips.get(tileAfter(ground.maze, me.tile, move)) as Trip;
    const verdict = chooseBest(seen.legal.filter(tripBy), (move) => tripBy(move).worth, settleTie);
    const { tiles, dots, risk } = tripBy(verdict.action);
    memory.plan = tiles;
    const points = [me.tile, ...tiles].map((tile) => pointOf(ground.maze, tile));
    return { ...verdict, stats: { dots, risk }, paint: { paths: [{ points }] } };
  }

  return {
    act(seen, model: BeliefModel<Move, CaptureObservation>) {
      // After a rewind or a jump, what the bot remembers is not this game's past.
      if (seen.tick <= lastTick || seen.tick > lastTick + RUNNERS) {
        tracker = new Tracker(ground);
        memories = [];
      }
      lastTick = seen.tick;
      memories[seen.seat] ??= { role: new Role(), detour: new Detour(context.random), plan: [] };

      const memory = memories[seen.seat];
      const situation = situationOf(ground, seen, tracker.update(seen, model.beliefs()));
      const raids = memory.role.shouldRaid(situation);
      const detour = raids ? memory.detour.worth(situation, memory.role.tracks) : null;
      const searches = !detour && (raids || situation.me.raider);
      const verdict = searches ? travel(situation, memory, raids) : step(situation, detour ?? guarding(situation));
      const guesses = situation.rivals.flatMap(({ x, places }) => (x === null ? places : []));
      return { ...verdict, paint: { ...verdict.paint, tiles: guesses.map((tile) => pointOf(ground.maze, tile)) } };
    },
  };
};
