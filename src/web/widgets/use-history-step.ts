import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface HistoryStep<T> {
  readonly shown: T | undefined;
  enter(what: T): void;
  leave(): void;
  /** The browser goes back in its own time, so what changes the address must wait until it has. */
  leaveAnd(then: () => void): void;
}

/** Something that takes over the screen as one step in the browser's history, so that Back leaves it and not the page. */
export function useHistoryStep<T>(): HistoryStep<T> {
  const [shown, show] = useState<T>();
  const isInside = useRef(false);
  useLayoutEffect(() => {
    const left = () => {
      isInside.current = false;
      show(undefined);
    };
    addEventListener("popstate", left);
    return () => removeEventListener("popstate", left);
  }, []);
  function leave(): void {
    // Once, or a double click would leave the page.
    if (isInside.current) history.back();
    isInside.current = false;
  }
  return {
    shown,
    enter(what) {
      if (!isInside.current) history.pushState(null, "");
      isInside.current = true;
      show(what);
    },
    leave,
    leaveAnd(then) {
      if (isInside.current) addEventListener("popstate", then, { once: true });
      leave();
    },
  };
}
