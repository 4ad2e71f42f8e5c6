/**
 * The app's router, which keeps the route after the "#" of the address. It tells which route is open, makes links, and
 * navigates. A page can also leave a note, such as the id of its saved game, in the browser's history entry.
 */

import { type ReadonlySignal, signal } from "@preact/signals";

/** How the user came to an address. A typed address is a link, and "history" is Back, Forward or a reopened tab. */
export type Arrival = "link" | "reload" | "history";

/** `#/play/hunt?seed=7` has the path ["play", "hunt"]. Hash routes work on any static host. */
export interface Route {
  readonly path: readonly string[];
  readonly params: URLSearchParams;
  readonly arrival: Arrival;
  /** What the page noted at this entry of the history, before a reload or a step back. A followed link has none. */
  readonly note: string | null;
}

export interface PageProps {
  readonly route: Route;
}

/** The query parameters for a link. One that is null, undefined or empty is left out. */
export type Params = Readonly<Record<string, string | number | null | undefined>>;

const ARRIVAL_BY_NAVIGATION_TYPE: Record<string, Arrival> = { reload: "reload", back_forward: "history" };

/** The address and the note of the history's entry that is open. */
let openEntry = "";

function describeEntry(): string {
  return `${location.href} ${history.state}`;
}

function rewriteEntry(note: string | null, address?: string): void {
  history.replaceState(note, "", address);
  openEntry = describeEntry();
}

/** Reads the route from the address bar, and records its history entry as the open one. */
function arrive(arrival: Arrival): Route {
  // Chromium keeps an entry's state when a link leads to the address that is open, so the note is wiped here.
  if (arrival === "link" && history.state !== null) history.replaceState(null, "");
  openEntry = describeEntry();
  const [path, ...query] = location.hash.slice(1).split("?");
  const params = new URLSearchParams(query.join("?"));
  return { path: path.toLowerCase().split("/").filter(Boolean), params, arrival, note: history.state };
}

const [pageLoad] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const currentRoute = signal(arrive(ARRIVAL_BY_NAVIGATION_TYPE[pageLoad?.type] ?? "link"));

// Unlike "hashchange", this also comes when a link leads to the address that is already open.
addEventListener("popstate", () => {
  // Back and Forward always lead to another entry. One without a note may as well have been reached by a link.
  const isFromHistory = history.state !== null && describeEntry() !== openEntry;
  currentRoute.value = arrive(isFromHistory ? "history" : "link");
});

/** The route that is open. */
export const route: ReadonlySignal<Route> = currentRoute;

/** A link within the app. Empty parameters are left out. */
export function href(path: string, params: Params = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => ((value ?? "") === "" ? [] : [[name, `${value}`]]));
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** The absolute URL of a link within the app, for sharing. */
export function fullLink(path: string, params?: Params): string {
  return new URL(href(path, params), location.href).href;
}

export function navigate(path: string, params?: Params): void {
  go(href(path, params), "pushState");
}

/** Navigates in place of the current address, so that Back does not return to it. */
export function redirect(path: string, params?: Params): void {
  go(href(path, params), "replaceState");
}

function go(address: string, how: "pushState" | "replaceState"): void {
  history[how](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Leaves a note at a route's entry in the history, unless the user has moved on. */
export function leaveNote(at: Route, note: string | null): void {
  if (at === currentRoute.peek()) rewriteEntry(note);
}

/** Rewrites the parameters in the address bar without opening anything. It does nothing if `at` is no longer open. */
export function amendAddress(at: Route, params: Params): void {
  if (at === currentRoute.peek()) rewriteEntry(history.state, href(at.path.join("/"), params));
}
