/** The web app's root component. It loads and shows the `page.tsx` in the folder that the address names. */

import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type PageProps, route } from "./router.ts";
import { Notices } from "./ui/notices.tsx";
import { Page } from "./ui/Page.tsx";
import { useListener } from "./ui/useListener.ts";
import { useLoaded } from "./ui/useLoaded.ts";

/** These pages come in the app's first download, as one file, which compresses far better than many small ones. */
const FIRST_PAGES = import.meta.glob<ComponentType<PageProps>>("./{pages/home,games/dot-muncher}/page.tsx", {
  import: "default",
  eager: true,
});

/** Loads a page's component, or returns null if there is no such page. */
async function loadPage(file: string): Promise<ComponentType<PageProps> | null> {
  if (FIRST_PAGES[file]) return FIRST_PAGES[file];
  const { LATER_PAGES } = await import("./later-pages.ts");
  return LATER_PAGES[file]?.() ?? null;
}

/**
 * How far the home page was scrolled. The home page reopens at that position, while every other page opens at its top.
 */
let homeScroll = 0;

/** The root component: the page that the address names, and the notices over it. */
export function App(): JSX.Element {
  const [section = "home", game] = route.value.path;
  const file = section === "play" ? `./games/${game}/page.tsx` : `./pages/${section}/page.tsx`;
  return (
    <>
      <LazyPage key={file} file={file} />
      <Notices />
    </>
  );
}

function LazyPage({ file }: { file: string }): JSX.Element | null {
  const { value: Loaded, error } = useLoaded(() => loadPage(file), []);
  const path = route.value.path.join();
  const isHome = path === "";
  useLayoutEffect(() => scrollTo(0, isHome ? homeScroll : 0), [path, Loaded]);
  useListener("scroll", () => {
    if (Loaded && isHome) homeScroll = scrollY;
  });
  if (Loaded === null)
    return <ErrorPage title="Nothing here" text="No page has this address. The link may have been cut short." />;
  if (error) return <ErrorPage title="This page did not load" text="Check your connection, then reload." />;
  return Loaded ? <Loaded route={route.value} /> : null;
}

function ErrorPage({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Page title={title}>
      <p>{text}</p>
      <a class="button primary" href="#/">
        See all the games
      </a>
    </Page>
  );
}
