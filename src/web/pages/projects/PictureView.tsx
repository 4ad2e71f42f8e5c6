import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEAF_PIXELS, LEVEL, layOutTree, TINTS } from "../../../course/projects/picture-layout.ts";
import type { Branch, Frame, Picture } from "../../../course/projects/pictures.ts";
import { IconButton } from "../../ui/Icon.tsx";

/** A student's code at work, a step at a time. It opens at the end. */
export function PictureView({ picture }: { picture?: Picture | null }): JSX.Element | null {
  if (picture?.kind !== "maze" && picture?.kind !== "tree") return null;
  return <SteppedPicture picture={picture} />;
}

function SteppedPicture({ picture }: { picture: Extract<Picture, { kind: "maze" | "tree" }> }): JSX.Element {
  const last =
    picture.kind === "maze"
      ? picture.frames.length - 1
      : picture.branches.reduce((most, { step }) => Math.max(most, step ?? 0), 0);
  const [step, setStep] = useState(last);
  const caption = picture.kind === "maze" ? picture.frames[step].caption : `Evaluation ${step + 1} of ${last + 1}.`;
  return (
    <figure class="picture">
      <div class="picture-boards" tabIndex={picture.kind === "tree" ? 0 : undefined}>
        {picture.kind === "tree" ? (
          <Tree branches={picture.branches} step={step} />
        ) : (
          picture.frames[step].boards.map((board) => <Board key={board.title} rows={picture.rows} {...board} />)
        )}
      </div>
      {last > 0 && (
        <div class="picture-steps" data-repeats>
          <IconButton icon="left" label="Step back" onClick={() => setStep(Math.max(0, step - 1))} />
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={step}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
          <IconButton icon="right" label="Step on" onClick={() => setStep(Math.min(last, step + 1))} />
        </div>
      )}
      <figcaption>
        <span aria-live="polite">{caption}</span> <span class="dim">{picture.legend}</span>
      </figcaption>
    </figure>
  );
}

function Board({ rows, title, marks }: { rows: readonly string[] } & Frame["boards"][number]): JSX.Element {
  const width = rows[0].length;
  const at = (tile: number): string => `translate(${tile % width} ${Math.floor(tile / width)})`;
  const texts = new Map(marks.map(({ tile, text }) => [tile, text]));
  return (
    <div>
      {title}
      <svg viewBox={`0.3 0.3 ${width - 0.6} ${rows.length - 0.6}`} role="img" aria-label={title || "The maze"}>
        {marks.map(({ tile, tint, strength }) => (
          <rect key={tile} transform={at(tile)} width={1} height={1} fill={TINTS[tint]} opacity={strength} />
        ))}
        {[...rows.join("")].map((sign, tile) => (
          <g key={tile} transform={at(tile)}>
            <rect class={sign === "#" ? "picture-wall" : "picture-floor"} width={1} height={1} />
            {sign !== "#" && (
              <text x={0.5} y={texts.get(tile) ? 0.36 : 0.62} font-size={0.36} font-weight="bold">
                {sign === "." ? "●" : sign}
              </text>
            )}
            <text x={0.5} y={sign === " " ? 0.62 : 0.8} font-size={0.3}>
              {texts.get(tile)}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}

function Tree({ branches, step }: { branches: readonly Branch[]; step: number }): JSX.Element {
  const { nodes, leaves, height } = layOutTree(branches);
  const looks = (node: Branch): string =>
    node.step === null ? "picture-pruned" : node.step > step ? "picture-later" : "picture-seen";
  return (
    <svg
      class="picture-tree"
      width={LEAF_PIXELS * leaves}
      viewBox={`-0.5 -0.5 ${leaves} ${height}`}
      role="img"
      aria-label="The game tree"
    >
      {nodes.map((node, index) => (
        <g key={index} class={looks(node)}>
          {node.parent && (
            <line x1={node.parent.x} y1={LEVEL * (node.depth - 1) + 0.25} x2={node.x} y2={LEVEL * node.depth - 0.3} />
          )}
          <text x={node.x} y={LEVEL * node.depth + 0.15} font-size={node.label ? 0.38 : 0.55}>
            {node.label || (node.agent === 0 ? "▲" : "▼")}
          </text>
        </g>
      ))}
    </svg>
  );
}
