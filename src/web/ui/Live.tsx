import { useComputed } from "@preact/signals";
import type { JSX } from "preact";

/** Text that follows signals by itself, with no component rendered again: for words that may change on any tick. */
export function Live({ text }: { text(): string }): JSX.Element {
  return <>{useComputed(text)}</>;
}
