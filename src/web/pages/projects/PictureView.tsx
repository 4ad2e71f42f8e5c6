/**
 * Shows a picture in a programming project's results, with controls to play it. A picture is a drawing in steps of what
 * the student's code did, such as a search through a maze or a tree. The app's input code reads two attributes: `data-
 * repeats` lets quick presses count, and `data-scrolls` leaves the arrow keys to a box that scrolls.
 */

import type { JSX, TargetedEvent } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawPicture, stepCountOf } from "../../../course/drawing/index.ts";
import { DRAWING_STYLE } from "../../../course/drawing/svg.ts";
import type { Picture, SinglePicture } from "../../../course/projects/pictures.ts";
import { IconButton } from "../../ui/Icon.tsx";
import "./pictures.css";

/** Playing takes about this long, unless that would make a step too quick or too slow to follow. */
const PLAY_MS = 12_000;
const MAX_STEP_MS = 900;
const MIN_STEP_MS = 40;

// Printed pages use the same drawings, so their CSS comes as a string.
const drawingStyle = document.createElement("style");
drawingStyle.textContent = DRAWING_STYLE;
document.head.append(drawingStyle);

/** Where the user has got to in a picture. */
interface Position {
  readonly step: number;
  /** In a tree, the nodes that the user has opened, each inside the one before. */
  readonly opened: readonly number[];
}

/** Remembers each picture's position, so that it is the same after a visit to another page. */
const positions = new WeakMap<SinglePicture, Position>();

/** Shows a picture, or each of several, at its last step. */
export function PictureView({ picture }: { picture: Picture }): JSX.Element {
  const pictures = picture.kind === "several" ? picture.pictures : [picture];
  return (
    <>
      {pictures.map((each) => (
        <Figure key={each} picture={each} />
      ))}
    </>
  );
}

function Figure({ picture }: { picture: SinglePicture }): JSX.Element {
  const lastStep = useMemo(() => stepCountOf(picture) - 1, [picture]);
  const [position, setPosition] = useState(positions.get(picture) ?? { step: lastStep, opened: [] });
  const [isPlaying, setIsPlaying] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const measuringBox = useRef<HTMLDivElement>(null);
  const width = useWidth(measuringBox);
  const { step, opened } = position;
  const rootNode = opened.at(-1) ?? 0;
  const { markup, caption } = useMemo(
    () => drawPicture(picture, { step, width, top: rootNode }),
    [step, width, rootNode],
  );
  positions.set(picture, position);

  useEffect(() => {
    if (!isPlaying) return;
    if (step === lastStep) return setIsPlaying(false);
    const delay = Math.max(MIN_STEP_MS, Math.min(MAX_STEP_MS, PLAY_MS / lastStep));
    const timer = setTimeout(() => setPosition((now) => ({ ...now, step: step + 1 })), delay);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  // A drawing tags what matters at this step with `data-focus`. The user's scrolling is kept until that changes.
  const focusTag = /data-focus="[^"]*"/.exec(markup.text)?.[0];
  useLayoutEffect(() => centerFocus(box.current as HTMLElement), [focusTag, width]);

  function goTo(next: number): void {
    setIsPlaying(false);
    setPosition({ opened, step: Math.max(0, Math.min(lastStep, next)) });
  }

  function togglePlay(): void {
    if (step === lastStep) setPosition({ opened, step: 0 });
    setIsPlaying(!isPlaying);
  }

  function openNode(event: TargetedEvent<HTMLElement>): void {
    const node = (event.target as Element).closest("[data-node]")?.getAttribute("data-node");
    if (!node) return;
    event.preventDefault();
    setPosition({ step, opened: [...opened, Number(node)] });
    // The node is about to be replaced by the new drawing, so the keyboard's focus moves to the box.
    box.current?.focus({ preventScroll: true });
  }

  return (
    <figure class="picture">
      <div>
        {/* The controls come first, so that they stay under the finger when a step has a taller drawing. */}
        {lastStep > 0 && (
          <div class="picture-head">
            <div class="picture-steps" data-repeats>
              <IconButton
                icon={isPlaying ? "pause" : "play"}
                label={isPlaying ? "Pause" : "Play"}
                onClick={togglePlay}
              />
              <IconButton icon="left" label="Step back" onClick={() => goTo(step - 1)} />
              <input
                type="range"
                aria-label="Step"
                max={lastStep}
                value={step}
                onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
              />
              <IconButton icon="right" label="Step on" onClick={() => goTo(step + 1)} />
            </div>
            <p aria-live={isPlaying ? "off" : "polite"}>{caption}</p>
          </div>
        )}
        {/* The drawing's own size follows from the width, so an empty box is measured. */}
        <div ref={measuringBox} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the buttons that are drawn inside it */}
        <div
          ref={box}
          class="drawing"
          data-scrolls
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
          tabIndex={0}
          onClick={openNode}
          onKeyDown={(event) => ["Enter", " "].includes(event.key) && openNode(event)}
          dangerouslySetInnerHTML={{ __html: markup.text }}
        />
      </div>
      {opened.length > 0 && (
        <button type="button" onClick={() => setPosition({ step, opened: opened.slice(0, -1) })}>
          Back up the tree
        </button>
      )}
      <figcaption>
        {lastStep === 0 && `${caption} `}
        <span class="dim">
          {picture.legend}
          {markup.text.includes("<g data-node") && " Press a node with ••• to see what is under it."}
        </span>
      </figcaption>
    </figure>
  );
}

/**
 * The width that was measured last. A new picture starts with it, so that a revisited page has its old height at
 * once.
 */
let latestWidth = 300;

/** Follows the width of an element, in pixels. A box that is hidden keeps the width that it had. */
function useWidth(box: { readonly current: HTMLElement | null }): number {
  const [width, setWidth] = useState(latestWidth);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    function measure(): void {
      if (element.clientWidth === 0) return;
      latestWidth = element.clientWidth;
      setWidth(latestWidth);
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}

/** Scrolls a drawing that is wider than its box, so that what matters at this step is in the middle. */
function centerFocus(box: HTMLElement): void {
  const focus = box.querySelector("[data-focus]")?.getBoundingClientRect();
  const visible = box.getBoundingClientRect();
  if (focus) box.scrollLeft += focus.left - (visible.left + visible.width / 2);
}
