import type { Clock } from "../base/clock.ts";

/** What a history entry holds beside its address. */
export interface Entry {
  /** Lets a reload find the attempt on the table, or the one under review. */
  readonly attempt?: string | undefined;
  /** A review that was opened from the table, which is one step back. */
  readonly isOverTable?: boolean;
  /** Shared by the entries of one review. */
  readonly review?: number;
  /** The parts of the review that were opened one from another, each with an entry of its own. */
  readonly parts?: readonly string[];
}

type Entries = Pick<History, "state" | "replaceState" | "pushState">;

/** WebKit throws at the hundredth change in ten seconds, and at the hundredth in thirty before Safari 18. */
const WINDOW_MS = 30_000;
const MOST_AT_ONCE = 40;
const LULL_MS = 1000;

/** Writes the page's address. In a rush of changes it writes only the latest, once a second. */
export class AddressBar {
  private recent: number[] = [];
  private waiting: { readonly entry: Entry; readonly url: string; readonly callOff: () => void } | undefined;

  constructor(
    private readonly entries: Entries,
    private readonly clock: Clock,
  ) {}

  get entry(): Entry {
    return this.waiting?.entry ?? Object(this.entries.state);
  }

  replace(entry: Entry, url: string): void {
    this.recent = this.recent.filter((time) => this.clock.uptime() - time < WINDOW_MS);
    const callOff = this.waiting?.callOff ?? this.clock.after(LULL_MS, () => this.flush());
    this.waiting = { entry, url, callOff };
    if (this.recent.length < MOST_AT_ONCE) this.flush();
  }

  push(entry: Entry, url: string): void {
    this.flush();
    this.write("pushState", entry, url);
  }

  flush(): void {
    const { waiting } = this;
    this.forget();
    if (waiting) this.write("replaceState", waiting.entry, waiting.url);
  }

  /** For when the player has gone to another entry, which a late write would spoil. */
  forget(): void {
    this.waiting?.callOff();
    this.waiting = undefined;
  }

  private write(how: "replaceState" | "pushState", entry: Entry, url: string): void {
    this.recent.push(this.clock.uptime());
    this.entries[how](entry, "", url);
  }
}
