import { useEffect, useState } from "preact/hooks";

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
