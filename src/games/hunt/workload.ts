/** The fixed piece of work with which `ghostlight bench` times Hunt's exact filter apart from the rest of the game. */
import type { Maze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import { checkSetup } from "../../core/setup.ts";
import { hunt } from "./index.ts";
import { ExactTracker } from "./trackers/exact.ts";
import { type TurnReport, trackTurnForAll } from "./trackers/tracker.ts";

/**
 * For benchmarks: records games of a player who roams and never busts, and returns a function that has the exact
 * filter follow every ghost through them and says how many updates that made. An update is all that a turn asks for
 * one ghost: both tests for a touch, the prediction, the reading's likelihood in every cell, and Bayes' rule.
 */
export function filterWorkload(maze: Maze, turns = 500): () => number {
  const games: TurnReport[][] = [];
  const random = Random.seeded(1, "bot");
  const start = (seed: number) => hunt.start(checkSetup(hunt, { maze, seed }));
  for (let played = 0; played < turns; ) {
    const state = start(games.length);
    const reports: TurnReport[] = [];
    for (; state.status === "playing" && played < turns; played++) {
      hunt.step(state, random.pick(hunt.legalActions(state).filter(({ type }) => type !== "bust")));
      reports.push(state.report as TurnReport);
    }
    games.push(reports);
  }
  const surroundings = start(0);
  const fresh = ExactTracker.atStart(surroundings.field);
  return () => {
    for (const reports of games) {
      const team = surroundings.ghosts.map(() => fresh.clone());
      for (const report of reports) trackTurnForAll(team, surroundings, report);
    }
    return turns * surroundings.ghosts.length;
  };
}
