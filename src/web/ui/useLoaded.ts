/**
 * Hooks that give a component the result of a promise, mostly to download parts of the app only when they are needed.
 */

import { useEffect, useState } from "preact/hooks";
import { complain } from "./notices.tsx";

export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

/** The result of some asynchronous work, such as a lazy import. It is empty until the work is done. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}

/** A module that is fetched the first time that it is wanted. Undefined while it is not wanted, or not yet here. */
export function useLazy<Module>(wanted: boolean, load: (() => Promise<Module>) | undefined): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (wanted) load?.().then(setModule, () => complain("This part did not load. Check your connection, then reload."));
  }, [wanted]);
  return wanted ? module : undefined;
}
