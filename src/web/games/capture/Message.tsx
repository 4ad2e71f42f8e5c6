/**
 * The status line of Capture, a maze game of two teams of two. It gives news, advice, or whose turn it is. A game is
 * live while somebody here is steering in it, and `people` has the seats (the places in the game) of those who do.
 * `nextPerson` is an index into `people`, and a runner is the figure that a seat moves. At a steady pace the game runs
 * by itself, and otherwise it waits for each press.
 */

import type { JSX } from "preact";
import { forfeitOf } from "../../session/forfeit.ts";
import type { Controller } from "./Controller.ts";
import type { Orientation } from "./orientation.ts";
import { isSteadyPace } from "./steering.ts";
import { adviceFor, describePlace, runnerName } from "./wording.ts";

/** What just happened, or else what to do. A screen reader also hears the position whenever the game waits. */
export function Message({
  controller,
  orientation,
}: {
  controller: Controller;
  orientation: Orientation;
}): JSX.Element {
  const { state, running } = controller.session;
  const seat = controller.people.value[controller.nextPerson];
  const isWaiting = controller.isLive.value && !running.value;
  return (
    <p class="capture-message" role="status" aria-live={running.value ? "off" : "polite"}>
      {messageOf(controller)}{" "}
      {isWaiting && <span class="visually-hidden">{describePlace(state, seat, orientation)}</span>}
    </p>
  );
}

/**
 * The message's text. Two people who take turns are always told whose turn it is; otherwise news replaces the prompt.
 */
function messageOf(controller: Controller): string {
  const people = controller.people.value;
  const news = controller.news.value;
  const takeTurns = controller.isLive.value && people.length > 1 && !isSteadyPace.value;
  if (!takeTurns) return news ?? promptOf(controller);
  const turn = `${runnerName(people[controller.nextPerson], people)} to move.`;
  return news ? `${turn} ${news}` : turn;
}

function promptOf({ session, isLive, people, view }: Controller): string {
  // A session is caught up when a viewer has reached the last recorded tick of an unfinished game.
  if (session.isCaughtUp.value) {
    return forfeitOf(session) ? "The game ends in a forfeit." : "The game has got this far.";
  }
  if (!isLive.value) {
    // `view` is the team whose knowledge is drawn, or "truth" for the whole game.
    return view.value === "truth" ? "You see everything." : `A glow is where ${view.value} guesses the others are.`;
  }
  // A game is fresh until its first move.
  if (session.fresh.value) return "Steer to start.";
  if (isSteadyPace.value && !session.running.value) return "Paused. Steer to carry on.";
  return people.value.length === 1 ? adviceFor(session.state) : "Bring their dots home, and guard your own.";
}
