/**
 * Ghost Buster as a Python learning environment: numbers its actions, and encodes what the player knows as planes
 * (grids of numbers), as a flat list of features or as a picture.
 */
import { READING_COLORS } from "../../core/palette.ts";
import type { GhostBusterAction } from "../../games/ghost-buster/actions.ts";
import type { Clue, Evidence } from "../../games/ghost-buster/evidence.ts";
import type { GhostBusterState } from "../../games/ghost-buster/state.ts";
import { ARROWS, COLORS } from "../../inference/sensors.ts";
import type { Figure, Sketch } from "../pictures/sketch.ts";
import { BELIEF_COLOR, crossSprite, readingSprite } from "../pictures/sprites.ts";
import type { Encoding, Learning, Wanted } from "./learning.ts";
import { pushReading, READING_NAMES } from "./readings.ts";
import type { Sheet } from "./sheet.ts";

export const ghostBusterLearning: Learning<GhostBusterState, GhostBusterAction> = {
  boardOf: ({ board }) => board,
  actionCount: ({ board }) => board.actions.length,
  actionAt: ({ board }, index) => board.actions[index],
  markLegal({ status, board, missed }, _, mask) {
    mask.fill(status === "playing" ? 1 : 0);
    for (let index = 0; index < missed.length; index++) mask[board.cells.length + missed[index]] = 0;
  },
  planes,
  features,
  sketch,
};

/** A learner cannot let time pass, so there is no drift among its evidence. */
function cluesOf({ evidence }: GhostBusterState): readonly Clue[] {
  return evidence as readonly Exclude<Evidence, { drift: true }>[];
}

function planes({
  starts: [start],
  showsBeliefs,
  hasExtraPlanes,
}: Wanted<GhostBusterState>): Encoding<GhostBusterState> {
  const showsReadings = hasExtraPlanes || !showsBeliefs;
  const names = [...(showsBeliefs ? ["belief"] : []), "tried", "credit", "busts"];
  const tried = names.indexOf("tried");
  const firstReading = names.length;
  if (showsReadings) names.push(...READING_NAMES, "missed");

  /** A cell counts how often it gave each reading, as a share of the most readings that a game can have. */
  function tallyClue(sheet: Sheet, clue: Clue): void {
    const { x, y } = clue;
    if ("bust" in clue) {
      if (clue.bust === "miss") sheet.mark(firstReading + READING_NAMES.length, x, y);
      return;
    }
    const share = 1 / start.score;
    if (clue.color) sheet.tally(firstReading + COLORS.indexOf(clue.color), x, y, share);
    if (clue.direction) sheet.tally(firstReading + COLORS.length + ARROWS.indexOf(clue.direction), x, y, share);
  }

  return {
    names,
    cells: "float32",
    write(state, _, sheet) {
      if (showsBeliefs) sheet.copy(0, state.board, state.belief.chances);
      for (const clue of cluesOf(state)) {
        sheet.mark(tried, clue.x, clue.y);
        if (showsReadings) tallyClue(sheet, clue);
      }
      sheet.fill(tried + 1, state.score / start.score);
      sheet.fill(tried + 2, state.busts / start.busts);
    },
  };
}

function features({ starts: [start], showsBeliefs }: Wanted<GhostBusterState>): Encoding<GhostBusterState> {
  const { width, height, cells } = start.board;
  const beliefs = showsBeliefs ? cells.map((_, tile) => `belief ${tile}`) : [];
  return {
    names: ["credit", "busts", "last x", "last y", "missed", ...READING_NAMES, ...beliefs],
    cells: "float32",
    write(state, _, sheet) {
      const clue = cluesOf(state).at(-1);
      sheet.push(state.score / start.score);
      sheet.push(state.busts / start.busts);
      sheet.push(clue ? clue.x / width : 0);
      sheet.push(clue ? clue.y / height : 0);
      sheet.push(clue && "bust" in clue && clue.bust === "miss" ? 1 : 0);
      pushReading(sheet, clue && !("bust" in clue) ? clue : null);
      if (showsBeliefs) sheet.pushList(state.belief.chances, cells.length);
    },
  };
}

function sketch(state: GhostBusterState, _seat: number, showsBeliefs: boolean): Sketch {
  const { board, belief, score, busts } = state;
  const clues = cluesOf(state);
  const figures = clues.map((clue): Figure => {
    const { x, y } = clue;
    if ("bust" in clue) return { x, y, sprite: crossSprite(clue.bust === "hit") };
    return { x, y, sprite: readingSprite(clue.color && READING_COLORS[clue.color], clue.direction) };
  });
  const misses = clues.filter((clue) => "bust" in clue && clue.bust === "miss").length;
  const spent = clues.length - Number(state.status === "won");
  return {
    board,
    glows: showsBeliefs ? [{ color: BELIEF_COLOR, chances: belief.chances }] : [],
    figures,
    meters: [score / (score + spent), busts / (busts + misses)],
  };
}
