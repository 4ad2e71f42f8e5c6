import { afterEach, beforeEach, vi } from "vitest";

/** At 50 frames a second, ten frames are 200 ms and 12 ticks. */
const FRAME_MS = 20;

/** Puts frames and the clock under the control of a file's tests. */
export function fakeDisplay() {
  let nextFrame = null;
  let frameTime = 0;
  let clock = 0;
  const stops = [];
  const display = {
    isAskedForFrames: () => nextFrame !== null,
    spend(ms: number) {
      clock += ms;
    },
    showFrames(count: number) {
      for (let frame = 0; frame < count; frame++) {
        const run = nextFrame;
        nextFrame = null;
        frameTime += FRAME_MS;
        run?.(frameTime);
      }
    },
    onLeaving: (...more: (() => void)[]) => stops.push(...more),
    leavePage() {
      for (const stop of stops.splice(0)) stop();
      display.showFrames(1);
    },
  };
  beforeEach(() => {
    vi.stubGlobal("requestAnimationFrame", (callback) => {
      nextFrame = callback;
    });
    vi.spyOn(performance, "now").mockImplementation(() => clock);
  });
  afterEach(() => {
    display.leavePage();
    vi.restoreAllMocks();
  });
  return display;
}
