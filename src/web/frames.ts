/**
 * The app's one animation loop. On every frame it calls its listeners in four phases: input, update, draw and chores. A
 * chore is work that can wait for a later frame.
 */

type FrameListener = (elapsedMs: number) => void;

/** A frame that has taken this long leaves its chores to a later one, so that a slow device still moves smoothly. */
const BUSY_AFTER_MS = 2;

/** The listeners of each phase of a frame, with the phases in the order in which they run. */
const phases = {
  input: new Set<FrameListener>(),
  update: new Set<FrameListener>(),
  draw: new Set<FrameListener>(),
  chores: new Set<FrameListener>(),
};
const phasesInOrder = Object.values(phases);
let lastFrameMs: number | null = null;
let isScheduled = false;
let frameStartedAtMs = 0;

function runFrame(now: number): void {
  frameStartedAtMs = performance.now();
  const elapsedMs = now - (lastFrameMs ?? now);
  isScheduled = phasesInOrder.some((listeners) => listeners.size > 0);
  lastFrameMs = isScheduled ? now : null;
  if (isScheduled) requestAnimationFrame(runFrame);
  for (const listeners of phasesInOrder) {
    for (const listener of listeners) listener(elapsedMs);
  }
}

/** Calls the listener on every frame, until the function returned is called. */
export function onFrame(phase: keyof typeof phases, listener: FrameListener): () => void {
  phases[phase].add(listener);
  if (!isScheduled) requestAnimationFrame(runFrame);
  isScheduled = true;
  return () => phases[phase].delete(listener);
}

/** Whether this frame still has time for work that could wait. A chore asks before it does such work. */
export function hasTimeToSpare(): boolean {
  return performance.now() - frameStartedAtMs < BUSY_AFTER_MS;
}
