import { useRef } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

/** For controls that move on to the next place, where the second half of a double tap would act on that too. */
export function useSlipGuard(): (control: string) => boolean {
  const last = useRef({ control: "", time: 0 });
  return (control) => {
    const [before, time] = [last.current, performance.now()];
    last.current = { control, time };
    return before.control === control && time - before.time < DOUBLE_TAP_MS;
  };
}
