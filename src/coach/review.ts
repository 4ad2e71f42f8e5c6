/** What a review holds. All of it is plain JSON data, and docs/coach.md describes it. */
import type { Decision } from "../core/recorder.ts";
import type { Point } from "../core/tiles.ts";
import type { MistakeKind } from "./mistakes.ts";

export interface Review {
  /** The game's id. */
  readonly game: string;
  /** One plain sentence about the whole game. */
  readonly summary: string;
  /** The figures behind the summary, as a sentence or two. */
  readonly detail: string;
  readonly graph: Graph;
  /** One for each turn of Ghost Buster or Hunt. A chase has none. */
  readonly turns: readonly Turn[];
  /** The mistakes that mattered most, five at most, in the order in which they were made. */
  readonly moments: readonly Moment[];
  /** One thing that went well, or null if nothing did. */
  readonly praise: Episode | null;
  /** How often each mistake was made in the whole game, whether or not it is among the moments. */
  readonly mistakes: Readonly<Partial<Record<MistakeKind, number>>>;
  /** In a game with readings to choose: the bits that they were expected to give, over those of the best cells. */
  readonly shareOfBestBits?: number;
}

export interface Graph {
  readonly title: string;
  readonly unit: "bits" | "share";
  readonly ticks: readonly number[];
  /** Each has a value for each of the ticks, or null where it has none. */
  readonly series: readonly { readonly label: string; readonly values: readonly (number | null)[] }[];
}

/** The figures of one turn. Which of them it has depends on the action. */
export interface Turn {
  /** The first turn is 1. */
  readonly tick: number;
  readonly action: string;
  /** What the reading was expected to take off the belief's entropy. */
  readonly expectedBits?: number;
  /** What a reading of the best cell was expected to take off. */
  readonly bestBits?: number;
  /** What the reading did take off. A surprise can make it negative. */
  readonly gainedBits?: number;
  /** The chance that the bust would hit. */
  readonly chance?: number;
  /** The chance of the best bust on offer. */
  readonly bestChance?: number;
  /** The chance that the step or wait would end in a touch. */
  readonly risk?: number;
  /** The chance of a touch for the safest step or wait. */
  readonly leastRisk?: number;
}

/** A stretch of a game, and what there is to say about it. */
export interface Episode {
  readonly tick: number;
  readonly kind: string;
  readonly title: string;
  readonly message: string;
  /** The tick to watch from, or to try again from. */
  readonly from: number;
  /** The tick to watch until. */
  readonly until: number;
}

/** A mistake, and a line of play that avoids it. That line is the same as the game up to `from`, and ends at `until`. */
export interface Moment extends Episode {
  /** Where the message spells out a long way, this is the same with only its first move. */
  readonly brief?: string;
  /** The better line from tick 0, as a list for `trace --inputs`. */
  readonly better: string;
  /** In a chase, the tiles that the better line passes after it leaves the game that was played. */
  readonly way?: readonly Point[];
  /** What the moment is about: the pellet, the stranded dots, or the tile of the better action. */
  readonly places?: readonly Point[];

  /** The tick on which the life was lost. Only a moment about a lost life has this and the fields below. */
  readonly deathTick?: number;
  /** The better line keeps the life until this tick. */
  readonly safeUntil?: number;
  /** The common mistake that led to the lost life, if one did. */
  readonly cause?: MistakeKind | null;
  /** The index of the ghost that took the life and, in a pincer, of its partner. */
  readonly ghosts?: readonly number[];
  /** The ghosts' last choices at forks, which closed the trap. */
  readonly choices?: readonly Decision[];
}
