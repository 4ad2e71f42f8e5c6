/** Lets a long command, such as one that marks students' work, stop in good order when the user interrupts it. */
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Calls `stop` on Ctrl-C or the like and sets the shell's usual status. A second signal ends the process outright. */
export function onInterrupt(stop: () => void): void {
  const interrupt = (signal: (typeof SIGNALS)[number]): void => {
    for (const other of SIGNALS) process.off(other, interrupt);
    // Shells report a process that a signal has ended as 128 plus the signal's number.
    process.exitCode = 128 + constants.signals[signal];
    stop();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
}
