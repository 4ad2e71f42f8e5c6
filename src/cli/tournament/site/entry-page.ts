/** An entry's page of games, and its log. */

import { html, type Markup, pageNameOf } from "../../../core/html.ts";
import { BYTE_ORDER_MARK } from "../../../course/homework/csv.ts";
import { TEAMS } from "../../../maze/teams.ts";
import { figure } from "../../print.ts";
import type { Entrant } from "../entrant.ts";
import type { Played, Results, Side } from "../folder.ts";
import type { Round } from "../plan.ts";
import { meritName, meritText } from "../report.ts";
import { describeError } from "../standings.ts";
import { APP, type Site } from "./site.ts";

const LONGEST_LOG = 2 ** 19;

/** One game, as one of its players saw it. */
interface Outing extends Played {
  readonly round: Round;
  readonly team: number;
}

/** One result at a time is all that is in memory. */
export function* entryFiles(site: Site, entrant: Entrant, results: Results): Generator<[name: string, text: string]> {
  const { plan } = site;
  const opponents = plan.opponentsOf(entrant).sort((a, b) => site.placeOf(a?.name) - site.placeOf(b?.name));
  let log = "";
  const pairings = opponents.map((opponent) => {
    const rows = [...plan.gamesOf(entrant, opponent)].map(({ key, round, players }) => {
      const played = results.read(key);
      if (!played) return "";
      const game = { ...played, round, team: players.indexOf(entrant) };
      if (log.length < LONGEST_LOG) log += logOf(game);
      return gameRow(site, game);
    });
    if (!opponent) return html`<tbody>${rows}</tbody>`;
    return html`<tbody id="v${site.placeOf(opponent.name)}"><tr><th colspan="5" class="text">Against ${site.linkTo(opponent.name, "../")}
${rows}</tbody>`;
  });
  if (log.length >= LONGEST_LOG) log += "[Any later games are left out. Each is in the tournament's results/.]\n";

  const page = pageNameOf(entrant.name);
  const logName = page.replace(/html$/, "txt");
  // The mark tells a browser that the text is UTF-8, whatever the host says.
  if (log) yield [logName, BYTE_ORDER_MARK + log];
  const body = html`<p class="dim">${summary(site, entrant)}</p>
<nav><a href="../index.html">Standings</a>${log ? html`<a href="${encodeURIComponent(logName)}">Log</a>` : ""}</nav>
<table class="games"><thead><tr><th class="text">Round<th class="text">Result<th>${plan.isHeadToHead ? "Lead" : "Score"}<th class="wide">Ticks<th>Replay</thead>
${pairings}</table>`;
  yield [page, site.page(entrant.name, body)];
}

function summary(site: Site, { name }: Entrant): string {
  const row = site.rows[site.placeOf(name)];
  const place = row.rank ? `Rank ${row.rank} of ${site.standings.ranked.length}` : "Staff";
  const errors = row.errors > 0 ? ` (${figure(row.errors)} forfeited)` : "";
  const record = `Won ${figure(row.wins)}, ${wordFor(site, "drawn")} ${figure(row.draws)}, lost ${figure(row.losses)}`;
  return `${place}. ${meritName(site.plan)}: ${meritText(row)}. ${record}${errors}.`;
}

/** A lone player's game is drawn only by being cut short. */
function wordFor({ plan }: Site, ended: Side["ended"]): string {
  return ended === "drawn" && !plan.isHeadToHead ? "cut short" : ended;
}

function gameRow(site: Site, { round, team, sides, ticks, replay }: Outing): Markup {
  const { game, rounds, mazeCount, isHeadToHead } = site.plan;
  const { ended, score, error } = sides[team];
  const side = isHeadToHead ? html` <span class="${TEAMS[team]}">as ${TEAMS[team]}</span>` : "";
  const maze = mazeCount > 1 ? html`<small>${round.maze}</small>` : "";
  const why = error ? describeError(error) : sides[1 - team]?.error && "The opponent forfeited.";
  // The app is told who played by a parameter with each team's name.
  const names = isHeadToHead ? sides.map(({ name }, at) => `&${new URLSearchParams({ [TEAMS[at]]: name })}`) : "";
  const watch = html`<a class="watch" href="../${APP}/index.html#/play/${game.id}?replay=${replay ?? ""}${names}">Watch</a>`;
  return html`<tr><td class="text">${rounds.indexOf(round) + 1}${side}${maze}<td class="text ${ended}">${error ? "forfeit" : wordFor(site, ended)}
<td>${figure(score)}<td class="wide">${figure(ticks)}<td>${replay ? watch : ""}
${why ? html`<tr><td colspan="5" class="text why">${why}` : ""}`;
}

function logOf({ round, team, sides }: Outing): string {
  const { log, error } = sides[team];
  const said = [log.trimEnd(), error && describeError(error)].filter(Boolean).join("\n");
  const against = sides.length > 1 && `${TEAMS[team]} against ${sides[1 - team].name}`;
  const title = [against, round.maze, `seed ${round.seed}`].filter(Boolean).join(", ");
  // Control characters could drive the terminal of whoever reads the file.
  return said && `== ${title}\n${said}\n\n`.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
