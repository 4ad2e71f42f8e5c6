/**
 * The data in the review of a game: a summary, a graph, and the player's main mistakes. It is all plain JSON, and
 * docs/coach.md describes it.
 *
 * A tick is one step of a game. In a "chase" the player eats dots among visible ghosts. In Ghost Buster and Hunt the
 * ghosts are hidden: the player takes sensor readings, and "busts" a place to catch a ghost there. A "touch" is a
 * hidden ghost meeting the player, which costs a life.
 */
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
  readonly graph: ReviewGraph;
  /** The figures of each turn of Ghost Buster or Hunt. The list is empty for a chase. */
  readonly turns: readonly TurnFigures[];
  /** The mistakes that mattered most, five at most, in the order in which they were made. */
  readonly moments: readonly Moment[];
  /** One thing that went well, or null if nothing did. */
  readonly praise: Highlight | null;
  /** How often each mistake was made in the whole game, whether or not it is among the moments. */
  readonly mistakes: Readonly<Partial<Record<MistakeKind, number>>>;
  /** The bits of information expected from the player's readings, as a share of those expected from the best ones. */
  readonly shareOfBestBits?: number;
}

export interface ReviewGraph {
  readonly title: string;
  readonly unit: "bits" | "share";
  readonly ticks: readonly number[];
  /** Each series has one value for each of the ticks, or null where it has none. */
  readonly series: readonly { readonly label: string; readonly values: readonly (number | null)[] }[];
}

/** The figures of one turn. Which of them it has depends on the action. */
export interface TurnFigures {
  /** The first turn is 1. */
  readonly tick: number;
  readonly action: string;
  /** How far the reading was expected to lower the entropy of the belief about where the ghost is. */
  readonly expectedBits?: number;
  /** How far a reading of the best cell was expected to lower the entropy. */
  readonly bestBits?: number;
  /** How far the entropy really fell. A surprising reading can make this negative. */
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
export interface Highlight {
  readonly tick: number;
  /** The name of the kind of mistake or praise. */
  readonly kind: string;
  readonly title: string;
  readonly message: string;
  /** The tick to watch from, or to try again from. */
  readonly from: number;
  /** The tick to watch until. */
  readonly until: number;
}

/**
 * A mistake, and a better line (a sequence of inputs) that is the same as the game up to `from` and ends at `until`.
 */
export interface Moment extends Highlight {
  /** A shorter message that gives only the first move, if `message` spells out a long route. */
  readonly brief?: string;
  /** The better line from tick 0, in the form that the command `ghostlight trace --inputs` takes. */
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
  /** The index of the ghost that took the life, and that of a second ghost if it closed in from the other side. */
  readonly ghosts?: readonly number[];
  /** The ghosts' last choices at forks, which closed the trap. */
  readonly choices?: readonly Decision[];
}
