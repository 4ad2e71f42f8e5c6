/**
 * The model behind Minds, the inspector of the ghosts' thinking. It follows each ghost's aim, latest choice and coming
 * path at the tick on screen, and paints them on the board.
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

/** After a jump, the ghosts' latest choices are found by replaying this much. */
const LOOK_BACK_TICKS = { "real-time": 300, "turn-based": 16 };

/** Each ghost's latest choice between two or more ways or, failing that, its latest step. */
type Choices = readonly (Decision | undefined)[];

/** What every ghost is thinking at a session's cursor. */
export class Minds {
  readonly stage: Stage<GameState>;
  /** The aims for the panel's text. In play they are renewed only as fast as a person reads. */
  readonly sampledAims: ReadonlySignal<Aim[]>;
  /** The latest choices for the panel's text, which are renewed as seldom as the aims. */
  readonly sampledChoices: ReadonlySignal<Choices>;
  readonly gauges: ReadonlySignal<Gauge[]>;
  readonly paths: ReadonlySignal<Waypoint[][]>;

  private choices: Choices = [];
  private readonly aims: ReadonlySignal<Aim[]>;
  private readonly session: Session;
  private readonly forecast: RollingForecast<GameState>;

  constructor(session: Session) {
    this.session = session;
    this.stage = session.game.stage as Stage<GameState>;
    this.aims = computed(() => this.stage.aims(session.state));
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
    const stopChore = onFrame("chores", () => {
      while (this.forecast.workOn(timeline.state) && hasTimeToSpare());
    });
    const stopListening = this.session.listen((report) => {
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
  overlay(chosen: number | null): Overlay {
    const choiceShown = (): Decision | undefined => (chosen === null ? undefined : this.choices[chosen]);
    return {
      underActors: (ctx, scene: Scene) => {
        const paint = this.session.notes.get(this.session.lastAsked ?? -1)?.paint;
        if (paint) drawBotPaint(ctx, paint);
        const paths = this.paths.peek();
        const aims = this.aims.peek();
        scene.ghosts.forEach((ghost, index) => {
          const color = GHOST_COLORS[ghost.costume];
          ctx.globalAlpha = (chosen ?? index) === index ? 0.9 : 0.14;
          drawPath(ctx, ghost, paths[index], color, ghost.costume);
          if (choiceShown()?.ghost !== index) drawAim(ctx, scene.maze, aims[index], ghost, color, ghost.costume);
        });
        ctx.globalAlpha = 1;
      },
      overActors: (ctx, scene) => {
        const choice = choiceShown();
        if (!choice) return;
        const ghost = scene.ghosts[choice.ghost];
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
