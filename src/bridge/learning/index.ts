import type { Game, GameState } from "../../core/game.ts";
import type { Stage } from "../../core/stage.ts";
import { arcade } from "../../games/arcade/index.ts";
import { rulesFor } from "../../games/arcade/levels.ts";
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
import { type Cast, readClassroom, readScene } from "./cast.ts";
import { chaseLearning } from "./chase.ts";
import { ghostBusterLearning } from "./ghost-buster.ts";
import { huntLearning } from "./hunt.ts";
import type { Learning } from "./learning.ts";

/** `frightOf` gives the share of the longest fright that is left. */
function sceneReader<State extends GameState>({ stage }: { stage: Stage<State> }, frightOf: (state: State) => number) {
  return (state: State, cast: Cast): void => readScene(stage.scene(state), frightOf(state), cast);
}

const readDotMuncher = sceneReader(dotMuncher, (state) => state.frightSteps / FRIGHT_STEPS);
const readFourGhosts = sceneReader(fourGhosts, () => 0);
const readArcade = sceneReader(arcade, (state) => state.frightLeft / rulesFor(1).frightTicks);
const readOutwit = sceneReader(outwit, (state) => state.scaredTurns / SCARED_TURNS);

/** By each game's id. It is kept apart from the games, so that the app does not download it. */
const LEARNING: Readonly<Record<string, Learning>> = {
  [dotMuncher.id]: chaseLearning(dotMuncher, readDotMuncher),
  [fourGhosts.id]: chaseLearning(fourGhosts, readFourGhosts),
  [arcade.id]: chaseLearning(arcade, readArcade),
  [classroom.id]: chaseLearning(classroom, readClassroom),
  [outwit.id]: chaseLearning(outwit, readOutwit),
  [ghostBuster.id]: ghostBusterLearning,
  [hunt.id]: huntLearning,
  [capture.id]: captureLearning,
};

export function learningOf(game: Game): Learning {
  return LEARNING[game.id];
}
