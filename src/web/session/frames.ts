type FrameListener = (elapsedMs: number) => void;

/** In the order that they run. */
const phases = { input: new Set<FrameListener>(), update: new Set<FrameListener>(), draw: new Set<FrameListener>() };
let lastFrame: number | null = null;
let scheduled = false;

function runFrame(now: number): void {
  const elapsedMs = now - (lastFrame ?? now);
  scheduled = Object.values(phases).some((listeners) => listeners.size > 0);
  lastFrame = scheduled ? now : null;
  if (scheduled) requestAnimationFrame(runFrame);
  for (const listeners of Object.values(phases)) for (const listener of listeners) listener(elapsedMs);
}

/** Calls the listener on every frame, until the function returned is called. */
export function onFrame(phase: keyof typeof phases, listener: FrameListener): () => void {
  phases[phase].add(listener);
  if (!scheduled) requestAnimationFrame(runFrame);
  scheduled = true;
  return () => phases[phase].delete(listener);
}
