/**
 * Finds each game's `Learning`: the adapter that gives Python's environments numbered actions and observation arrays.
 */
import type { Game } from "../../core/game.ts";
import { arcade } from "../../games/arcade/index.ts";
import { capture } from "../../games/capture/index.ts";
import { classroom } from "../../games/classroom/index.ts";
import { dotMuncher } from "../../games/dot-muncher/index.ts";
import { FRIGHT_STEPS } from "../../games/dot-muncher/state.ts";
import { fourGhosts } from "../../games/four-ghosts/index.ts";
import { ghostBuster } from "../../games/ghost-buster/index.ts";
import { hunt } from "../../games/hunt/index.ts";
import { outwit } from "../../games/outwit/index.ts";
import { SCARED_TURNS } from "../../games/outwit/state.ts";
import { captureLearning } from "./capture.ts";
import { arcadeReader, classroomReader, sceneReader } from "./cast.ts";
import { chaseLearning } from "./chase.ts";
import { ghostBusterLearning } from "./ghost-buster.ts";
import { huntLearning } from "./hunt.ts";
import type { Learning } from "./learning.ts";

const dotMuncherReader = sceneReader(dotMuncher.stage, (state) => state.frightSteps / FRIGHT_STEPS);
const fourGhostsReader = sceneReader(fourGhosts.stage, () => 0);
const outwitReader = sceneReader(outwit.stage, (state) => state.scaredTurns / SCARED_TURNS);

/** By each game's id. It is kept apart from the games, so that the app does not download it. */
const LEARNING: Readonly<Record<string, Learning>> = {
  [dotMuncher.id]: chaseLearning(dotMuncher, dotMuncherReader),
  [fourGhosts.id]: chaseLearning(fourGhosts, fourGhostsReader),
  [arcade.id]: chaseLearning(arcade, arcadeReader()),
  [classroom.id]: chaseLearning(classroom, classroomReader()),
  [outwit.id]: chaseLearning(outwit, outwitReader),
  [ghostBuster.id]: ghostBusterLearning,
  [hunt.id]: huntLearning,
  [capture.id]: captureLearning,
};

export function learningOf(game: Game): Learning {
  return LEARNING[game.id];
}
