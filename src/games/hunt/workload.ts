/**
 * Makes the fixed piece of work with which `ghostlight bench` times the exact Bayes filter that tracks the unseen
 * ghosts of the game Hunt, apart from the rest of the game.
 */
import type { Maze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import { checkSetup } from "../../core/setup.ts";
import { hunt } from "./index.ts";
import { ExactTracker } from "./trackers/exact.ts";
import { type TurnReport, trackTurnForAll } from "./trackers/tracker.ts";

/**
 * Records games of a player who roams and never busts (tries to catch a ghost). Returns a function that has the filter
 * follow every ghost through them, and says how many updates that made. An update is all that a turn asks for one
 * ghost: the evidence of whether it touched the player (before and after it moves), the prediction, the reading's
 * likelihood on every tile, and Bayes' rule.
 */
export function filterWorkload(maze: Maze, turns = 500): () => number {
  // A report holds what the player did and learned in one turn. It is the input of a tracker, which is one ghost's
  // filter.
  const games: TurnReport[][] = [];
  // The seed is fixed, and "bot" picks the stream of random numbers that players draw from.
  const random = Random.seeded(1, "bot");
  const start = (seed: number) => hunt.start(checkSetup(hunt, { maze, seed }));
  for (let played = 0; played < turns; ) {
    const state = start(games.length);
    const reports: TurnReport[] = [];
    for (; state.status === "playing" && played < turns; played++) {
      const actions = hunt.legalActions(state).filter(({ type }) => type !== "bust");
      hunt.step(state, random.pick(actions));
      reports.push(state.report as TurnReport);
    }
    games.push(reports);
  }
  const firstState = start(0);
  // The field is the part of the maze that the player can reach.
  const fresh = ExactTracker.atStart(firstState.field);
  return () => {
    for (const reports of games) {
      const trackers = firstState.ghosts.map(() => fresh.clone());
      for (const report of reports) trackTurnForAll(trackers, firstState, report);
    }
    return turns * firstState.ghosts.length;
  };
}
