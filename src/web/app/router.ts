import { computed, signal } from "@preact/signals";
import { isBegun } from "../../attempt/history.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { isDealNumber } from "../../cards/shuffle.ts";
import { OpenhandError } from "../../error.ts";
import { GAMES } from "../../games/registry.ts";
import { type Address, dealUrl, parseAddress } from "../base/address.ts";
import { Unreachable } from "../base/fetching.ts";
import type { Note } from "../base/notices.ts";
import type { Dealer, Wanted } from "../game/dealer.ts";
import { type Found, isResumable, type Lobby } from "../game/lobby.ts";
import type { Session, SessionParts } from "../game/session.ts";
import type { Subject } from "../game/subject.ts";
import type { Navigation } from "../stage/game-page.ts";
import type { Dialogs } from "../widgets/page.ts";
import { AddressBar, type Entry } from "./address-bar.ts";
import type * as Deferred from "./deferred.ts";
import type { Loader } from "./loader.ts";

interface RouterParts extends SessionParts {
  readonly session: Session;
  readonly lobby: Lobby;
  readonly dealer: Dealer;
  readonly dialogs: Dialogs;
  readonly deferred: Loader<typeof Deferred>;
}

/** How long the felt may stay empty while storage or the network is waited for. */
const PATIENCE_MS = 3000;

const SLOW = { text: "Your game is slow to load. You can play this deal meanwhile." };

/** Shows what the address asks for, and keeps the address in step with what is shown. */
export class Router implements Navigation {
  /** While this is set, a review has the table. */
  readonly reviewing = signal<Subject | undefined>(undefined);
  readonly reviewParts = signal<readonly string[]>([]);
  private reviewId: number | undefined;
  /** What the coach had to say when a review took the table. */
  private interrupted: Note | undefined;
  private readonly bar: AddressBar;
  /** A deal that is on the table only until the one asked for arrives. It stays out of the address unless it is played. */
  private standInId: string | undefined;
  private lastRoute = 0;
  private isTravelling = false;

  constructor(private readonly parts: RouterParts) {
    this.bar = new AddressBar(history, parts.clock);
  }

  async start(): Promise<void> {
    const { seated } = this.parts.session;
    computed(() => `${seated.value?.attempt.id} ${seated.value?.isKept}`).subscribe(() =>
      this.showTableInAddress(),
    );
    addEventListener("pagehide", () => this.bar.flush());
    addEventListener("popstate", () => {
      this.bar.forget();
      const { review, parts = [] } = this.bar.entry;
      this.isTravelling = false;
      if (this.reviewing.peek() && review === this.reviewId) this.reviewParts.value = parts;
      else void this.route();
    });
    await this.route();
  }

  openReview(replayed: Replayed, opening?: Pick<Subject, "at" | "showsWhy">): void {
    void this.parts.deferred.demand().then(({ subjectInPlay }) => {
      if (this.reviewing.peek()) return;
      this.interrupted = this.parts.notices.standing.peek();
      this.bar.push({ attempt: replayed.attempt.id, isOverTable: true }, location.href);
      this.review({ ...subjectInPlay(replayed), ...opening }, replayed);
    });
  }

  showInAddress(subject: Subject): void {
    const fragment = this.parts.deferred.loaded.peek()?.writeSubject(subject);
    if (this.reviewing.peek() && this.bar.entry.review === this.reviewId)
      this.bar.replace(this.bar.entry, dealUrl(subject.deal, fragment));
  }

  enterPart(name: string): void {
    const parts = [...this.reviewParts.peek(), name];
    this.bar.flush();
    this.bar.push({ ...this.bar.entry, parts }, location.href);
    this.reviewParts.value = parts;
  }

  leavePart(name: string): void {
    const parts = this.reviewParts.peek();
    this.goBack(parts.length - parts.lastIndexOf(name));
  }

  /** Back to the table that it was opened from; else to the game reviewed if it is the player's, or to their own. */
  closeReview(): void {
    const { attempt, isOverTable } = this.bar.entry;
    if (isOverTable) {
      this.goBack(this.reviewParts.peek().length + 1);
    } else {
      this.bar.push({ attempt }, location.pathname);
      void this.route();
    }
  }

  /** Once at a time, or a double click would leave the site. */
  private goBack(steps: number): void {
    this.bar.flush();
    if (!this.isTravelling) history.go(-steps);
    this.isTravelling = true;
  }

  /** A bad address is explained over the game that was under way, and a failed request over a deal that needs none. */
  private async route(
    url: Pick<URL, "search" | "hash"> = new URL(location.href),
    entry = this.bar.entry,
  ): Promise<void> {
    const { lobby, dialogs, clock } = this.parts;
    const route = ++this.lastRoute;
    const stopWaiting = clock.after(PATIENCE_MS, () => this.parts.session.current ?? this.standIn(url, SLOW));
    try {
      const show = await this.resolve(parseAddress(url), entry);
      if (route === this.lastRoute) show();
    } catch (error) {
      if (error instanceof Unreachable) {
        const run = () => {
          this.standInId = undefined;
          void this.route(url, entry);
        };
        return this.standIn(url, { text: error.message, actions: [{ label: "Try again", run }] });
      }
      if (!(error instanceof OpenhandError)) throw error;
      const found = await lobby.usual().catch(() => lobby.standIn());
      if (route !== this.lastRoute) return;
      this.toTable(found, () => lobby.takeUp(found));
      dialogs.show({ name: "bad-address", text: error.message });
    } finally {
      stopWaiting();
    }
  }

  /** Looks up what an address means, and gives the function that shows it. */
  private async resolve(address: Address, entry: Entry): Promise<() => void> {
    const { lobby, deferred, store, dealer } = this.parts;
    const named = await lobby.named(address.attempt ?? entry.attempt);
    if (address.isReview) {
      const { subjectAt } = await deferred.demand();
      const wanted = named?.attempt ?? (await this.wantedBy(address));
      const subject = await subjectAt(address, store, wanted && { ...wanted, game: dealer.game }, named);
      return () => this.review(subject, named);
    }
    if (named) {
      return () =>
        this.toTable({ replayed: named }, () => {
          if (named.attempt.id !== this.parts.session.current?.attempt.id) lobby.takeUp({ replayed: named });
          if (!isBegun(named.history)) lobby.offerWayBack();
        });
    }
    const wanted = await this.wantedBy(address);
    const [found, left] = await Promise.all(
      wanted ? [lobby.find(wanted), lobby.last()] : [lobby.usual(), undefined],
    );
    return () => this.toTable(found, () => (wanted ? lobby.leaveFor(found, left) : lobby.takeUp(found)));
  }

  private async wantedBy({ start, daily, round }: Address): Promise<Wanted | undefined> {
    const { dealer, deferred, store } = this.parts;
    if (round !== undefined && GAMES[dealer.game].hasPar)
      return (await deferred.demand()).findHole(store, dealer.game, round);
    if (daily !== undefined) return dealer.ofDay(daily);
    return start === undefined ? undefined : { start, origin: { kind: "link" } };
  }

  /** A record from a link is not stored, so it counts in nobody's statistics. */
  private review(subject: Subject, own: Replayed | undefined): void {
    if (own) void this.parts.session.noteReview(own);
    this.parts.notices.clear();
    const { review = this.parts.clock.now(), parts = [] } = this.bar.entry;
    this.reviewId = review;
    this.reviewParts.value = parts;
    this.bar.replace({ ...this.bar.entry, review, attempt: own?.attempt.id }, location.href);
    this.reviewing.value = subject;
    this.showInAddress(subject);
  }

  /** If the player has begun the stand-in, it keeps the table, and what was found is only offered. */
  private toTable({ replayed }: Found, seat: () => void): void {
    const { session, lobby, notices } = this.parts;
    const { current } = session;
    const isTaken =
      this.standInId !== undefined && (current?.attempt.id !== this.standInId || isBegun(current.history));
    this.standInId = undefined;
    if (this.reviewing.peek()) notices.clear();
    // Seating another game clears it again.
    if (this.interrupted && !this.interrupted.busy) notices.amend(this.interrupted);
    this.interrupted = undefined;
    if (!isTaken) seat();
    else if (isResumable(replayed)) lobby.offerWayBack(replayed);
    this.reviewing.value = undefined;
    this.showTableInAddress();
  }

  private standIn({ search }: Pick<URL, "search">, note: Note): void {
    const { session, lobby, notices } = this.parts;
    if (!session.current && !this.reviewing.peek()) {
      const number = Number(new URLSearchParams(search).get("deal"));
      const found = lobby.standIn(isDealNumber(number) ? number : undefined);
      this.standInId = found.replayed.attempt.id;
      lobby.takeUp(found);
    }
    notices.stand(note);
  }

  private showTableInAddress(): void {
    const seated = this.parts.session.seated.peek();
    if (!seated || this.reviewing.peek() || (seated.attempt.id === this.standInId && !seated.isKept)) return;
    this.bar.replace({ attempt: seated.attempt.id }, dealUrl(seated.attempt));
  }
}
