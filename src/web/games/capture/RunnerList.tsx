/**
 * The list of the four runners on Capture's page. A runner is a player's figure, which guards in its own half and raids
 * in the other.
 */

import type { JSX } from "preact";
import { TEAMS, teamOfSeat } from "../../../maze/teams.ts";
import type { Controller } from "./Controller.ts";
import { sceneOf } from "./scene.ts";
import { runnerName } from "./wording.ts";

/** A seat is a runner's number in the order of play. Red has the even seats, and blue has the odd ones. */
const SEATS_RED_FIRST = [0, 2, 1, 3];

/**
 * Says of each runner whether it raids or guards, how many dots it carries, for how many moves it stays scared
 * (harmless as a guard), and whether it is hidden from the team whose view is shown.
 */
export function RunnerList({ controller }: { controller: Controller }): JSX.Element {
  const { runners } = sceneOf(controller.session.state, controller.view.value);
  return (
    <ul class="capture-roster" aria-label="Runners">
      {SEATS_RED_FIRST.map((seat) => {
        const { tile, raider, carrying, scaredMoves } = runners[seat];
        const facts = [
          raider ? "raiding" : "guarding",
          carrying > 0 && `carries ${carrying}`,
          scaredMoves > 0 && `scared ${scaredMoves}`,
          tile === null && "hidden",
        ];
        return (
          <li key={seat} class={TEAMS[teamOfSeat(seat)]}>
            <b>{runnerName(seat, controller.people.value)}</b> {facts.filter(Boolean).join(" · ")}
          </li>
        );
      })}
    </ul>
  );
}
