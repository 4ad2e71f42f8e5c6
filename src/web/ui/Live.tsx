/**
 * A span for fast-changing text in a running game, such as the score. It writes to its own text node, which costs less
 * than a render.
 */

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Text that follows signals by itself, with no component rendered again: for words that may change on any tick. */
export function Live({ text, class: className }: { text(): string; class?: string }): JSX.Element {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const node = new Text();
    let shown = "";
    span.current?.replaceChildren(node);
    return effect(() => {
      const wanted = text();
      if (wanted !== shown) node.data = wanted;
      shown = wanted;
    });
  }, [text]);
  return <span ref={span} class={className} />;
}
