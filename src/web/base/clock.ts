/** Time, as something that can be handed in, so that a test can own it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds on a count that setting the device's clock does not disturb. */
  uptime(): number;
  /** Gives a function that calls it off. */
  after(milliseconds: number, run: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  uptime: () => performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

export function sleep(clock: Clock, milliseconds: number): Promise<void> {
  return new Promise((resolve) => clock.after(milliseconds, resolve));
}

/** Settles as `job` does, or rejects with a TimeoutError if the time runs out first. */
export function within<T>(clock: Clock, milliseconds: number, job: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const callOff = clock.after(milliseconds, () => reject(new DOMException("No answer", "TimeoutError")));
    job.then(resolve, reject).finally(callOff);
  });
}
