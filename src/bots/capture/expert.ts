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
interface Mind {
  readonly role: Role;
  readonly detour: Detour;
  /** The trip that it chose last. */
  plan: readonly Tile[];
}

export const expert: CreateBot<Move, CaptureObservation> = (context) => {
  const ground = groundOf(context);
  const settleTie = atRandom(context);
  let tracker = new Tracker(ground);
  let minds: Mind[] = [];
  let lastTick = 0;

  function step({ seen, me }: Situation, worth: (tile: Tile) => number): Verdict<Move> {
    return chooseBest(seen.legal, (move) => worth(tileAfter(ground.maze, me.tile, move)), settleTie);
  }

  function travel(situation: Situation, mind: Mind, wantsDots: boolean): Verdict<Move> {
    const { seen, me } = situation;
    const rest = mind.plan[0] === me.tile ? mind.plan.slice(1) : [];
    const trips = bestTrips(new Routes(situation, mind.role.tracks, wantsDots), rest);
    const tripBy = (move: Move): Trip => trips.get(tileAfter(ground.maze, me.tile, move)) as Trip;
    const verdict = chooseBest(seen.legal.filter(tripBy), (move) => tripBy(move).worth, settleTie);
    const { tiles, dots, risk } = tripBy(verdict.action);
    mind.plan = tiles;
    const points = [me.tile, ...tiles].map((tile) => pointOf(ground.maze, tile));
    return { ...verdict, stats: { dots, risk }, paint: { paths: [{ points }] } };
  }

  return {
    act(seen, model: BeliefModel<Move, CaptureObservation>) {
      // After a rewind or a jump, what it remembers is not this game's past.
      if (seen.tick <= lastTick || seen.tick > lastTick + RUNNERS) {
        tracker = new Tracker(ground);
        minds = [];
      }
      lastTick = seen.tick;
      minds[seen.seat] ??= { role: new Role(), detour: new Detour(context.random), plan: [] };

      const mind = minds[seen.seat];
      const situation = situationOf(ground, seen, tracker.update(seen, model.beliefs()));
      const raids = mind.role.shouldRaid(situation);
      const detour = raids ? mind.detour.worth(situation, mind.role.tracks) : null;
      const searches = !detour && (raids || situation.me.raider);
      const verdict = searches ? travel(situation, mind, raids) : step(situation, detour ?? guarding(situation));
      const guesses = situation.rivals.flatMap(({ x, places }) => (x === null ? places : []));
      return { ...verdict, paint: { ...verdict.paint, tiles: guesses.map((tile) => pointOf(ground.maze, tile)) } };
    },
  };
};
