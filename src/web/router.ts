import { type ReadonlySignal, signal } from "@preact/signals";

/** `#/play/hunt?seed=7` has the path ["play", "hunt"]. Hash routes work on any static host. */
export interface Route {
  readonly path: readonly string[];
  readonly params: URLSearchParams;
}

export interface PageProps {
  readonly route: Route;
}

export type Params = Readonly<Record<string, string | number | null | undefined>>;

function readRoute(): Route {
  const [path, ...query] = location.hash.slice(1).split("?");
  return { path: path.toLowerCase().split("/").filter(Boolean), params: new URLSearchParams(query.join("?")) };
}

const current = signal(readRoute());
addEventListener("hashchange", () => {
  current.value = readRoute();
});

export const route: ReadonlySignal<Route> = current;

/** A link within the app. Empty parameters are left out. */
export function href(path: string, params: Params = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => ((value ?? "") === "" ? [] : [[name, `${value}`]]));
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** The same link in full, for sharing. */
export function fullLink(path: string, params?: Params): string {
  return new URL(href(path, params), location.href).href;
}

export function navigate(path: string, params?: Params): void {
  location.hash = href(path, params);
}
