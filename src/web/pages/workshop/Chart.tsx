/**
 * The workshop's chart of a run over many seeds, which compares a user's bot or ghost rule with the built-in ones. Each
 * contestant gets a strip, with a dot for each game's score. The user's own code comes first. A ghost rule is code that
 * gives ghosts their targets, and a contestant's `playSetup` names the game and the code that plays it.
 */

import type { JSX } from "preact";
import { RunningMean } from "../../../bots/statistics.ts";
import { findGame } from "../../../catalog.ts";
import type { Game } from "../../../core/game.ts";
import { type Contestant, SEED_COUNT } from "./contest.ts";
import { placesOf, type RankedGame, rankGames } from "./ranking.ts";
import { hasUserCode } from "./sandbox/protocol.ts";

const NUMBER_FORMAT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });
const STRIP_HEIGHT = 44;

interface ChartProps {
  readonly contestants: readonly Contestant[];
  /** Watches a seed's game. It is null if the code has changed, as the seed would no longer give the charted game. */
  readonly onWatch: ((seed: number) => void) | null;
}

/** Charts every game's score on one scale, with a strip for each contestant under its figures in words. */
export function Chart({ contestants, onWatch }: ChartProps): JSX.Element {
  // Each contestant's games are sorted, worst first.
  const games = contestants.map(({ playSetup, results }) => rankGames(playSetup.game, results.value));
  const scores = games.flat().map(({ score }) => score);
  const axisMarks = axisMarksFor(Math.min(0, ...scores), Math.max(1, ...scores));
  const low = axisMarks[0];
  const high = axisMarks[axisMarks.length - 1];
  const positionOf = (score: number): string => `${(100 * (score - low)) / (high - low)}%`;
  const total = SEED_COUNT * contestants.length;
  const usersGames = games[0];
  const isGhostRule = Boolean(contestants[0].playSetup.rule);
  const places = scores.length === total && !isGhostRule ? placesOf(games) : null;
  return (
    <div class="workshop-chart">
      <h2>Seeds 1 to {SEED_COUNT}</h2>
      <label class="workshop-progress">
        <progress max={total} value={scores.length} />
        {scores.length} of {total} games
      </label>
      <ul>
        {contestants.map(({ label, playSetup }, index) => (
          <li key={label} class={hasUserCode(playSetup) ? "mine" : ""}>
            <Strip
              label={label}
              place={places?.[index]}
              results={games[index]}
              axisMarks={axisMarks}
              positionOf={positionOf}
            />
          </li>
        ))}
      </ul>
      <svg class="workshop-axis" height="20" aria-hidden="true">
        {axisMarks.map((mark) => (
          <text key={mark} x={positionOf(mark)} y="14">
            {NUMBER_FORMAT.format(mark)}
          </text>
        ))}
      </svg>
      <p class="dim">
        The player's score in each game: ● won, ○ not won. The bar is the mean, and the band its 95% confidence
        interval. {describeLosses(findGame(contestants[0].playSetup.game))}{" "}
        {!isGhostRule && "As in a tournament, places go by wins first, and then by the mean."}
      </p>
      {isGhostRule && (
        <p class="dim">
          The player is the greedy bot, with a slip in 20 moves. The lower its score, the better the ghosts.
        </p>
      )}
      {usersGames.length === SEED_COUNT &&
        usersGames.every(({ score, ticks }) => score === usersGames[0].score && ticks === usersGames[0].ticks) && (
          <p class="dim">Every seed ended the same way: chance made no difference to these games.</p>
        )}
      {onWatch && usersGames.length > 0 && (
        <div class="row">
          {Object.entries({ lowest: usersGames[0], highest: usersGames[usersGames.length - 1] }).map(
            ([which, { seed }]) => (
              <button key={which} type="button" onClick={() => onWatch(seed)}>
                Watch the {which} score (seed {seed})
              </button>
            ),
          )}
        </div>
      )}
    </div>
  );
}

/** Explains the score of a lost game, for the games in which a player could otherwise gain by losing early. */
function describeLosses({ isRace, rewardsQuickLoss }: Game): string {
  if (isRace) return "A game that is not won counts as the longest.";
  return rewardsQuickLoss ? "A loss is charged for what it left unplayed, so that losing early never pays." : "";
}

interface StripProps {
  readonly label: string;
  /** The contestant's place in the ranking, which is known once every game has been played. */
  readonly place: number | undefined;
  readonly results: readonly RankedGame[];
  readonly axisMarks: readonly number[];
  /** Where a score lies along the axis, as a percentage. */
  positionOf(score: number): string;
}

function Strip({ label, place, results, axisMarks, positionOf }: StripProps): JSX.Element {
  const scores = new RunningMean();
  for (const { score } of results) scores.add(score);
  const { mean, count } = scores;
  const [low, high] = scores.interval() ?? [mean, mean];
  const wins = results.filter(({ ended }) => ended === "won").length;
  const margin = count > 1 ? ` ± ${NUMBER_FORMAT.format(high - mean)}` : "";
  const figures = `won ${wins} of ${count}, mean ${NUMBER_FORMAT.format(mean)}${margin}`;
  const onScale = (score: number): string =>
    positionOf(Math.min(Math.max(score, axisMarks[0]), axisMarks[axisMarks.length - 1]));
  return (
    <>
      <p>
        <b>{place ? `${place}. ${label}` : label}</b> <span>{count > 0 ? figures : "no games yet"}</span>
      </p>
      <svg height={STRIP_HEIGHT} aria-hidden="true">
        {axisMarks.map((mark) => (
          <line key={mark} class="grid" x1={positionOf(mark)} x2={positionOf(mark)} y2="100%" />
        ))}
        <line class="band" x1={onScale(low)} x2={onScale(high)} y1="50%" y2="50%" stroke-width={STRIP_HEIGHT} />
        {results.map(({ seed, score, ended }) => (
          <circle
            key={seed}
            class={ended}
            cx={positionOf(score)}
            cy={5 + ((STRIP_HEIGHT - 10) * seed) / SEED_COUNT}
            r="2.6"
          />
        ))}
        {count > 0 && <line class="mean" x1={positionOf(mean)} x2={positionOf(mean)} y2="100%" />}
      </svg>
    </>
  );
}

/** A few multiples of 1, 2 or 5 times a power of ten that span a range. */
function axisMarksFor(low: number, high: number): number[] {
  const rough = (high - low) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
