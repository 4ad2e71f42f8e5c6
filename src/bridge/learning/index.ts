/**
 * Finds each game's adapter, which gives Python's reinforcement-learning environments numbered actions and observation
 * arrays. The "chases", whose ghosts are visible, share one adapter and differ only in how their state is read.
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
import type { EnvironmentAdapter } from "./adapter.ts";
import { captureAdapter } from "./capture.ts";
import { chaseAdapter } from "./chase.ts";
import { arcadeReader, classroomReader, sceneReader } from "./chase-readers.ts";
import { ghostBusterAdapter } from "./ghost-buster.ts";
import { huntAdapter } from "./hunt.ts";

// These games are read through their `stage`, which lists what the board draws. The function gives the share of a
// pellet's effect that is left.
const dotMuncherReader = sceneReader(dotMuncher.stage, (state) => state.frightSteps / FRIGHT_STEPS);
const fourGhostsReader = sceneReader(fourGhosts.stage, () => 0);
const outwitReader = sceneReader(outwit.stage, (state) => state.scaredTurns / SCARED_TURNS);

/** The adapters by game id. They are kept apart from the games, so that the web app does not download them. */
const ADAPTERS: Readonly<Record<string, EnvironmentAdapter>> = {
  [dotMuncher.id]: chaseAdapter(dotMuncher, dotMuncherReader),
  [fourGhosts.id]: chaseAdapter(fourGhosts, fourGhostsReader),
  [arcade.id]: chaseAdapter(arcade, arcadeReader()),
  [classroom.id]: chaseAdapter(classroom, classroomReader()),
  [outwit.id]: chaseAdapter(outwit, outwitReader),
  [ghostBuster.id]: ghostBusterAdapter,
  [hunt.id]: huntAdapter,
  [capture.id]: captureAdapter,
};

export function adapterOf(game: Game): EnvironmentAdapter {
  return ADAPTERS[game.id];
}
