/** The fallback for "Copy a link" when the browser does not let the app write to the clipboard. */

import { type JSX, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "./Dialog.tsx";
import { complain, notify } from "./notices.tsx";
import { useListener } from "./useListener.ts";

/** Shows a link whole, for the user to copy. The browser's own `prompt` would cut a long one. */
export function showLink(link: string): void {
  const host = document.body.appendChild(document.createElement("div"));
  function close(): void {
    render(null, host);
    host.remove();
  }
  render(<LinkDialog link={link} onClose={close} />, host);
}

function LinkDialog({ link, onClose }: { link: string; onClose(): void }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  useListener("popstate", onClose);

  function copy(): void {
    field.current?.select();
    // The older way to the clipboard is open to any page, but only during a click.
    if (!document.execCommand("copy")) {
      complain("This browser will not copy it for you. The link is selected: copy it as you would any text.");
      return;
    }
    onClose();
    notify("Link copied.");
  }

  return (
    <Dialog title="Copy this link" onClose={onClose}>
      <textarea
        ref={field}
        class="whole-link"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="primary" onClick={copy}>
        Copy
      </button>
    </Dialog>
  );
}
