/**
 * The toy (interactive figure) of the lesson on tracking a moving ghost. It compares a filter that knows how the ghosts
 * of the game Hunt steer with one that assumes a random walk.
 */
import { HEADINGS, LEFT } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { asRows, fieldOf } from "../../../games/hunt/field.ts";
import { moveGhost, PERSONALITIES, type Pose } from "../../../games/hunt/motion.ts";
import { sensingFor } from "../../../games/hunt/sensing.ts";
import { drawPose } from "../../../games/hunt/state.ts";
import { ExactTracker } from "../../../games/hunt/trackers/exact.ts";
import { RandomWalkTracker } from "../../../games/hunt/trackers/random-walk.ts";
import { entropyBits, indexOfLargest } from "../../../inference/distribution.ts";
import { type Reading, takeReading } from "../../../inference/readings.ts";
import { formatChance, nameReading } from "../../../inference/wording.ts";
import { mazeFigure } from "../content.ts";
import { BLINKY_LOOK, JUNCTION_MAZE } from "../questions/steering.ts";
import type { Toy } from "./toy.ts";

/**
 * The tiles that the player can reach. The filters number these as cells: `tiles` gives each cell's tile, and `cells`
 * each tile's cell.
 */
const REACHABLE = fieldOf(JUNCTION_MAZE);
const PLAYER: Pose = { tile: JUNCTION_MAZE.player, heading: LEFT };
const PLAYER_POINT = pointOf(JUNCTION_MAZE, PLAYER.tile);
/** The model of the sensors. It is made from Hunt's options, of which the difficulty does not matter here. */
const SENSING = sensingFor(JUNCTION_MAZE, { noise: "noisy", sensors: ["color", "direction"], difficulty: "normal" });

export interface TrackingState {
  readonly seed: number;
  /** What the student has done so far: let the ghost move, or take a sensor reading. */
  readonly steps: readonly ("move" | "read")[];
  /** Whether the figure shows the filter that knows how ghosts steer. */
  readonly knowsMinds: boolean;
  readonly showsGhost: boolean;
}

/** Replays the steps from the seed, with one ghost and both filters. The ghost never catches the player. */
function replaySteps({ seed, steps }: TrackingState) {
  // "world" and "sensors" name two separate streams of random numbers from the one seed.
  const random = Random.seeded(seed, "world");
  const sensorRandom = Random.seeded(seed, "sensors");
  const ghost = { personality: random.below(PERSONALITIES.length), ...drawPose(REACHABLE, PLAYER.tile, random) };
  const exact = ExactTracker.atStart(REACHABLE);
  const naive = new RandomWalkTracker(REACHABLE);
  let reading: Reading | null = null;
  for (const step of steps) {
    if (step === "move") {
      moveGhost(JUNCTION_MAZE, ghost, PLAYER, random);
      exact.predict(PLAYER);
      naive.predict();
      reading = null;
    } else {
      const { x, y } = pointOf(JUNCTION_MAZE, ghost.tile);
      reading = takeReading(SENSING.sensors, x - PLAYER_POINT.x, y - PLAYER_POINT.y, sensorRandom);
      for (const tracker of [exact, naive]) tracker.update(SENSING.likelihoods(reading, PLAYER.tile));
    }
  }
  return { ghost, exact, naive, reading };
}

/** The filter's two steps, predict and update, each have a button. */
export function trackingToy(state: TrackingState): Toy {
  const { seed, steps, knowsMinds, showsGhost } = state;
  const { ghost, exact, naive, reading } = replaySteps(state);
  const { belief } = knowsMinds ? exact : naive;
  const best = indexOfLargest(belief);
  const place = pointOf(JUNCTION_MAZE, ghost.tile);
  const moves = steps.filter((step) => step === "move").length;
  const lastMove = moves > 0 ? `Predicted move ${moves}.` : "It starts far from you.";
  const status = [
    reading ? `Updated by ${nameReading(reading)}.` : lastMove,
    `The likeliest tile is ${nameCell(pointOf(JUNCTION_MAZE, REACHABLE.tiles[best]))}, at ${formatChance(belief[best], "percent")}.`,
    showsGhost && `The ghost (${PERSONALITIES[ghost.personality]}) is on ${nameCell(place)}.`,
  ];
  const rows = [exact, naive].map((tracker) => [
    tracker === exact ? "Knows minds" : "Random walk",
    `${entropyBits(tracker.belief).toFixed(2)} bits`,
    showsGhost ? formatChance(tracker.belief[REACHABLE.cells[ghost.tile]], "percent") : "hidden",
  ]);
  const change = (changes: Partial<TrackingState>) => (): Toy => trackingToy({ ...state, ...changes });
  return {
    figure: mazeFigure(JUNCTION_MAZE, {
      player: { ...PLAYER_POINT, heading: HEADINGS[PLAYER.heading] },
      ghosts: showsGhost ? [{ ...BLINKY_LOOK, name: "the ghost", ...place, heading: HEADINGS[ghost.heading] }] : [],
      chances: asRows(REACHABLE, belief).flat(),
      legend: "The glow is where the ghost may be. Each chance of 2% or more has its figure.",
    }),
    status: status.filter(Boolean).join(" "),
    explanation: [
      {
        caption: "Two filters, the same readings",
        head: ["Filter", "Doubt", "On the true tile"],
        rows,
        // The row to highlight.
        keyRow: knowsMinds ? 0 : 1,
      },
    ],
    buttons: [
      [
        { label: "Move and predict", press: change({ steps: [...steps, "move"] }) },
        { label: "Read and update", press: change({ steps: [...steps, "read"] }) },
      ],
      [true, false].map((choice) => ({
        label: choice ? "Knows minds" : "Random walk",
        pressed: choice === knowsMinds,
        press: change({ knowsMinds: choice }),
      })),
      [
        { label: "Show the ghost", pressed: showsGhost, press: change({ showsGhost: !showsGhost }) },
        { label: "Hide another", press: change({ seed: seed + 1, steps: [], showsGhost: false }) },
      ],
    ],
  };
}
