/** The class's page, and the pages that it links to, shown from memory as they will look once they are unzipped. */
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { CLASS_PAGE } from "../../../../course/marks/mark-class.ts";
import type { Files } from "./MarkingSession.ts";

/** Relative links are resolved against this. Nothing is ever fetched from it. */
const FOLDER = "file:///";
/** The pages hold students' text, so they may run and fetch nothing. A sandboxed frame would hide clicks in Safari. */
const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;

export function ClassPages({ pages }: { pages: Files }): JSX.Element {
  const [wanted, setWanted] = useState(new URL(CLASS_PAGE, FOLDER));
  const pageAt = ({ pathname }: URL): unknown => pages.get(decodeURIComponent(pathname.slice(1)));
  const page = pageAt(wanted);

  function onLoad({ currentTarget: { contentDocument } }: TargetedEvent<HTMLIFrameElement>): void {
    const target = contentDocument?.getElementById(wanted.hash.slice(1));
    if (target) contentDocument?.defaultView?.scrollTo(0, target.offsetTop);
    contentDocument?.addEventListener("click", (event) => {
      const link = (event.target as Element).closest("a")?.getAttribute("href");
      if (!link) return;
      event.preventDefault();
      const address = new URL(link, wanted);
      if (typeof pageAt(address) === "string") setWanted(address);
    });
  }

  return (
    <>
      {wanted.pathname !== `/${CLASS_PAGE}` && (
        <p>
          <button type="button" onClick={() => setWanted(new URL(CLASS_PAGE, FOLDER))}>
            Back to the class
          </button>
        </p>
      )}
      {/* A new frame for each page adds no entry to the browser's history. */}
      <iframe
        key={wanted.href}
        class="marking-pages"
        title="The class at a glance"
        srcdoc={POLICY + String(page)}
        onLoad={onLoad}
      />
    </>
  );
}
