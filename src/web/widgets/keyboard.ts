import { useLayoutEffect, useRef } from "preact/hooks";

function isBusyElsewhere({ target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches("input, textarea, select");
  return isTyping || document.querySelector("dialog[open]") !== null;
}

/** Whether a key is meant for the game, rather than for a field, a dialog or the browser. */
export function isPageKey(event: KeyboardEvent): boolean {
  return !event.defaultPrevented && !event.altKey && !isBusyElsewhere(event);
}

/** Someone who has scrolled down to the rules means Space for the page, and not for cards out of sight. */
export const isTableInView = () => scrollY < innerHeight / 2;

/** Space on a button or a link belongs to it. */
export function isLooseSpace(event: KeyboardEvent): boolean {
  const isOnControl = event.target instanceof Element && event.target.matches("button, a");
  return event.key === " " && !isBusyElsewhere(event) && isTableInView() && !isOnControl;
}

/** Hears keys wherever the focus is, so that they work straight after loading. */
export function useKeydown(handler: (event: KeyboardEvent) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => latest.current(event);
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, []);
}

/** A button pressed with the mouse keeps no focus, so Space still goes to the game afterwards. */
export function leaveFocusToGame(event: MouseEvent): void {
  event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && !focused.matches(".stop")) focused.blur();
}

/** Moves the keyboard's focus to the pile that it was last on. */
export function focusTable(): void {
  document.querySelector<HTMLElement>(".stop[tabindex='0']")?.focus({ preventScroll: true });
}

/** When the control that the keyboard was on goes away, the focus returns to the table rather than the page's top. */
export function rescueFocus(app: HTMLElement): void {
  let lastFocused: Element | undefined;
  app.addEventListener("focusin", ({ target }) => {
    lastFocused = target instanceof Element && target.matches(":focus-visible") ? target : undefined;
  });
  new MutationObserver(() => {
    if (lastFocused?.isConnected === false && document.activeElement === document.body) focusTable();
  }).observe(app, { childList: true, subtree: true });
}
