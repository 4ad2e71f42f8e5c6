import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type PageProps, route } from "./router.ts";
import { Notices } from "./ui/notices.tsx";
import { Page } from "./ui/Page.tsx";
import { useListener } from "./ui/useListener.ts";
import { useLoaded } from "./ui/useLoaded.ts";

/** These pages come in the first download, as one file: it compresses far better than twenty. */
const FIRST_PAGES = import.meta.glob<ComponentType<PageProps>>("./{pages/home,games/dot-muncher}/page.tsx", {
  import: "default",
  eager: true,
});

/** Null if there is no such page. */
async function loadPage(file: string): Promise<ComponentType<PageProps> | null> {
  if (FIRST_PAGES[file]) return FIRST_PAGES[file];
  const { LATER_PAGES } = await import("./later-pages.ts");
  return LATER_PAGES[file]?.() ?? null;
}

/** Every page opens at its top, except that the home page is found as it was left. */
let homeScroll = 0;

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
    return <Lost title="Nothing here" text="No page has this address. The link may have been cut short." />;
  if (error) return <Lost title="This page did not load" text="Check your connection, then reload." />;
  return Loaded ? <Loaded route={route.value} /> : null;
}

function Lost({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Page title={title}>
      <p>{text}</p>
      <a class="button primary" href="#/">
        See all the games
      </a>
    </Page>
  );
}
