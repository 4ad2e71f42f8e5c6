/**
 * Cancels the timers that a student's code leaves behind. Such a timer would fire during whichever test case happened
 * to be running, so a mark would depend on the machine's speed.
 */

/** Notes every timer that is set from now on, and returns a function that cancels those that are still pending. */
export function trackTimers(): () => void {
  const timers: number[] = [];
  for (const name of ["setTimeout", "setInterval"]) {
    const setTimer = Reflect.get(globalThis, name);
    Reflect.set(globalThis, name, (...args: unknown[]) => {
      const timer = setTimer(...args);
      timers.push(timer);
      return timer;
    });
  }
  return () => {
    for (const timer of timers.splice(0)) clearTimeout(timer);
  };
}
