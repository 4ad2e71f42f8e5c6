import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type PageProps, route } from "./router.ts";
import { Notices } from "./ui/notices.tsx";
import { Page } from "./ui/Page.tsx";
import { useListener } from "./ui/useListener.ts";
import { useLoaded } from "./ui/useLoaded.ts";

// A folder is a route, and loads only when visited: pages/NAME is #/NAME, and games/ID is #/play/ID.
const PAGES = import.meta.glob<ComponentType<PageProps>>("./{pages,games}/*/page.tsx", { import: "default" });

/** Every page opens at its top, except that the home page is found as it was left. */
let homeScroll = 0;

export function App(): JSX.Element {
  const [section = "home", game] = route.value.path;
  const file = section === "play" ? `./games/${game}/page.tsx` : `./pages/${section}/page.tsx`;
  return (
    <>
      <LazyPage key={file} load={PAGES[file]} />
      <Notices />
    </>
  );
}

function LazyPage({ load }: { load: (() => Promise<ComponentType<PageProps>>) | undefined }): JSX.Element | null {
  const { value: Loaded, error } = useLoaded(async () => load?.(), []);
  const path = route.value.path.join();
  const isHome = path === "";
  useLayoutEffect(() => scrollTo(0, isHome ? homeScroll : 0), [path, Loaded]);
  useListener("scroll", () => {
    if (Loaded && isHome) homeScroll = scrollY;
  });
  if (!load) return <Lost title="Nothing here" text="No page has this address. The link may have been cut short." />;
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
