/**
 * The list of the four runners on Capture's page. A runner is a player's figure, which guards in its own half and raids
 * in the other.
 */

import type { JSX } from "preact";
import { TEAMS, teamOfSeat } from "../../../maze/teams.ts";
import type { Controller } from "./Controller.ts";
import { sceneOf } from "./scene.ts";
import { runnerName } from "./wording.ts";

const RED_THEN_BLUE = [0, 2, 1, 3];

/** What everybody knows of each runner, and whether the team whose view it is can see it. */
export function Roster({ controller }: { controller: Controller }): JSX.Element {
  const { runners } = sceneOf(controller.session.state, controller.view.value);
  return (
    <ul class="capture-roster" aria-label="Runners">
      {RED_THEN_BLUE.map((seat) => {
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
