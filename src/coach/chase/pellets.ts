/** Pellets that were eaten with no ghost to catch or to flee. */
import { DOT, PELLET } from "../../core/maze.ts";
import { type Point, pointOf, tileAt } from "../../core/tiles.ts";
import type { ChaseSnapshot } from "../../games/chase/chase.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Finding, Judgment } from "../coach.ts";
import type { Moment } from "../review.ts";
import { count, duration } from "../wording.ts";
import { DetourFinder, runUpTo } from "./detours.ts";
import type { Survey } from "./survey.ts";
import { mazeOf, nearestGhost, sceneOf, snapshotOf, ticksFor } from "./terrain.ts";

/** A ghost within this many steps is a reason to eat a pellet. */
const NEAR_STEPS = 10;
/** With fewer dots than this left, there is nothing to save a pellet for. */
const FEWEST_DOTS_LEFT = 20;
/** In steps: how far before the pellet the better line turns away, how long it goes on, and the run-up to show. */
const TURN_AWAY_STEPS = 2;
const LINE_STEPS = 24;
const RUN_UP_STEPS = 12;
/** The better line has to be worth taking. */
const FEWEST_DOTS_EATEN = 3;

export function findWastedPellets(timeline: Timeline, { pellets }: Survey): Finding[] {
  const { game } = timeline;
  const maze = mazeOf(timeline);
  const detours = new DetourFinder(timeline);
  const findings: Finding[] = [];
  for (const { tick, tile } of pellets) {
    if (detours.isSpent) break;
    const until = tick + ticksFor(game, LINE_STEPS);
    if (until > timeline.length || ghostsCaughtOn(timeline, tick) > 0) continue;
    const snapshot = snapshotOf(game, timeline.stateAt(tick));
    const didFrighten = snapshot.ghosts.some(({ mode }) => mode === "frightened");
    if (!didFrighten || snapshot.dotsLeft < FEWEST_DOTS_LEFT || isGhostNear(timeline, snapshot)) continue;

    const from = runUpTo(timeline, tick, ticksFor(game, TURN_AWAY_STEPS));
    const way = detours.find({ from, until, isWanted: (food, each) => food[each] === DOT });
    if (!way) continue;
    const start = way.line[0].tick;
    const after = sceneOf(game, way.branch.state);
    const dots = sceneOf(game, timeline.stateAt(start)).dotsLeft - after.dotsLeft;
    if (dots < FEWEST_DOTS_EATEN || after.food[tile] !== PELLET) continue;
    const waste = `You ate this pellet with no ghost within ${NEAR_STEPS} steps, and caught none.`;
    const gain = `eats ${count(dots, "dot")} in ${duration(game, way.branch.length - start)}`;
    findings.push({
      tick,
      kind: "wasted-pellet",
      weight: 0.4,
      message: `${waste} Another way safely ${gain}, and keeps the pellet for when you need it.`,
      line: way.line,
      from: runUpTo(timeline, start, ticksFor(game, RUN_UP_STEPS)),
      until: way.branch.length,
      way: way.tiles,
      places: [pointOf(maze, tile)],
    });
  }
  return findings;
}

/** The ghosts that were caught after the pellet of a tick, and before the next pellet. */
export function ghostsCaughtOn({ marks }: Timeline, pelletTick: number): number {
  const pellet = marks.findIndex(({ tick, type }) => tick === pelletTick && type === "pellet");
  let caught = 0;
  for (let at = pellet + 1; at < marks.length && marks[at].type !== "pellet"; at++) {
    if (marks[at].type === "ghost-caught") caught++;
  }
  return caught;
}

/** The caller has seen to it that the try has lost no life. */
export function judgePellet({ until, places }: Moment, attempt: Timeline): Judgment | null {
  const { game, state } = attempt;
  const [{ x, y }] = places as readonly Point[];
  if (sceneOf(game, state).food[tileAt(mazeOf(attempt), x, y)] === PELLET) {
    return state.tick < until ? null : { isBetter: true, message: "You kept the pellet for when you need it." };
  }
  return isGhostNear(attempt, snapshotOf(game, state))
    ? { isBetter: true, message: "This time a ghost was near when you ate the pellet." }
    : { isBetter: false, message: `You ate the pellet again with no ghost within ${NEAR_STEPS} steps.` };
}

function isGhostNear(timeline: Timeline, snapshot: ChaseSnapshot): boolean {
  return nearestGhost(mazeOf(timeline), snapshot, ({ mode }) => mode !== "eaten", NEAR_STEPS) !== null;
}
