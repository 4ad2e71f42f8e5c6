/** Asserts what the check of a right solution to a programming project must report. */
import { expect } from "vitest";
import { findGame } from "../../../src/catalog.ts";
import { readPictures, writePictures } from "../../../src/course/projects/pictures.ts";
import { openReplay, readReplay } from "../../../src/replay/format.ts";

/** Full marks, with a picture for each question that survives its file, and replays that open. */
export function expectFullMarks({ seed, questions }) {
  for (const { id, title, passed, message, picture, games } of questions) {
    expect(passed, `${id} on the seed ${seed}: ${message}`).toBe(true);
    expect(picture, `The picture of ${id}`).not.toBeNull();
    expect(readPictures(writePictures([{ title, picture, games }]))).toEqual([{ title, picture, games }]);
    for (const game of games) {
      const replay = readReplay(game.replay);
      expect(openReplay(findGame(replay.game), replay).length).toBe(replay.ticks);
    }
  }
}
