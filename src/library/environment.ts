/** The public library's reinforcement-learning interface: any game as `reset` and `step`, in the style of Gymnasium. */
import { findLegal, notLegal } from "../bots/actions.ts";
import { findBot, findGame } from "../catalog.ts";
import { InputError } from "../core/errors.ts";
import { Timeline } from "../replay/timeline.ts";
import { Episode } from "./episode.ts";
import { type LiveGame, liveGameOf } from "./live-game.ts";
import { maxTicksFrom, setupFrom } from "./settings.ts";
import type { ActionOf, GameId, ObservationOf, PlaySettings } from "./types.ts";

export interface StepResult<Id extends GameId = GameId> {
  readonly observation: ObservationOf<Id>;
  /** The change in score. */
  readonly reward: number;
  /** The game was won or lost, so nothing follows. */
  readonly terminated: boolean;
  /** The game was cut short at `maxTicks`, and would have gone on. Never true together with `terminated`. */
  readonly truncated: boolean;
}

/** A game for a learning agent. One step is one action, however many of the game's ticks pass until the next is due. */
export interface Environment<Id extends GameId = GameId> {
  /** The game under way, to record or explain. Reading it before `reset` throws. */
  readonly game: LiveGame<Id>;
  /** Starts a game. Without a seed it takes the one after the last, or at first the one in the settings. */
  reset(seed?: number): ObservationOf<Id>;
  /** An action that is not legal throws an InputError and changes nothing. */
  step(action: ActionOf<Id>): StepResult<Id>;
}

/** In a game of teams the learner plays one team against the bot `greedy`, and the seed decides which team. */
export function createEnvironment<Id extends GameId>(id: Id, settings: PlaySettings<Id> = {}): Environment<Id> {
  const rules = findGame(id);
  let nextSeed = setupFrom(rules, settings).seed;
  const maxTicks = maxTicksFrom(rules, settings);
  const opponent = findBot(rules.id, "greedy");
  let current: { readonly episode: Episode; readonly game: LiveGame } | null = null;

  function started(): NonNullable<typeof current> {
    if (current) return current;
    throw new InputError("no-game", "There is no game yet: call reset() first.");
  }

  /** A seat is the number of a player in the game. The episode's `seat` is the learner's. */
  function observe({ state, seat }: Episode): ObservationOf<Id> {
    return rules.observe(state, seat) as ObservationOf<Id>;
  }

  function legalAction(game: LiveGame, value: unknown): unknown {
    const action = findLegal(rules, game.legal, value);
    if (action !== null) return action;
    throw new InputError("illegal-action", `The action is ${notLegal(rules, game.legal, value)}`);
  }

  return {
    get game() {
      return started().game as LiveGame<Id>;
    },

    reset(seed = nextSeed) {
      const setup = setupFrom(rules, { ...settings, seed });
      const timeline = new Timeline(rules, setup);
      const episode = new Episode(rules, setup, { maxTicks, opponent, timeline });
      current = { episode, game: liveGameOf(timeline) };
      nextSeed = seed + 1;
      return observe(episode);
    },

    step(value) {
      const { episode, game } = started();
      if (episode.isOver) throw new InputError("no-game", "The game is over: call reset() to start another.");
      // A game can end before its first action. That step then takes none, and only reports the end.
      const reward = episode.step(episode.takesAction() ? legalAction(game, value) : null);
      const terminated = episode.status !== "playing";
      return { observation: observe(episode), reward, terminated, truncated: episode.isOver && !terminated };
    },
  };
}
