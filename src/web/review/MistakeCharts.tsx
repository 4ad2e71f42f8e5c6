/**
 * The bar charts under "Best games" in a game's menu, which show the mistakes that the reviews of recent games found.
 */

import type { JSX } from "preact";
import { MISTAKES, type MistakeKind } from "../../coach/mistakes.ts";
import { pluralize } from "../../coach/wording.ts";
import { TOPIC_TITLES } from "../../course/lessons/titles.ts";
import { sum } from "../../inference/distribution.ts";
import { CHAPTERS } from "../../puzzles/campaign.ts";
import { href } from "../router.ts";
import { latestGames, MAX_REVIEWED_GAMES } from "../storage/items/progress.ts";
import { TIPS, type Tip } from "./tips.ts";
import "./progress.css";

/** The player's latest games of one kind, and a tip for their commonest mistake. */
export function MistakeCharts({ gameId }: { gameId: string }): JSX.Element | null {
  const games = latestGames(gameId);
  if (games.length === 0) return null;
  // Only games with sensors have this share. It is the information (in bits) to be expected from the readings that the
  // player took, divided by that from the best readings that they could have taken.
  const shares = games.flatMap(({ shareOfBestBits }) => shareOfBestBits ?? []).map((share) => Math.round(100 * share));
  const mistakes = (Object.keys(MISTAKES) as MistakeKind[])
    .map((kind) => ({ kind, counts: games.map((game) => game.mistakes[kind] ?? 0) }))
    .filter(({ counts }) => sum(counts) > 0)
    .sort((a, b) => sum(b.counts) - sum(a.counts));
  const maxCount = Math.max(...mistakes.flatMap(({ counts }) => counts));
  return (
    <section class="progress" aria-label="Progress">
      <h3>Your last {games.length === 1 ? "game" : pluralize(games.length, "game")}</h3>
      {shares.length > 0 && (
        <Bars label="Share of the best bits" figure={`${shares.at(-1)}% last time`} values={shares} top={100} isTall />
      )}
      {mistakes.map(({ kind, counts }) => (
        <Bars key={kind} label={MISTAKES[kind]} figure={`${sum(counts)} in all`} values={counts} top={maxCount} />
      ))}
      <p class="dim">
        {mistakes.length > 0 ? "One bar a game, the latest on the right." : "The coach found no mistakes."}
      </p>
      {mistakes.length > 0 && <TipFor kind={mistakes[0].kind} />}
    </section>
  );
}

interface BarsProps {
  readonly label: string;
  /** The summary beside the label, such as "3 in all". */
  readonly figure: string;
  readonly values: readonly number[];
  /** The value of a bar of full height. */
  readonly top: number;
  readonly isTall?: boolean;
}

function Bars({ label, figure, values, top, isTall }: BarsProps): JSX.Element {
  return (
    <div class={isTall ? "progress-row tall" : "progress-row"}>
      <span>{label}</span>
      <b>{figure}</b>
      <div
        role="img"
        aria-label={`${label}, game by game: ${values.join(", ")}`}
        style={{ "--games": MAX_REVIEWED_GAMES }}
      >
        {values.map((value, game) => (
          <i key={game} style={{ "--height": value / top }} />
        ))}
      </div>
    </div>
  );
}

function TipFor({ kind }: { kind: MistakeKind }): JSX.Element {
  const { advice, source } = TIPS[kind];
  return (
    <p>
      <b class="accent">Tip.</b> {advice} {linkTo(source)}
    </p>
  );
}

/** A link to the lesson that teaches a tip, or to the first puzzle of the chapter that does. */
function linkTo(source: Tip["source"]): JSX.Element {
  if ("lesson" in source) return <a href={href(`lessons/${source.lesson}`)}>Lesson: {TOPIC_TITLES[source.lesson]}</a>;
  const chapter = CHAPTERS.find(({ title }) => title === source.chapter);
  return <a href={href("play/outwit", { puzzle: chapter?.puzzles[0].name })}>Puzzles: {source.chapter}</a>;
}
