/**
 * The hook through which a game's page handles the keyboard by the names of commands. `keys.ts` says which key gives
 * which command.
 */

import { type Heading, readHeading } from "../../core/directions.ts";
import { useListener } from "../ui/useListener.ts";
import { type Command, commandFor } from "./keys.ts";

export type KeyHandlers = Partial<Record<Exclude<Command, Heading>, () => void>> & {
  /** Unlike the other handlers, this one gets every repeat of a held key. `event.repeat` tells them apart. */
  steer?(heading: Heading, event: KeyboardEvent): void;
};

/** The commands that repeat while their key is held. Any other acts once, so that it cannot spend a second turn. */
const REPEATING: readonly Command[] = ["undo", "step-back", "step", "next-choice"];

/**
 * The keyboard of a game's page. A key with no handler is left to the browser. So are the arrows and the space bar
 * when the focused control has a use for them, unless `isLive` says that the player is in the middle of a chase.
 */
export function useKeys(handlers: KeyHandlers, isLive: () => boolean = () => false): void {
  useListener("keydown", (event) => {
    const command = commandFor(event);
    if (!command || (belongsToFocus(event) && !isLive())) return;
    const heading = readHeading(command);
    const handler = handlers[heading ? "steer" : (command as Exclude<Command, Heading>)];
    if (!handler) return;
    event.preventDefault();
    if (heading) handler(heading, event);
    else if (!event.repeat || REPEATING.includes(command)) (handler as () => void)();
  });
}

/** Whether the focused element has its own use for the key, as a button has for the space bar. */
function belongsToFocus({ code, target }: KeyboardEvent): boolean {
  const isWithin = (selector: string): boolean => Boolean((target as Element).closest?.(selector));
  if (code === "Space") return isWithin("button, summary, select, input");
  return code.startsWith("Arrow") && isWithin("input, select, [data-scrolls]");
}
