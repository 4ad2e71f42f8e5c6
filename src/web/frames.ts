/** The app's one animation loop, which calls its listeners phase by phase on every frame. */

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
const inOrder = Object.values(phases);
let lastFrame: number | null = null;
let scheduled = false;
let startedAt = 0;

function runFrame(now: number): void {
  startedAt = performance.now();
  const elapsedMs = now - (lastFrame ?? now);
  scheduled = inOrder.some((listeners) => listeners.size > 0);
  lastFrame = scheduled ? now : null;
  if (scheduled) requestAnimationFrame(runFrame);
  for (const listeners of inOrder) for (const listener of listeners) listener(elapsedMs);
}

/** Calls the listener on every frame, until the function returned is called. */
export function onFrame(phase: keyof typeof phases, listener: FrameListener): () => void {
  phases[phase].add(listener);
  if (!scheduled) requestAnimationFrame(runFrame);
  scheduled = true;
  return () => phases[phase].delete(listener);
}

/** Whether this frame still has time for work that could wait. A chore asks before it does such work. */
export function hasTimeToSpare(): boolean {
  return performance.now() - startedAt < BUSY_AFTER_MS;
}
