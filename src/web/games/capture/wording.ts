/**
 * Puts a game of Capture into words: names, news, advice, the result, and the position for a screen reader.
 *
 * A seat is one of the four places in the game: 0 and 2 are red, and 1 and 3 are blue. A runner is a seat's figure. It
 * is a guard in its own half and a raider in the other, where it eats dots. It banks them by carrying them home, and
 * spills them if it is caught.
 */

import { offsetWords } from "../../../core/offsets.ts";
import type { GameEvent } from "../../../core/recorder.ts";
import type { Seat } from "../../../core/seats.ts";
import { manhattan, type Point, tileAt } from "../../../core/tiles.ts";
import { capitalize } from "../../../core/wording.ts";
import { type CaptureState, goalOf, isRaider } from "../../../games/capture/state.ts";
import { observe, observeWithoutLists } from "../../../games/capture/view.ts";
import { counted } from "../../../maze/problems.ts";
import { indexInTeam, RUNNERS, rivalTeamOf, TEAMS, teamOfSeat } from "../../../maze/teams.ts";
import type { Orientation } from "./orientation.ts";

/** With fewer moves left than this, dots that are still carried may never be banked. */
const LATE_MOVES = 30;
/** A person who plays alone has the first red seat, and a bot has the other. */
const SOLO_SEAT = 0;
const SOLO_TEAMMATE_SEAT = 2;

export function teamName(team: number): string {
  return capitalize(TEAMS[team]);
}

/** What a runner is called. `people` are the seats that people play, as opposed to bots. */
export function runnerName(seat: Seat, people: readonly Seat[]): string {
  if (people.includes(seat)) return people.length === 1 ? "You" : `Player ${people.indexOf(seat) + 1}`;
  return `${teamName(teamOfSeat(seat))} ${indexInTeam(seat) + 1}`;
}

/** How many moves each runner has left. */
export function movesLeft({ length, tick }: CaptureState): number {
  return Math.ceil((length - tick) / RUNNERS);
}

/** A sentence about the most telling of a tick's events, or null if none is worth one. */
export function newsOf(events: readonly GameEvent[], people: readonly Seat[], state: CaptureState): string | null {
  const event = events.findLast(({ type }) => type !== "dot" && type !== "spill");
  if (!event) return null;
  const { type, points = 0, seat = 0 } = event;
  const name = people.length === 1 && seat === SOLO_TEAMMATE_SEAT ? "Your teammate" : runnerName(seat, people);
  if (type === "bank") return `${name} banked ${counted(points, "dot")}.`;
  if (type === "pellet") return `${name} ate a pellet, so ${TEAMS[rivalTeamOf(seat)]} is scared.`;
  // The only event left is a catch. Its `seat` is the caught runner's, and its `points` are the dots that it carried.
  const wasGuard = !isRaider(state.maze, seat, tileAt(state.maze, event.x, event.y));
  let how = "";
  if (wasGuard) how = " while scared";
  else if (points > 0) how = ` and spilled ${counted(points, "dot")}`;
  return `${name} ${name === "You" ? "were" : "was"} caught${how}.`;
}

/** Advises a person who plays alone on what to do next. The advice uses only what their team, red, knows. */
export function adviceFor(state: CaptureState): string {
  const seesHiddenRivals = false;
  // `goal` is how many dots a team must bank to win.
  const { runners, banked, goal } = observeWithoutLists(state, SOLO_SEAT, seesHiddenRivals);
  const { carrying, raider, scaredMoves } = runners[SOLO_SEAT];
  const rivals = [runners[1], runners[3]];
  const rivalsScaredMoves = Math.min(...rivals.map((rival) => rival.scaredMoves));
  if (carrying >= goal - banked.red) return "You carry enough to win. Get home!";
  if (carrying > 0 && movesLeft(state) < LATE_MOVES)
    return `Time is short. Bring your ${counted(carrying, "dot")} home.`;
  if (raider && rivalsScaredMoves > 0) return `Blue is scared for ${counted(rivalsScaredMoves, "more move")}. Eat!`;
  if (carrying > 0) return `You carry ${counted(carrying, "dot")}. Cross back to bank ${carrying > 1 ? "them" : "it"}.`;
  if (raider) return "Eat blue dots, and keep clear of blue's guards.";
  if (scaredMoves > 0) return `You are scared for ${counted(scaredMoves, "more move")}. Avoid raiders.`;
  return rivals.some((rival) => rival.raider)
    ? "A raider is in your half. Catch it!"
    : "Cross the line to raid, or stay and guard.";
}

export function describeResult({ status, banked, maze }: CaptureState): { headline: string; reason: string } {
  const [red, blue] = banked;
  const reason = Math.max(red, blue) >= goalOf(maze) ? "The goal was reached." : "Time ran out.";
  if (status === "drawn") return { headline: `A draw, ${red} all`, reason };
  return { headline: status === "won" ? `Red wins, ${red} to ${blue}` : `Blue wins, ${blue} to ${red}`, reason };
}

/** For a screen reader: all that the board shows near one runner. */
export function describePlace(state: CaptureState, seat: Seat, orientation: Orientation): string {
  const { runners, legal, dots } = observe({ ...state, seat }, seat);
  const here = runners[seat] as Point;
  const offset = (point: Point): string =>
    offsetWords(orientation.toScreen(here), orientation.toScreen(point)).join(" and ");
  const distanceTo = ({ x, y }: Point): number => manhattan(x - here.x, y - here.y);
  // A runner can eat only the dots in the half where it would be a raider.
  const [nearest] = dots
    .filter(({ x, y }) => isRaider(state.maze, seat, tileAt(state.maze, x, y)))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const rivals = runners.flatMap(({ x, y, team, raider }) => {
    const isHidden = x === null || y === null;
    if (isHidden || team === TEAMS[teamOfSeat(seat)]) return [];
    return `A ${raider ? "raider" : "guard"} is ${offset({ x, y })}.`;
  });
  const ways = legal.flatMap((move) => (move === "stop" ? [] : orientation.headingOnScreen(move)));
  return [`Open: ${ways.join(", ")}.`, nearest && `The nearest dot is ${offset(nearest)}.`, ...rivals].join(" ");
}
