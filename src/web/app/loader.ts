import { signal } from "@preact/signals";
import type { Clock } from "../base/clock.ts";
import { Unreachable } from "../base/fetching.ts";
import type { Notices } from "../base/notices.ts";

const RETRY_MS = 5000;

/** Fetches a part of the page that comes later, and keeps trying until it has. It says so once if that fails. */
export class Loader<T> {
  readonly loaded = signal<T | undefined>(undefined);
  /** Settles only when the part is there. */
  private readonly arrival: Promise<T>;
  private arrive: (part: T) => void = () => {};
  private isFetching = false;
  private callOffRetry: (() => void) | undefined;
  private mayComplain = true;

  constructor(
    private readonly fetch: () => Promise<T>,
    private readonly notices: Notices,
    private readonly clock: Clock,
    private readonly reload: () => void,
  ) {
    this.arrival = new Promise((resolve) => {
      this.arrive = resolve;
    });
  }

  /** For when the player is waiting on it: it is tried at once, and they are told again if that fails. */
  demand(): Promise<T> {
    this.mayComplain = true;
    void this.start();
    return this.arrival;
  }

  async start(): Promise<void> {
    if (this.isFetching || this.loaded.peek()) return;
    this.isFetching = true;
    this.callOffRetry?.();
    try {
      const part = await this.fetch();
      this.loaded.value = part;
      this.arrive(part);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      const text = `${error.message} They will be tried again.`;
      if (this.mayComplain) this.notices.pass(text, [{ label: "Reload", run: this.reload }]);
      this.mayComplain = false;
      this.callOffRetry = this.clock.after(RETRY_MS, () => void this.start());
    } finally {
      this.isFetching = false;
    }
  }
}
