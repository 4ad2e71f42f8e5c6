/**
 * Shows a teacher the HTML feedback that marking wrote: an overview of all the students, and the pages that it links
 * to. The pages are in memory, so an iframe shows one at a time, and this component follows their links itself.
 */

import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { CLASS_PAGE } from "../../../../course/marks/mark-class.ts";
import type { MarkingFiles } from "./MarkingSession.ts";

/** Relative links are resolved against this. Nothing is ever fetched from it. */
const BASE_URL = "file:///";
/**
 * The pages hold students' text, so they may run and fetch nothing. The iframe's `sandbox` attribute is not used for
 * that, as Safari would then not report the clicks inside it.
 */
const SECURITY_POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;

export function ClassPages({ pages }: { pages: MarkingFiles }): JSX.Element {
  const [shownUrl, setShownUrl] = useState(new URL(CLASS_PAGE, BASE_URL));
  const pageAt = ({ pathname }: URL): unknown => pages.get(decodeURIComponent(pathname.slice(1)));
  const page = pageAt(shownUrl);

  function onLoad({ currentTarget: { contentDocument } }: TargetedEvent<HTMLIFrameElement>): void {
    const target = contentDocument?.getElementById(shownUrl.hash.slice(1));
    if (target) contentDocument?.defaultView?.scrollTo(0, target.offsetTop);
    contentDocument?.addEventListener("click", (event) => {
      const link = (event.target as Element).closest("a")?.getAttribute("href");
      if (!link) return;
      event.preventDefault();
      const address = new URL(link, shownUrl);
      if (typeof pageAt(address) === "string") setShownUrl(address);
    });
  }

  return (
    <>
      {shownUrl.pathname !== `/${CLASS_PAGE}` && (
        <p>
          <button type="button" onClick={() => setShownUrl(new URL(CLASS_PAGE, BASE_URL))}>
            Back to the class
          </button>
        </p>
      )}
      {/* A new frame for each page adds no entry to the browser's history. */}
      <iframe
        key={shownUrl.href}
        class="marking-pages"
        title="The class at a glance"
        srcdoc={SECURITY_POLICY + String(page)}
        onLoad={onLoad}
      />
    </>
  );
}
