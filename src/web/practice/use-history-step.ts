import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Something that takes over the screen as one step in the browser's history, so that Back leaves it and not the page. */
export function useHistoryStep<T>(): { shown: T | undefined; enter(what: T): void; leave(): void } {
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
  return {
    shown,
    enter(what) {
      if (!isInside.current) history.pushState(null, "");
      isInside.current = true;
      show(what);
    },
    leave() {
      // Once, or a double click would leave the page.
      if (isInside.current) history.back();
      isInside.current = false;
    },
  };
}
