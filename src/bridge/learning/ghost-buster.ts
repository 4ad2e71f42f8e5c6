/**
 * Ghost Buster as a Python learning environment: numbers its actions, and encodes what the player knows as planes
 * (grids of numbers), as a flat list of features or as a picture.
 *
 * In this game a ghost hides on a grid. The player spends credit (the score) on sensor readings, and then "busts" a
 * cell to catch it. A clue is one reading or bust. The belief is the probability that the ghost is in each cell.
 */
import { READING_COLORS } from "../../core/palette.ts";
import type { GhostBusterAction } from "../../games/ghost-buster/actions.ts";
import type { Clue, Evidence } from "../../games/ghost-buster/evidence.ts";
import type { GhostBusterState } from "../../games/ghost-buster/state.ts";
import { ARROWS, COLORS } from "../../inference/sensors.ts";
import type { PlacedSprite, Sketch } from "../pictures/sketch.ts";
import { BELIEF_COLOR, crossSprite, readingSprite } from "../pictures/sprites.ts";
import type { Encoding, EncodingOptions, EnvironmentAdapter } from "./adapter.ts";
import type { ObservationBuffer } from "./observation-buffer.ts";
import { pushReading, READING_NAMES } from "./readings.ts";

export const ghostBusterAdapter: EnvironmentAdapter<GhostBusterState, GhostBusterAction> = {
  boardOf: ({ board }) => board,
  actionCount: ({ board }) => board.actions.length,
  actionAt: ({ board }, index) => board.actions[index],
  markLegal({ status, board, missed }, _, mask) {
    mask.fill(status === "playing" ? 1 : 0);
    // The busts are numbered after the readings, and a cell that was missed cannot be busted again.
    for (let index = 0; index < missed.length; index++) mask[board.cells.length + missed[index]] = 0;
  },
  planes,
  features,
  sketch,
};

/** The evidence without its third kind, "drift" (the ghost moving as time passes), which a learner cannot cause. */
function cluesOf({ evidence }: GhostBusterState): readonly Clue[] {
  return evidence as readonly Exclude<Evidence, { drift: true }>[];
}

/**
 * `start` is a new game, whose credit and busts are the full amounts. The plane "tried" marks every cell that has had a
 * clue, and "missed" those of the failed busts. "credit" and "busts" hold the share that is left, in every cell.
 */
function planes({
  starts: [start],
  showsBeliefs,
  hasExtraPlanes,
}: EncodingOptions<GhostBusterState>): Encoding<GhostBusterState> {
  // The planes of readings are optional (extra), unless they have to make up for a belief that is not shown.
  const showsReadings = hasExtraPlanes || !showsBeliefs;
  const names = [...(showsBeliefs ? ["belief"] : []), "tried", "credit", "busts"];
  const triedPlane = names.indexOf("tried");
  const creditPlane = names.indexOf("credit");
  const bustsPlane = names.indexOf("busts");
  const firstReading = names.length;
  if (showsReadings) names.push(...READING_NAMES, "missed");

  /** A cell counts how often it gave each reading, as a share of the most readings that a game can have. */
  function tallyClue(buffer: ObservationBuffer, clue: Clue): void {
    const { x, y } = clue;
    if ("bust" in clue) {
      if (clue.bust === "miss") buffer.markForStep(firstReading + READING_NAMES.length, x, y);
      return;
    }
    const share = 1 / start.score;
    if (clue.color) buffer.addForStep(firstReading + COLORS.indexOf(clue.color), x, y, share);
    if (clue.direction) buffer.addForStep(firstReading + COLORS.length + ARROWS.indexOf(clue.direction), x, y, share);
  }

  return {
    names,
    cellType: "float32",
    write(state, _, buffer) {
      if (showsBeliefs) buffer.copyPlane(0, state.board, state.belief.chances);
      for (const clue of cluesOf(state)) {
        // `markForStep` sets a cell to 1 and `addForStep` adds to it, both for this step's observation only.
        buffer.markForStep(triedPlane, clue.x, clue.y);
        if (showsReadings) tallyClue(buffer, clue);
      }
      buffer.fillPlane(creditPlane, state.score / start.score);
      buffer.fillPlane(bustsPlane, state.busts / start.busts);
    },
  };
}

function features({ starts: [start], showsBeliefs }: EncodingOptions<GhostBusterState>): Encoding<GhostBusterState> {
  const { width, height, cells } = start.board;
  const beliefs = showsBeliefs ? cells.map((_, tile) => `belief ${tile}`) : [];
  return {
    names: ["credit", "busts", "last x", "last y", "missed", ...READING_NAMES, ...beliefs],
    cellType: "float32",
    write(state, _, buffer) {
      const clue = cluesOf(state).at(-1);
      buffer.push(state.score / start.score);
      buffer.push(state.busts / start.busts);
      buffer.push(clue ? clue.x / width : 0);
      buffer.push(clue ? clue.y / height : 0);
      buffer.push(clue && "bust" in clue && clue.bust === "miss" ? 1 : 0);
      pushReading(buffer, clue && !("bust" in clue) ? clue : null);
      if (showsBeliefs) buffer.pushList(state.belief.chances, cells.length);
    },
  };
}

/**
 * Lists what to paint in the picture. `glows` shade the cells by the belief, and `meters` are bars for the shares of
 * credit and busts that are left.
 */
function sketch(state: GhostBusterState, _seat: number, showsBeliefs: boolean): Sketch {
  const { board, belief, score, busts } = state;
  const clues = cluesOf(state);
  const sprites = clues.map((clue): PlacedSprite => {
    const { x, y } = clue;
    if ("bust" in clue) return { x, y, sprite: crossSprite(clue.bust === "hit") };
    return { x, y, sprite: readingSprite(clue.color && READING_COLORS[clue.color], clue.direction) };
  });
  const misses = clues.filter((clue) => "bust" in clue && clue.bust === "miss").length;
  // Each clue cost one credit, except for the bust that won the game.
  const spent = clues.length - Number(state.status === "won");
  return {
    board,
    glows: showsBeliefs ? [{ color: BELIEF_COLOR, chances: belief.chances }] : [],
    sprites,
    meters: [score / (score + spent), busts / (busts + misses)],
  };
}
