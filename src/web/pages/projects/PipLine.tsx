/** The section of the list of projects that gives the `pip install` line, for students who work in their own editor. */

import type { JSX } from "preact";

/**
 * `npm run release` puts the Python wheel on the site and names it in a meta tag. Without that tag, nothing is
 * shown.
 */
export function PipLine(): JSX.Element | null {
  const wheel = document.querySelector<HTMLMetaElement>('meta[name="ghostlight-wheel"]')?.content;
  if (!wheel) return null;
  const address = new URL(wheel, location.href).href;
  return (
    <>
      <h2>In your own editor</h2>
      <p class="dim">
        With Python 3.10 or later, this line installs the <code>ghostlight</code> command and the library. You can also{" "}
        <a href={address} download>
          download the wheel
        </a>
        .
      </p>
      <p>
        <code class="project-pip">pip install {address}</code>
      </p>
    </>
  );
}
