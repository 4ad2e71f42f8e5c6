/**
 * The field in which a teacher gets the link to a homework or an assignment. It warns when the app is served from
 * localhost.
 */

import type { JSX } from "preact";

/** Matches the host names that lead each computer to itself. */
const LOOPBACK_HOST = /^(.*\.localhost|localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

interface ClassLinkProps {
  readonly label: string;
  readonly link: string;
  onFocus?(): void;
}

/** A link for a teacher to copy, with a warning if the class could not open it. */
export function ClassLink({ label, link, onFocus }: ClassLinkProps): JSX.Element {
  return (
    <>
      <label>
        {label}
        <input
          readOnly
          value={link}
          onFocus={(event) => {
            onFocus?.();
            event.currentTarget.select();
          }}
        />
      </label>
      {LOOPBACK_HOST.test(location.hostname) && (
        <p class="dim">
          This link opens on this computer only. For a class, open Ghostlight at an address that students can reach, and
          copy the link there.
        </p>
      )}
    </>
  );
}
