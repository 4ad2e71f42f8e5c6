/**
 * The model behind Minds, the inspector of the ghosts' thinking. It follows each ghost's aim (its target tile, with the
 * reason), latest choice and coming path at the tick on screen, and paints them on the board. A session is the running
 * game, its timeline is its recorded history, a tick is one step of it, and a ghost's costume is the number that picks
 * its color.
 */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { GameState } from "../../core/game.ts";
import { type Aim, type Decision, type GameEvent, isFork } from "../../core/recorder.ts";
import type { Gauge, Scene, Stage } from "../../core/stage.ts";
import type { Overlay } from "../board/Animator.ts";
import { drawBotPaint } from "../board/bot-paint.ts";
import { GHOST_COLORS } from "../board/palette.ts";
import { hasTimeToSpare, onFrame } from "../frames.ts";
import { follow } from "../session/follow.ts";
import { collectReports, type RuleReports } from "../session/listen.ts";
import type { Session } from "../session/Session.ts";
import { RollingForecast } from "./forecast.ts";
import { drawAim, drawChoice, drawPath, drawThenAndNow } from "./overlay.ts";
import type { Waypoint } from "./path.ts";

/** After a jump to another tick, the ghosts' latest choices are found by replaying this many ticks. */
const LOOK_BACK_TICKS = { "real-time": 300, "turn-based": 16 };

/** Each ghost's latest choice between two or more ways or, failing that, its latest step. */
type LatestChoices = readonly (Decision | undefined)[];

/** What every ghost is thinking at the tick on screen. */
export class Minds {
  /** The game's own functions that say what to draw for a state. */
  readonly stage: Stage<GameState>;
  /** The aims for the panel's text. In play they are renewed only as fast as a person reads. */
  readonly sampledAims: ReadonlySignal<Aim[]>;
  /** The latest choices for the panel's text, which are renewed as seldom as the aims. */
  readonly sampledChoices: ReadonlySignal<LatestChoices>;
  /** The game's timers and counters, such as the time left in fright. */
  readonly gauges: ReadonlySignal<Gauge[]>;
  /** Each ghost's predicted path, if the player presses nothing. */
  readonly paths: ReadonlySignal<Waypoint[][]>;

  private choices: LatestChoices = [];
  /** The aims for the board, which are renewed on every tick. */
  private readonly aims: ReadonlySignal<Aim[]>;
  private readonly session: Session;
  /** Plays ahead on a copy of the game, a little in each frame, to find the `paths`. */
  private readonly forecast: RollingForecast<GameState>;

  constructor(session: Session) {
    this.session = session;
    this.stage = session.game.stage as Stage<GameState>;
    this.aims = computed(() => this.stage.aims(session.state));
    // A signal from `follow(…, "sampled")` is renewed a few times a second, and not on every tick.
    this.sampledAims = follow(session, (state) => this.stage.aims(state), "sampled");
    this.sampledChoices = follow(session, () => this.choices, "sampled");
    this.gauges = follow(session, (state) => this.stage.gauges(state), "sampled");
    this.forecast = new RollingForecast(session.game);
    this.paths = computed(() => {
      if (!session.running.value || session.game.pace === "turn-based") this.forecast.discard();
      return this.forecast.pathsFrom(session.state);
    });
    this.replayRecentChoices();
  }

  /** Keeps up with the session until the function that it returns is called. */
  attach(): () => void {
    const { timeline } = this.session;
    // "chores" is the last phase of an animation frame, for work that can wait.
    const stopChore = onFrame("chores", () => {
      while (this.forecast.workOn(timeline.state)) {
        if (!hasTimeToSpare()) break;
      }
    });
    const stopListening = this.session.listen((report) => {
      // A missing report means that the session has jumped to another tick.
      if (!report) {
        this.forecast.discard();
        this.replayRecentChoices();
        return;
      }
      if (timeline.inputAfter(timeline.state.tick - 1) !== null) this.forecast.noteInput();
      if (report.events.some(upsetsPlans)) this.forecast.noteUpset();
      this.recordChoices(report);
    });
    return () => {
      stopChore();
      stopListening();
    };
  }

  /** Paints every ghost's mind as it is now, or one ghost's latest choice with the target that its scores measure. */
  overlay(chosenGhost: number | null): Overlay {
    const choiceShown = (): Decision | undefined => (chosenGhost === null ? undefined : this.choices[chosenGhost]);
    return {
      underActors: (ctx, scene: Scene) => {
        // A bot's notes are kept by tick. `paint` is what it marked on the board when it was last asked for a move.
        const paint = this.session.notes.get(this.session.lastAsked ?? -1)?.paint;
        if (paint) drawBotPaint(ctx, paint);
        const paths = this.paths.peek();
        const aims = this.aims.peek();
        scene.ghosts.forEach((ghost, index) => {
          const color = GHOST_COLORS[ghost.costume];
          const isHighlighted = (chosenGhost ?? index) === index;
          ctx.globalAlpha = isHighlighted ? 0.9 : 0.14;
          drawPath(ctx, ghost, paths[index], color, ghost.costume);
          if (choiceShown()?.ghost !== index) drawAim(ctx, scene.maze, aims[index], ghost, color, ghost.costume);
        });
        ctx.globalAlpha = 1;
      },
      overActors: (ctx, scene) => {
        const choice = choiceShown();
        if (!choice) return;
        const ghost = scene.ghosts[choice.ghost];
        // This shows the aim at the time of the choice, and the present one if it has moved since.
        drawThenAndNow(ctx, scene.maze, choice.aim, this.aims.peek()[choice.ghost], ghost);
        drawChoice(ctx, choice, GHOST_COLORS[ghost.costume]);
      },
      closeUpOn: () => {
        // Whoever steers needs the whole board.
        const choice = this.session.running.value ? undefined : choiceShown();
        if (!choice || this.session.game.pace === "turn-based") return undefined;
        return [choice.from, choice.aim.target ?? choice.from];
      },
    };
  }

  private recordChoices({ events, decisions }: RuleReports): void {
    if (events.some(upsetsPlans)) this.choices = [];
    if (events.some(({ type }) => type === "life-lost")) return;
    for (const decision of decisions) {
      const known = this.choices[decision.ghost];
      // A step with only one way on does not replace a real choice.
      if (known && isFork(known) && !isFork(decision)) continue;
      const choices = [...this.choices];
      choices[decision.ghost] = decision;
      this.choices = choices;
    }
  }

  private replayRecentChoices(): void {
    const { timeline, game } = this.session;
    const state = timeline.stateAt(timeline.state.tick - LOOK_BACK_TICKS[game.pace]);
    this.choices = [];
    while (state.tick < timeline.state.tick) {
      this.recordChoices(collectReports((recorder) => game.step(state, timeline.inputAfter(state.tick), recorder)));
    }
  }
}

/** Whether an event makes the ghosts' earlier choices say nothing about what they are doing now. */
function upsetsPlans({ type }: GameEvent): boolean {
  return type === "life-lost" || type === "level-cleared" || type === "pellet" || type === "ghost-caught";
}
