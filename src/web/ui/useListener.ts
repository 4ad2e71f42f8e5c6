/** A hook for listening to the window's events from a component. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window while the component is shown, always with the handler of its latest render. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  handler: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}
