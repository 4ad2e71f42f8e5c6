import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Gauge } from "../../core/stage.ts";
import { Live } from "../ui/Live.tsx";

export function Gauges({ gauges }: { gauges: ReadonlySignal<Gauge[]> }): JSX.Element {
  // Only a change in their number renders the list again.
  const count = useComputed(() => gauges.value.length).value;
  return (
    <dl class="minds-gauges">
      {Array.from({ length: count }, (_, index) => (
        <Row key={index} read={() => gauges.value[index]} />
      ))}
    </dl>
  );
}

/** A row outlives its gauge by a moment, until the list is rendered again. */
function Row({ read }: { read(): Gauge | undefined }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const full = useComputed(() => Math.round(100 * (read()?.fraction ?? 0)));
  useLayoutEffect(() => full.subscribe((percent) => row.current?.style.setProperty("--full", `${percent}%`)), []);
  return (
    <div ref={row}>
      <dt>
        <Live text={() => read()?.label ?? ""} />
      </dt>
      <dd>
        <Live text={() => read()?.text ?? ""} />
      </dd>
    </div>
  );
}
