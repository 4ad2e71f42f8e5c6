/** Prints the results of `ghostlight run`, in which one or more bots each play the same games, as text, JSON or CSV. */
import type { Interval } from "../../bots/statistics.ts";
import { csvText } from "../../core/csv.ts";
import type { Game } from "../../core/game.ts";
import type { ResultChunk } from "../batch/batch.ts";
import type { SeedRange } from "../batch/match.ts";
import type { BatchResult, ResultTable } from "../batch/results.ts";
import { terminalSafe } from "../output.ts";
import { formatNumber, formatTable, gameCount, print } from "../print.ts";
import type { BotSummary } from "./tally.ts";

export interface RunReport {
  /**
   * Takes results as they arrive. Each game has its own random seed. A chunk covers a few consecutive seeds, with one
   * table for each bot.
   */
  add?(chunk: ResultChunk): void | Promise<void>;
  /** Finishes the output, given a summary for each bot. */
  end(summaries: readonly BotSummary[]): Promise<void>;
}

/** `opponent` is the name of the other team's bot, in a game of two teams. */
export function textReport(game: Game, seeds: SeedRange, opponent?: string): RunReport {
  return {
    async end(summaries) {
      const { games } = summaries[0];
      const range =
        seeds.count === 1 ? `seed ${seeds.first}` : `seeds ${seeds.first} to ${seeds.first + seeds.count - 1}`;
      const played = games === seeds.count ? `, ${range}` : ` of ${formatNumber(seeds.count)}`;
      const against = opponent === undefined ? "" : ` against ${terminalSafe(opponent)}`;
      await print(`${game.title}: ${gameCount(games)}${against}${played}\n`);
      if (games === 0) return;
      const drawn = opponent === undefined ? [] : ["Drawn"];
      // A game is "cut short" when it reaches the limit on ticks, which are its steps.
      const head = ["Bot", "Won", ...drawn, "Lost", "Cut short", "Errors", "Win rate", "Mean score", "Mean ticks"];
      await print(`\n${formatTable([head, ...summaries.map(summaryRow)])}`);
      await print(`\n${summaries.map((summary) => comparison(summary, summaries[0])).join("")}`);
      for (const { bot, meanStats } of summaries) {
        const means = Object.entries(meanStats ?? {}).map(([name, mean]) => `${name} ${Number(mean.toPrecision(4))}`);
        if (means.length > 0) await print(`${terminalSafe(`${bot}, in the mean: ${means.join(", ")}`)}\n`);
      }
      if (summaries.some(({ botErrors }) => botErrors > 0)) await print("A game with an error counts as a loss.\n");
      for (const { bot, opponentErrors } of summaries) {
        if (opponentErrors)
          await print(
            `The opponent failed in ${gameCount(opponentErrors)}, which ${terminalSafe(bot)} won by forfeit.\n`,
          );
      }
      await print("Brackets and ± are 95% confidence intervals.\n");
    },
  };
}

function summaryRow(summary: BotSummary): string[] {
  const { bot, games, wins, draws, losses, cutShort, botErrors, meanScore, meanTicks } = summary;
  const [low, high] = (summary.winRateInterval ?? [0, 1]).map((share) => formatNumber(100 * share, 1));
  return [
    terminalSafe(bot),
    ...[wins, draws, losses, cutShort, botErrors].flatMap((count) => (count === undefined ? [] : formatNumber(count))),
    `${formatNumber((100 * wins) / games, 1)}% [${low}, ${high}]`,
    withMargin(meanScore, summary.meanScoreInterval),
    formatNumber(meanTicks, 1),
  ];
}

/** A sentence that compares a bot's scores with those of the first bot. */
function comparison({ bot, scoreDifference }: BotSummary, first: BotSummary): string {
  if (!scoreDifference) return "";
  const { mean, interval } = scoreDifference;
  const gap = `${withMargin(Math.abs(mean), interval, mean)} ${mean < 0 ? "less" : "more"}`;
  const [low, high] = interval ?? [0, 0];
  const excludesZero = low * high > 0;
  const doubt = excludesZero ? "" : ", which could be chance";
  return `${terminalSafe(bot)} scores ${gap} than ${terminalSafe(first.bot)} on the same seeds${doubt}.\n`;
}

/** A value, followed by ± and the distance from `center` to the upper end of its confidence interval. */
function withMargin(value: number, interval: Interval | null, center: number = value): string {
  if (!interval) return formatNumber(value, 1);
  const [, high] = interval;
  return `${formatNumber(value, 1)} ± ${formatNumber(high - center, 1)}`;
}

/** The first bot is the top-level object, so that its shape is the same however many others there are. */
export function jsonReport(game: Game, opponent?: string): RunReport {
  const chunks: ResultChunk[] = [];

  // The JSON is printed in pieces, because a few million results are more than one string can hold.
  // This function leaves the bot's object open, and its caller prints the closing brace.
  async function printBot(summary: object, index: number): Promise<void> {
    await print(`${JSON.stringify(summary).slice(0, -1)},"results":[`);
    let separator = "";
    for (const chunk of chunks.filter(([results]) => results.count > 0)) {
      await print(separator + JSON.stringify(resultsIn(chunk[index])).slice(1, -1));
      separator = ",";
    }
    await print("]");
  }

  return {
    add: (chunk) => void chunks.push(chunk),
    async end([first, ...others]) {
      await printBot({ game: game.id, opponent, ...first }, 0);
      for (const [index, summary] of others.entries()) {
        await print(index === 0 ? ',"others":[' : "},");
        await printBot(summary, index + 1);
      }
      await print(others.length > 0 ? "}]}\n" : "}\n");
    },
  };
}

/**
 * A bot may report numbers of its own, which are called stats. Rows are printed as they come, so the
 * first games settle which stats have columns.
 */
export function csvReport(bots: readonly string[]): RunReport {
  const names = bots.map(csvText);
  let statNames: string[] | undefined;
  const statsWithoutColumn = new Set<string>();

  function headerOnce(chunk: ResultChunk): string {
    if (statNames) return "";
    statNames = [...new Set(chunk.flatMap(resultsIn).flatMap(({ stats = {} }) => Object.keys(stats)))];
    return `${["seed,ended,score,ticks,bot,error", ...statNames.map(csvText)].join(",")}\n`;
  }

  function statCells(stats: BatchResult["stats"] = {}): string {
    for (const name of Object.keys(stats)) if (!statNames?.includes(name)) statsWithoutColumn.add(name);
    return statNames?.map((name) => `,${Object.hasOwn(stats, name) ? stats[name] : ""}`).join("") ?? "";
  }

  return {
    add(chunk) {
      let rows = headerOnce(chunk);
      for (let index = 0; index < chunk[0].count; index++) {
        for (const [bot, results] of chunk.entries()) {
          const { seed, ended, score, ticks, error, opponentError, stats } = results.read(index);
          const why = opponentError ? `The opponent forfeits. ${opponentError.message}` : error?.message;
          rows += `${seed},${ended},${score},${ticks},${names[bot]},${why ? csvText(why) : ""}${statCells(stats)}\n`;
        }
      }
      return print(rows);
    },
    end() {
      if (statsWithoutColumn.size > 0) {
        const examples = [...statsWithoutColumn].slice(0, 5).join(", ");
        const warning = `Warning: the first game had no ${examples}, so the CSV has no such column. --json has every stat.`;
        console.error(terminalSafe(warning));
      }
      return print(headerOnce([]));
    },
  };
}

function resultsIn(results: ResultTable): BatchResult[] {
  return Array.from({ length: results.count }, (_, index) => results.read(index));
}
