import { useEffect, useState } from "preact/hooks";
import { Unreachable } from "../base/fetching.ts";
import { ignoreCancellation } from "../base/tasks.ts";

interface Loaded<T> {
  readonly value?: T | undefined;
  /** What to tell the player, if the job needed a part of the site that could not be fetched. */
  readonly failure?: string | undefined;
  retry(): void;
}

/** The result of an asynchronous job, once it is there. The job is aborted when `inputs` change. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): Loaded<T> {
  const [outcome, setOutcome] = useState<Omit<Loaded<T>, "retry">>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const job = new AbortController();
    load(job.signal).then(
      (value) => job.signal.aborted || setOutcome({ value }),
      (error: unknown) =>
        error instanceof Unreachable ? setOutcome({ failure: error.message }) : ignoreCancellation(error),
    );
    return () => job.abort();
  }, [...inputs, tries]);
  function retry(): void {
    setOutcome(({ value }) => ({ value }));
    setTries((count) => count + 1);
  }
  return { ...outcome, retry };
}
