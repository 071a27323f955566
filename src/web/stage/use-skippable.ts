import { useLayoutEffect } from "preact/hooks";
import { finishAnimations } from "../table/glider.ts";

/** Any tap or key skips the celebration. */
export function useSkippable(isEnded: boolean): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const input of isEnded ? ["pointerdown", "keydown"] : [])
      addEventListener(input, finishAnimations, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isEnded]);
}
