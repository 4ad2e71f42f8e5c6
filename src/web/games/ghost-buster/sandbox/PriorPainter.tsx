import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pointOf, type Tile } from "../../../../core/tiles.ts";
import { nameCell } from "../../../../games/ghost-buster/board.ts";
import { sum } from "../../../../inference/distribution.ts";
import { CellGrid } from "../CellGrid.tsx";
import { heatOf } from "../heat.ts";

const BRUSHES = [0, 1, 3, 10, 30];

type Prior = readonly (readonly number[])[];

export function PriorPainter({ prior, onPrior }: { prior: Prior; onPrior(prior: Prior): void }): JSX.Element {
  const [brush, setBrush] = useState(10);
  const [cursor, setCursor] = useState<Tile | null>(null);
  const size = { width: prior[0].length, height: prior.length };
  const weights = prior.flat();
  const total = sum(weights);

  function paint(tile: Tile): void {
    const { x, y } = pointOf(size, tile);
    setCursor(tile);
    if (prior[y][x] !== brush) onPrior(prior.with(y, prior[y].with(x, brush)));
  }

  function paintUnder({ buttons, clientX, clientY }: PointerEvent): void {
    // A finger's events all go to the cell where it came down.
    const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".gb-painter [data-tile]");
    if (cell && buttons === 1) paint(Number(cell.dataset.tile));
  }

  return (
    <>
      <fieldset class="row">
        <legend>Paint with a weight. A cell's prior is its share of the total.</legend>
        {BRUSHES.map((weight) => (
          <button
            key={weight}
            type="button"
            class="square"
            aria-pressed={weight === brush}
            onClick={() => setBrush(weight)}
          >
            {weight}
          </button>
        ))}
        <button type="button" onClick={() => onPrior(prior.map((row) => row.map(() => brush)))}>
          Fill
        </button>
      </fieldset>
      <div class="gb-painter" onPointerDown={paintUnder} onPointerMove={paintUnder}>
        <CellGrid
          label="The prior. Arrow keys move, Enter paints"
          size={size}
          cursor={cursor !== null && cursor < weights.length ? cursor : null}
          look={(tile) => {
            const { fill, ink } = heatOf(weights[tile] / total);
            const label = `${nameCell(pointOf(size, tile))} weight ${weights[tile]}`;
            return { label, style: { "--fill": fill, "--ink": ink }, content: weights[tile] };
          }}
          onCursor={setCursor}
          onPress={paint}
        />
      </div>
    </>
  );
}
