/** Celebrates a win with falling confetti. Each piece is an element that the style sheet animates. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

const COLORS = ["--lamp", "--ghost-0", "--ghost-1", "--ghost-2", "--ghost-3"];

/** Confetti that falls once over the whole page. The style sheet hides it from those who ask for reduced motion. */
export function Confetti(): JSX.Element {
  const pieces = useMemo(
    () =>
      Array.from({ length: 60 }, (_, index) => ({
        left: `${Math.random() * 100}%`,
        background: `var(${COLORS[index % COLORS.length]})`,
        animationDelay: `${Math.random() * 0.9}s`,
        animationDuration: `${1.6 + Math.random() * 1.4}s`,
      })),
    [],
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
