import { isPageKey, useKeydown } from "../widgets/keyboard.ts";

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["Home", -Infinity],
  ["End", Infinity],
]);

export function useArrowKeys(step: (by: number) => void): void {
  useKeydown((event) => {
    const by = isPageKey(event) ? STEPS.get(event.key) : undefined;
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  });
}
