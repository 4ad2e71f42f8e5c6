/**
 * Formats the review of a finished game as text, for `ghostlight replay --review`. A review has a summary, a graph of
 * how the game went, the mistakes that mattered most (`moments`), one good move (`praise`) and a count of all mistakes.
 */
import { MISTAKES, type MistakeKind } from "../../coach/mistakes.ts";
import type { Highlight, Review, ReviewGraph, TurnFigures } from "../../coach/review.ts";
import { describeTime } from "../../coach/wording.ts";
import type { Game } from "../../core/game.ts";
import { percent } from "../../inference/wording.ts";
import { formatTable } from "../print.ts";

const BARS = "▁▂▃▄▅▆▇█";
const GRAPH_COLUMNS = 60;

export function writeReview(game: Game, { summary, detail, graph, turns, moments, praise, mistakes }: Review): string {
  const describe = ({ tick, title, message }: Highlight): string =>
    `${describeTime(game, tick)}  ${title}\n  ${message}`;
  const counts = Object.entries(mistakes).map(([kind, times]) => [MISTAKES[kind as MistakeKind], String(times)]);
  const paragraphs = [
    `${summary}\n${detail}`,
    // A game of gathering evidence is measured in bits of information, and gets a table in place of the graph.
    graph.unit === "bits" ? writeTurns(turns) : writeGraph(graph),
    ...moments.map(describe),
    praise && `What went well:\n${describe(praise)}`,
    counts.length > 0 && formatTable([["Mistakes in the whole game", "Times"], ...counts]).trimEnd(),
    moments.length > 0 && 'With --json, each moment has a "better" line to play with trace --inputs.',
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/**
 * A row for each turn. For a sensor reading it gives the information that was expected, the most that any reading
 * offered, and what was gained. For a guess it gives its chance of being right, and that of the best guess.
 */
function writeTurns(turns: readonly TurnFigures[]): string {
  if (turns.length === 0) return "";
  const rows = turns.map(({ tick, action, expectedBits, bestBits, gainedBits, chance, bestChance }) => [
    `${tick}. ${action}`,
    ...[expectedBits, bestBits, gainedBits].map((amount) => amount?.toFixed(2) ?? ""),
    ...[chance, bestChance].map((share) => (share === undefined ? "" : percent(share))),
  ]);
  return formatTable([
    ["Turn", "Expected bits", "Best bits", "Gained bits", "Chance", "Best chance"],
    ...rows,
  ]).trimEnd();
}

/** Draws the graph's first series, whose values are from 0 to 1, as one line of bars. */
function writeGraph({ title, series: [{ label, values }] }: ReviewGraph): string {
  if (values.length === 0) return "";
  const valuesPerColumn = Math.ceil(values.length / GRAPH_COLUMNS);
  let bars = "";
  for (let first = 0; first < values.length; first += valuesPerColumn) {
    const highest = Math.max(...values.slice(first, first + valuesPerColumn).map((value) => value ?? 0));
    bars += BARS[Math.round(highest * (BARS.length - 1))];
  }
  return `${title}: ${label.toLowerCase()}\n${bars}`;
}
