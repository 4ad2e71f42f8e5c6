/**
 * One game's link on the home page, with the player's best score and a moving picture from that game's `preview.ts`.
 */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { onFrame } from "../../frames.ts";
import type { Card } from "../../games/cards.ts";
import { href } from "../../router.ts";
import { bestScore } from "../../storage/items/best-games.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { formatCount } from "../../ui/text.ts";
import type { Preview } from "./demo.ts";

const PREVIEWS = import.meta.glob<Preview>("../../games/*/preview.ts", { import: "default" });

export function GameCard({ id, title, genre, summary }: Card): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => playWhileSeen(canvas.current as HTMLCanvasElement, PREVIEWS[`../../games/${id}/preview.ts`]), []);
  const best = bestScore(id);
  return (
    <a class="home-card" href={href(`play/${id}`)}>
      <canvas ref={canvas} />
      <div>
        <small>
          {genre}
          {best !== null && <span>Best {formatCount(best)}</span>}
        </small>
        <h2>{title}</h2>
        <p>{summary}</p>
      </div>
    </a>
  );
}

/** Fetches a card's preview when the card first comes into view, and runs it only while it stays there. */
function playWhileSeen(canvas: HTMLCanvasElement, load: () => Promise<Preview>): () => void {
  let paint: ((elapsedMs: number) => void) | undefined;
  let isInView = false;
  const observer = new IntersectionObserver(
    async (changes) => {
      isInView = changes[changes.length - 1].isIntersecting;
      if (!isInView || paint) return;
      // The card is a working link without its picture.
      const preview = await load?.().catch(() => undefined);
      paint ??= canvas.isConnected ? preview?.(canvas) : undefined;
      paint?.(0);
    },
    { threshold: 0.2 },
  );
  observer.observe(canvas);
  const stopFrames = onFrame("draw", (elapsedMs) => isInView && !prefersReducedMotion() && paint?.(elapsedMs));
  return () => {
    observer.disconnect();
    stopFrames();
  };
}
