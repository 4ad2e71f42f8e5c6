/** A filter that knows nothing of the engine's: it plays out every pair of places, and keeps those that look right. */
import { capture } from "../../../src/games/capture/index.ts";

/** What a team is shown, but for the sonar. */
function shownTo(team, state) {
  const { runners, dots, pellets, score } = capture.observe(state, team);
  return JSON.stringify([runners.map((runner) => ({ ...runner, sonar: 0 })), dots, pellets, score]);
}

function fitsSonar(team, world, truth) {
  if (truth.seat % 2 !== team) return true;
  const { runners } = capture.snapshot(world);
  const from = runners[truth.seat];
  return capture.observe(truth).runners.every(({ sonar }, seat) => {
    const distance = Math.abs(runners[seat].x - from.x) + Math.abs(runners[seat].y - from.y);
    return sonar === null || Math.abs(sonar - distance) <= 6;
  });
}

export class Worlds {
  constructor(team, start) {
    this.team = team;
    this.worlds = [{ state: capture.clone(start), weight: 1 }];
  }

  /** `truth` is the real game after `move`, which is used only if it was the team's own. */
  follow(move, truth) {
    const shown = shownTo(this.team, truth);
    const byPlaces = new Map();
    let total = 0;
    for (const { state, weight } of this.worlds) {
      const moves = state.seat % 2 === this.team ? [move] : capture.legalActions(state);
      for (const each of moves) {
        const next = capture.clone(state);
        capture.step(next, each);
        if (shownTo(this.team, next) !== shown || !fitsSonar(this.team, next, truth)) continue;
        const key = next.runners.map(({ tile }) => tile).join();
        byPlaces.set(key, { state: next, weight: weight / moves.length + (byPlaces.get(key)?.weight ?? 0) });
        total += weight / moves.length;
      }
    }
    this.worlds = [...byPlaces.values()].map(({ state, weight }) => ({ state, weight: weight / total }));
  }

  /** By tile. */
  chancesOf(seat) {
    const chances = Array(this.worlds[0].state.food.length).fill(0);
    for (const { state, weight } of this.worlds) chances[state.runners[seat].tile] += weight;
    return chances;
  }
}

/** The largest gap between the engine's beliefs and the oracle's over a game, and the events that it had. */
export function compareBeliefs(state, team, choose) {
  const worlds = new Worlds(team, state);
  const found = { gap: 0, mostWorlds: 0, events: new Set() };
  while (state.status === "playing") {
    const move = choose(state);
    capture.step(state, move, { event: ({ type }) => found.events.add(type), decision() {} });
    worlds.follow(move, state);
    found.mostWorlds = Math.max(found.mostWorlds, worlds.worlds.length);
    for (const [seat, grid] of capture.beliefs.ofSeat(state, team).entries()) {
      const exact = worlds.chancesOf(seat);
      for (const [tile, chance] of grid.flat().entries())
        found.gap = Math.max(found.gap, Math.abs(chance - exact[tile]));
    }
  }
  return found;
}
