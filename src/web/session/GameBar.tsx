/**
 * The top bar that all the games' pages share. It pauses the game when the menu opens, and loads the menu's code only
 * then. `rulesOnScreen` gives the parameters of the address that started the game, such as `daily` for a daily
 * challenge.
 */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ReviewButton } from "../review/ReviewButton.tsx";
import { href, route } from "../router.ts";
import { changeSettings, settings } from "../storage/items/settings.ts";
import { IconButton } from "../ui/Icon.tsx";
import { TopBar } from "../ui/Page.tsx";
import { useLazy } from "../ui/useLoaded.ts";
import type { MenuProps } from "./menu-props.ts";
import { rulesOnScreen } from "./on-screen.ts";
import "./session.css";

/** Where the bar's back arrow leads. Undefined means home, which is right unless another page opened the game. */
function backLink(): { href: string; label: string } | undefined {
  const page = route.value.params.get("back");
  if (page) return { href: href(page), label: "Back" };
  return rulesOnScreen().from === "editor" ? { href: href("editor"), label: "Back to the editor" } : undefined;
}

/** The bar above every game: home, the title, the game's own buttons, mute, and the menu. */
export function GameBar({ children, ...menu }: MenuProps & { children?: ComponentChildren }): JSX.Element {
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  const menuModule = useLazy(menuIsOpen, () => import("./GameMenu.tsx"));
  const { muted } = settings.value;
  const { mode, isFinished } = menu.session;
  // The review points out a game's mistakes. The bar offers it only to someone who is watching. Whoever has just played
  // a game to its end finds that button beside the result.
  const isWatched = mode.value === "replay" || (mode.value !== "play" && isFinished.value);
  return (
    <TopBar title={menu.session.game.title + (rulesOnScreen().daily ? " daily" : "")} back={backLink()}>
      {isWatched && <ReviewButton class="bar-review" />}
      {children}
      <IconButton
        icon={muted ? "muted" : "sound"}
        label={muted ? "Unmute" : "Mute"}
        onClick={() => changeSettings({ muted: !muted })}
      />
      <IconButton
        icon="menu"
        label="Menu"
        onClick={() => {
          menu.session.pause();
          setMenuIsOpen(true);
        }}
      />
      {menuModule && <menuModule.GameMenu {...menu} onClose={() => setMenuIsOpen(false)} />}
    </TopBar>
  );
}
