const SLICE_MS = 25;

/** Unlike a timer, a message is not held back for four milliseconds or throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** For a long loop to await on each turn: it lets other events in whenever a slice of time has gone. */
export function pacer(): () => Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < sliceEnd) return;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  };
}

/** For the `catch` of a job that newer work may cancel, which is no fault. */
export function ignoreCancellation(error: unknown): void {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
