/**
 * Shows a teacher the link to a homework or an assignment, to copy for their students. It warns when the app is served
 * from localhost, as the students could not open such a link.
 */

import type { JSX } from "preact";

/** Matches the host names that lead each computer to itself. */
const LOOPBACK_HOST = /^(.*\.localhost|localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

interface ClassLinkProps {
  readonly label: string;
  readonly link: string;
  onFocus?(): void;
}

/** A read-only text box with the link, which is selected whole when it gets the focus. */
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
