import { useEffect, useState } from "preact/hooks";

/** The result of an asynchronous job, once it is there. The job is aborted when `inputs` change. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useEffect(() => {
    const job = new AbortController();
    void load(job.signal).then((result) => job.signal.aborted || setLoaded(() => result));
    return () => job.abort();
  }, inputs);
  return loaded;
}
