/** For "mousedown". A button that kept the focus after a click would take the space bar away from the game. */
export function keepFocusOffButtons(event: MouseEvent): void {
  const target = event.target as Element;
  if (!target.closest("button") || target.closest("dialog")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}
