/** The app's modal dialog. It also counts the open ones, so that the games can ignore keys and gamepads meanwhile. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon.tsx";
import { Notices } from "./notices.tsx";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

let dialogsOpen = 0;

export function isDialogOpen(): boolean {
  return dialogsOpen > 0;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialogsOpen++;
    return () => {
      dialogsOpen--;
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} closedby="any" onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </header>
      <Notices />
      <div class="prose">{children}</div>
    </dialog>
  );
}
