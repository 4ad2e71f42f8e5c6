/**
 * Reviews a "chase": any game in which the player eats dots in a maze among visible ghosts. This coach names a mistake
 * only when it has played a better line of moves on the real engine. Its searches are limited by counted work and never
 * by time, so every device gives the same review. A step is the distance of one tile.
 *
 * A timeline is the recorded game, and its `marks` list the notable events. A `moment` is one mistake as the review
 * shows it, and an `attempt` is the player's second try at it. The survey (survey.ts) samples the `steps` to the
 * nearest dangerous ghost over the game.
 */
import type { Timeline } from "../../replay/timeline.ts";
import type { Coach, FoundMistake } from "../coach.ts";
import type { ReviewGraph } from "../review.ts";
import { pluralize } from "../wording.ts";
import { findWayOut, judgeEscape } from "./deaths.ts";
import { findWastedPellets, judgePellet } from "./pellets.ts";
import { findPraise } from "./praise.ts";
import { findStrandedDots, judgeStrays } from "./strays.ts";
import { type ChaseSurvey, SAFE_STEPS, surveyChase } from "./survey.ts";

const MAX_GRAPH_POINTS = 120;
/** A ghost within this many steps counts as close. */
const CLOSE_STEPS = 4;

export const chaseCoach: Coach = {
  assess(timeline) {
    const survey = surveyChase(timeline);
    const deaths = timeline.marks.filter(({ type }) => type === "life-lost");
    const waysOut = deaths.flatMap(({ tick }) => findWayOut(timeline, tick) ?? []);
    // These mistakes cost no life: a power pellet eaten for nothing, or stray dots left behind to be fetched later.
    const slips = [...findWastedPellets(timeline, survey), ...findStrandedDots(timeline, survey)];
    return {
      summary: summarizeGame(timeline, deaths.length, waysOut, slips),
      detail: describeDotsAndDanger(survey),
      graph: dangerGraph(survey),
      // Only the games with hidden ghosts have figures for each turn.
      turns: [],
      findings: [...waysOut, ...slips],
      praise: findPraise(timeline, survey),
    };
  },

  judge(moment, attempt) {
    const happened = (wanted: string): boolean =>
      attempt.marks.some(({ tick, type }) => type === wanted && tick > moment.from);
    if (happened("life-lost")) {
      return { isBetter: false, message: moment.deathTick ? "You were caught again." : "You were caught." };
    }
    if (attempt.state.status === "won" || happened("level-cleared")) {
      return { isBetter: true, message: "You cleared the maze." };
    }
    if (moment.kind === "wasted-pellet") return judgePellet(moment, attempt);
    return moment.kind === "stranded-dots" ? judgeStrays(moment, attempt) : judgeEscape(moment, attempt);
  },
};

function summarizeGame(
  timeline: Timeline,
  deaths: number,
  waysOut: readonly FoundMistake[],
  slips: readonly FoundMistake[],
): string {
  const hasWon = timeline.stateAt(timeline.length).status === "won";
  if (deaths === 0) {
    const opening = hasWon ? "You won without losing a life" : "You have not lost a life";
    if (slips.length === 0) return `${opening}, and wasted nothing.`;
    return `${opening}, with ${pluralize(slips.length, "small slip")}.`;
  }
  const lives = deaths === 1 ? "a life" : `${deaths} lives`;
  const lost = hasWon ? `You won, but lost ${lives}` : `You lost ${lives}`;
  if (waysOut.length === 0) return `${lost}, with no way out that the coach could find.`;
  if (waysOut.length < deaths) return `${lost}, and ${waysOut.length} of them had a way out.`;
  return `${lost}, and ${deaths === 1 ? "there was a way out" : "each time there was a way out"}.`;
}

function describeDotsAndDanger({ samples, dotTicks }: ChaseSurvey): string {
  const closeSamples = samples.filter(({ steps }) => steps <= CLOSE_STEPS).length;
  const share = Math.round((100 * closeSamples) / Math.max(1, samples.length));
  return `You ate ${pluralize(dotTicks.length, "dot")}, and a ghost was within ${CLOSE_STEPS} steps ${share}% of the time.`;
}

/**
 * Danger is 1 at a catch, and falls to 0 at `SAFE_STEPS` from the nearest ghost. Each point is the worst of its
 * stretch.
 */
function dangerGraph({ samples }: ChaseSurvey): ReviewGraph {
  const samplesPerPoint = Math.ceil(samples.length / MAX_GRAPH_POINTS);
  const ticks: number[] = [];
  const values: number[] = [];
  for (let first = 0; first < samples.length; first += samplesPerPoint) {
    const stretch = samples.slice(first, first + samplesPerPoint);
    const worst = stretch.reduce((worstSoFar, sample) => (sample.steps <= worstSoFar.steps ? sample : worstSoFar));
    ticks.push(worst.tick);
    values.push((SAFE_STEPS - worst.steps) / SAFE_STEPS);
  }
  // The unit "share" says that the values run from 0 to 1.
  return { title: "Danger over time", unit: "share", ticks, series: [{ label: "Nearness of a ghost", values }] };
}
