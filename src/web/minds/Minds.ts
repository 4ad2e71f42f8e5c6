import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GameState } from "../../core/game.ts";
import { type Aim, type Decision, isFork } from "../../core/recorder.ts";
import type { Scene, Stage } from "../../core/stage.ts";
import type { Point } from "../../core/tiles.ts";
import { GHOST_COLORS } from "../board/palette.ts";
import type { Overlay } from "../board/Show.ts";
import type { Session } from "../session/Session.ts";
import { forecast } from "./forecast.ts";
import { drawAim, drawChoice, drawPath } from "./overlay.ts";

/** After a jump, the ghosts' latest choices are found by replaying this much. */
const LOOK_BACK_TICKS = { "real-time": 300, "turn-based": 16 };

/** What every ghost is thinking at a session's cursor. */
export class Minds {
  readonly stage: Stage<GameState>;
  readonly aims: ReadonlySignal<Aim[]>;
  /** By ghost: its latest choice between two or more ways, or failing that its latest step. */
  readonly choices = signal<readonly (Decision | undefined)[]>([]);

  private readonly session: Session;
  private readonly paths: ReadonlySignal<Point[][]>;

  constructor(session: Session) {
    this.session = session;
    this.stage = session.game.stage as Stage<GameState>;
    this.aims = computed(() => this.stage.aims(session.state));
    this.paths = computed(() => forecast(session.game, session.state));
    this.recall();
  }

  /** Follows the session until the function returned is called. */
  follow(): () => void {
    return this.session.listen((report) => {
      if (!report) this.recall();
      else if (report.decisions.length > 0) this.choices.value = withLatest(this.choices.value, report.decisions);
    });
  }

  /** Paints every ghost's mind, or one alone. */
  overlay(chosen: number | null): Overlay {
    return {
      underActors: (pen, scene: Scene) => {
        scene.ghosts.forEach((ghost, index) => {
          const color = GHOST_COLORS[ghost.costume];
          pen.globalAlpha = (chosen ?? index) === index ? 0.9 : 0.14;
          drawPath(pen, [ghost, ...(this.paths.peek()[index] ?? []).slice(1)], color, ghost.costume);
          drawAim(pen, scene.maze, this.aims.peek()[index], ghost, color, ghost.costume);
        });
        pen.globalAlpha = 1;
      },
      overActors: (pen, scene) => {
        const choice = chosen === null ? undefined : this.choices.peek()[chosen];
        if (choice) drawChoice(pen, choice, GHOST_COLORS[scene.ghosts[choice.ghost].costume]);
      },
    };
  }

  private recall(): void {
    const { timeline, game } = this.session;
    const decisions: Decision[] = [];
    const recorder = { event() {}, decision: (decision: Decision) => decisions.push(decision) };
    const state = timeline.stateAt(timeline.state.tick - LOOK_BACK_TICKS[game.pace]);
    while (state.tick < timeline.state.tick) game.step(state, timeline.inputAfter(state.tick), recorder);
    this.choices.value = withLatest([], decisions);
  }
}

function withLatest(
  choices: readonly (Decision | undefined)[],
  decisions: readonly Decision[],
): (Decision | undefined)[] {
  const latest = [...choices];
  for (const decision of decisions) {
    const known = latest[decision.ghost];
    if (isFork(decision) || !known || !isFork(known)) latest[decision.ghost] = decision;
  }
  return latest;
}
