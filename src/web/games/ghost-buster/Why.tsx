/**
 * Ghost Buster's "Why this number?" panel, which shows how a turn changed the probability that the hidden ghost is on
 * one cell. A turn brings either a clue or a drift. A clue is a sensor reading, or the result of a bust (a guess at the
 * ghost's cell), and is weighed by Bayes' rule. A drift is one random step of the ghost. A `Tile` is the number of a
 * cell.
 *
 * The controller holds the page's state. Its `aim` is the chosen cell, its `shownTurn` is the turn that is explained,
 * and its `beliefs` have every cell's probability after each turn. `lookingBackAt` is null unless the player has
 * stepped to a turn.
 */

import type { ComponentChildren, JSX } from "preact";
import { manhattan, type Tile } from "../../../core/tiles.ts";
import { capitalize } from "../../../core/wording.ts";
import { driftsFrom, nameCell } from "../../../games/ghost-buster/board.ts";
import { type Clue, nameClue } from "../../../games/ghost-buster/evidence.ts";
import { type LikelihoodFactor, workingFor } from "../../../games/ghost-buster/working.ts";
import { trueReading } from "../../../inference/readings.ts";
import { ARROW_NAMES, nameReading } from "../../../inference/wording.ts";
import { longChance } from "../../storage/items/ghost-buster-display.ts";
import { IconButton } from "../../ui/Icon.tsx";
import type { Controller } from "./Controller.ts";
import "./why.css";

/** Bayes' rule for one cell and one turn, set out as a sum. Beside each term is a map of it over all the cells. */
export function Why({ controller }: { controller: Controller }): JSX.Element {
  const { evidence } = controller.session.state;
  const turn = controller.shownTurn.value;
  const entry = evidence[turn - 1];
  const tile = controller.aim.value;
  const goTo = (wanted: number): void => {
    controller.lookingBackAt.value = wanted;
  };

  let heading = "Before any reading";
  // In the sandbox, where players set the rules, they may paint a prior of their own.
  let rows = (
    <TermRow controller={controller} tile={tile} sign="" name="Prior" map={controller.board.prior.chances}>
      {controller.options.sandbox?.prior
        ? "Its share of the painted weights."
        : `One cell in ${controller.board.cells.length}.`}{" "}
      Take a reading to see Bayes' rule at work.
    </TermRow>
  );
  if (entry && "drift" in entry) {
    heading = `Turn ${turn} of ${evidence.length}: time passes`;
    rows = <DriftRows controller={controller} tile={tile} />;
  } else if (entry) {
    heading = `Turn ${turn} of ${evidence.length}: ${nameClue(entry)}`;
    rows = <ClueRows controller={controller} tile={tile} clue={entry} />;
  }
  return (
    <section class="gb-why" aria-label="Why this number?">
      <h2>
        <span class="gb-why-title">Why this number?</span>{" "}
        <span class="accent">Cell {nameCell(controller.board.cells[tile])}</span>
      </h2>
      <div class="gb-why-turn" data-repeats>
        <IconButton icon="left" label="Earlier turn" disabled={turn === 0} onClick={() => goTo(turn - 1)} />
        <p aria-live={controller.lookingBackAt.value === null ? "off" : "polite"}>{heading}</p>
        <IconButton
          icon="right"
          label="Later turn"
          disabled={turn === evidence.length}
          onClick={() => goTo(turn + 1)}
        />
      </div>
      <table>
        <tbody>{rows}</tbody>
      </table>
    </section>
  );
}

interface CellProps {
  readonly controller: Controller;
  readonly tile: Tile;
}

function ClueRows({ clue, ...cellProps }: CellProps & { clue: Clue }): JSX.Element {
  const { controller, tile } = cellProps;
  const prior = controller.beliefs.value[controller.shownTurn.value - 1];
  // A factor is the likelihood from one sensor or from a bust. Here `evidence` is the denominator of Bayes' rule.
  const { factors, evidence, posterior } = workingFor(controller.shownBoard.value, prior, clue);
  const ratio = factors.reduce((product, { likelihoods }) => product * likelihoods[tile], 1) / evidence;
  return (
    <>
      <TermRow {...cellProps} sign="" name="Prior" map={prior.chances}>
        Before this turn.
      </TermRow>
      {factors.map(({ source, likelihoods }) => (
        <TermRow {...cellProps} key={source} sign="×" name={`${capitalize(source)} likelihood`} map={likelihoods}>
          {explainFactor(cellProps, clue, source)}
        </TermRow>
      ))}
      <TermRow {...cellProps} sign="÷" name="Evidence" value={evidence}>
        That product, summed over all cells.
      </TermRow>
      <TermRow {...cellProps} sign="=" name="Posterior" map={posterior.chances}>
        {posterior.chances[tile] === 0 ? "Ruled out." : `Its prior × ${Number(ratio.toPrecision(3))}.`}
      </TermRow>
    </>
  );
}

function explainFactor({ controller, tile }: CellProps, clue: Clue, source: LikelihoodFactor["source"]): string {
  const { x, y } = controller.board.cells[tile];
  const distance = manhattan(x - clue.x, y - clue.y);
  if ("bust" in clue || source === "bust") return `With the ghost here, that bust ${distance ? "misses" : "hits"}.`;
  if (!clue[source]) return "This sensor was not used.";
  if (!controller.shownBoard.value.sensors[source]) return "Left out of the belief on show.";
  const { color, direction } = trueReading(x - clue.x, y - clue.y);
  if (source === "color") return `How often a ghost ${distance} away (truly ${color}) reads ${clue.color}.`;
  const whereabouts = direction === "here" ? "on the sensor's cell" : `to the ${ARROW_NAMES[direction]}`;
  return `How often a ghost ${whereabouts} reads ${nameReading({ direction: clue.direction })}.`;
}

/** The law of total probability: one row for each cell from which the ghost could have drifted to this one. */
function DriftRows(cellProps: CellProps): JSX.Element {
  const { board, beliefs, shownTurn, shownChances } = cellProps.controller;
  const before = beliefs.value[shownTurn.value - 1].chances;
  // `ways` of the `outOf` equally likely steps from a cell end on the chosen one.
  const sources = board.cells.flatMap((cell, from) => {
    const drifts = driftsFrom(board, from);
    const ways = drifts.filter((to) => to === cellProps.tile).length;
    return ways > 0 ? [{ cell, from, ways, outOf: drifts.length }] : [];
  });
  return (
    <>
      {sources.map(({ cell, from, ways, outOf }, index) => (
        <TermRow
          {...cellProps}
          key={from}
          sign={index > 0 ? "+" : ""}
          name={from === cellProps.tile ? "Stopped by the edge" : `From ${nameCell(cell)}`}
          value={(before[from] * ways) / outOf}
        >
          {longChance(before[from])} there × {ways}/{outOf}
        </TermRow>
      ))}
      <TermRow {...cellProps} sign="=" name="After the drift" map={shownChances.value}>
        All the ways of ending here.
      </TermRow>
    </>
  );
}

type TermRowProps = CellProps & { sign: string; name: string; children: ComponentChildren } & (
    | { map: ArrayLike<number>; value?: undefined }
    | { map?: undefined; value: number }
  );

/** One term of the calculation. It has either a `map`, with its value on every cell, or one `value` for all. */
function TermRow({ controller, tile, sign, name, map, value, children }: TermRowProps): JSX.Element {
  return (
    <tr class={sign === "=" ? "result" : ""}>
      <td class="gb-why-map">{map && <MiniMap controller={controller} tile={tile} values={Array.from(map)} />}</td>
      <th scope="row">
        {name} <small>{children}</small>
      </th>
      <td class="gb-why-value">
        <i>{sign}</i> {longChance(map ? map[tile] : value)}
      </td>
    </tr>
  );
}

/** A small map of one term over all cells. The brightest have the largest value, and the chosen cell is ringed. */
function MiniMap({ controller: { board }, tile, values }: CellProps & { values: readonly number[] }): JSX.Element {
  const largest = Math.max(...values);
  const chosen = board.cells[tile];
  return (
    <svg viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true">
      {board.cells.map(({ x, y }, index) => (
        <rect key={`${x} ${y}`} x={x} y={y} width={1} height={1} opacity={0.06 + (0.94 * values[index]) / largest} />
      ))}
      <circle cx={chosen.x + 0.5} cy={chosen.y + 0.5} r={0.85} />
    </svg>
  );
}
