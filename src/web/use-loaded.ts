import { useEffect, useState } from "preact/hooks";
import { ignoreCancellation } from "./cancelling.ts";

/** The result of an asynchronous job, once it is there. The job is aborted when `inputs` change. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useEffect(() => {
    const job = new AbortController();
    load(job.signal)
      .then((result) => job.signal.aborted || setLoaded(() => result))
      .catch(ignoreCancellation);
    return () => job.abort();
  }, inputs);
  return loaded;
}
