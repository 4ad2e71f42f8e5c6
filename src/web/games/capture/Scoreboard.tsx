/**
 * The two teams' scores and the moves left, on the page of Capture, a game in which two teams raid each other's half of
 * a maze for dots. A dot counts only once it is banked, which means carried back to the team's own half.
 */

import type { JSX } from "preact";
import { capitalize } from "../../../core/wording.ts";
import { goalOf } from "../../../games/capture/state.ts";
import { TEAMS } from "../../../maze/teams.ts";
import type { Controller } from "./Controller.ts";
import { botsOf } from "./plan.ts";
import { movesLeft, teamName } from "./wording.ts";

/** The score. Each team's bar fills toward the goal: solid for dots banked, and striped for those being carried. */
export function Scoreboard({ controller }: { controller: Controller }): JSX.Element {
  const { state } = controller.session;
  // The number of dots that a team must bank to end the game.
  const goal = goalOf(state.maze);
  const [red, blue] = TEAMS.map((color, team) => {
    const banked = state.banked[team];
    // The four runners, the players' figures, are listed as red, blue, red, blue.
    const carried = state.runners[team].carrying + state.runners[team + 2].carrying;
    return (
      <div
        key={color}
        class={`capture-team ${color}`}
        style={{ "--banked": banked / goal, "--carried": carried / goal }}
      >
        <span>{titleOf(controller, team)}</span>
        <b data-stat={color}>{banked}</b>
        <small>{carried > 0 ? `+${carried}` : `/${goal}`}</small>
        <span class="visually-hidden">{carried > 0 ? "carried" : "banked"}</span>
      </div>
    );
  });
  return (
    <section class="capture-scores" aria-label="Score">
      {red}
      <p>
        <b data-stat="moves">{movesLeft(state)}</b> to go
      </p>
      {blue}
    </section>
  );
}

/** What to call a team: by the name in a replay's link, by the person who plays in it, or by its bot. */
function titleOf({ session, names, lineup, people }: Controller, team: number): string {
  if (session.mode.value === "replay") return names[team] || teamName(team);
  // The lineup says who plays, and "against" means one person on each team. `people` has the numbers of the runners
  // that people steer, and runners 0 and 1 have the numbers of their teams.
  const { players } = lineup.value;
  if (players === "against") return `Player ${team + 1}`;
  return people.value.includes(team) ? "You" : capitalize(botsOf(lineup.value)[team] as string);
}
