/**
 * The bars in Minds, the inspector of the ghosts' thinking. Each game says which of its timers and counters they show.
 */

import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Gauge } from "../../core/stage.ts";
import { Live } from "../ui/Live.tsx";

/** The game's timers and counters, each as a labeled bar. */
export function Gauges({ gauges }: { gauges: ReadonlySignal<Gauge[]> }): JSX.Element {
  // The list is rendered again only when the number of gauges changes.
  const count = useComputed(() => gauges.value.length).value;
  return (
    <dl class="minds-gauges">
      {Array.from({ length: count }, (_, index) => (
        <GaugeRow key={index} read={() => gauges.value[index]} />
      ))}
    </dl>
  );
}

/** One gauge. `read` may return undefined, as a row outlives its gauge until the list is rendered again. */
function GaugeRow({ read }: { read(): Gauge | undefined }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const percentFull = useComputed(() => Math.round(100 * (read()?.fraction ?? 0)));
  useLayoutEffect(
    () => percentFull.subscribe((percent) => row.current?.style.setProperty("--full", `${percent}%`)),
    [],
  );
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
