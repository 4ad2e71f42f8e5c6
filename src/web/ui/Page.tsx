/** The frame that the app's pages share: the top bar, and a plain layout for pages of text. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasUnsavedChanges } from "../storage/writes.ts";
import { Icon } from "./Icon.tsx";

interface TopBarProps {
  readonly title: string;
  /** Where the back arrow leads, and what it is called. */
  readonly back?: { readonly href: string; readonly label: string };
  readonly children?: ComponentChildren;
}

/**
 * A page's top bar: a way back, the heading, a warning while anything is unsaved, and the page's buttons. It also names
 * the browser's tab.
 */
export function TopBar({ title, back = { href: "#/", label: "Home" }, children }: TopBarProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Ghostlight`;
  }, [title]);
  return (
    <header class="top-bar">
      <a class="button quiet square" href={back.href} aria-label={back.label} title={back.label}>
        <Icon name="back" />
      </a>
      <h1>{title}</h1>
      {hasUnsavedChanges.value && (
        <a class="not-saved" href="#/settings" title="This browser's storage is full or blocked">
          Not saved
        </a>
      )}
      {children}
    </header>
  );
}

/** A page of text that scrolls. */
export function Page({ children, ...bar }: TopBarProps): JSX.Element {
  return (
    <div class="page">
      <TopBar {...bar} />
      <main class="prose">{children}</main>
    </div>
  );
}
