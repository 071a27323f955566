import { computed, type Signal } from "@preact/signals";
import { isBegun } from "../../attempt/history.ts";
import { isDealNumber } from "../../cards/shuffle.ts";
import { OpenhandError } from "../../error.ts";
import type { Variant } from "../../games/position.ts";
import { GAMES, gameFor } from "../../games/registry.ts";
import { type Address, dealUrl, parseAddress, siteUrl } from "../base/address.ts";
import { Unreachable } from "../base/fetching.ts";
import type { Note } from "../base/notices.ts";
import type { Dealer, Wanted } from "../game/dealer.ts";
import { type Found, isResumable, type Lobby } from "../game/lobby.ts";
import type { Session, SessionParts } from "../game/session.ts";
import type { Subject } from "../game/subject.ts";
import type { Dialogs } from "../widgets/page.ts";
import type { AddressBar, Entry } from "./address-bar.ts";
import type { Deferred } from "./deferred.ts";
import type { Loader } from "./loader.ts";

interface RouterParts extends SessionParts {
  readonly session: Session;
  readonly lobby: Lobby;
  readonly dealer: Dealer;
  readonly dialogs: Dialogs;
  readonly deferred: Loader<Deferred>;
  readonly bar: AddressBar;
  /** While this is set, a review has the table. */
  readonly reviewing: Signal<Subject | undefined>;
}

/** How long the felt may stay empty while storage or the network is waited for. */
const PATIENCE_MS = 3000;

const SLOW = { text: "Your game is slow to load. You can play this deal meanwhile." };

/** Shows what the address asks for, and keeps the address in step with what is shown. */
export class Router {
  /** A deal that is on the table only until the one asked for arrives. It stays out of the address unless it is played. */
  private standInId: string | undefined;
  private lastRoute = 0;

  constructor(private readonly parts: RouterParts) {}

  async start(): Promise<void> {
    const { seated } = this.parts.session;
    computed(() => `${seated.value?.attempt.id} ${seated.value?.isKept}`).subscribe(() =>
      this.showTableInAddress(),
    );
    addEventListener("pagehide", () => this.parts.bar.flush());
    addEventListener("popstate", () => {
      this.parts.bar.forget();
      if (!this.parts.deferred.loaded.peek()?.reviews.followStep()) void this.route();
    });
    await this.route();
  }

  /** A bad address is explained over the game that was under way, and a failed request over a deal that needs none. */
  async route(
    url: Pick<URL, "search" | "hash"> = new URL(location.href),
    entry = this.parts.bar.entry,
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
    const { lobby, deferred, dealer } = this.parts;
    const linked = await this.linkedBy(address);
    if (linked && !dealer.variants.includes(linked))
      return () => location.replace(siteUrl(`${gameFor(linked).id}/${location.search}${location.hash}`));
    dealer.linkedGame = linked;
    const named = await lobby.named(address.attempt ?? entry.attempt);
    if (address.isReview) {
      const { reviews } = await deferred.demand();
      const wanted = named?.attempt ?? (await this.wantedBy(address));
      return reviews.resolve(address, wanted, named);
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
      wanted ? [lobby.find(wanted), lobby.last()] : [lobby.usual(dealer.linkedGame), undefined],
    );
    return () => this.toTable(found, () => (wanted ? lobby.leaveFor(found, left) : lobby.takeUp(found)));
  }

  /** The site's own links are in the standard spelling. Reading any other, or refusing it, can wait for the rest of the page. */
  private async linkedBy({ options }: Address): Promise<Variant | undefined> {
    const { dealer, deferred } = this.parts;
    if (options.length === 0) return undefined;
    const spelt = `${dealer.id}:${options.map((option) => option.join("="))}`;
    const known = dealer.variants.find((variant) => variant === spelt);
    return known ?? (await deferred.demand()).withOptions(GAMES[dealer.id], options).variant;
  }

  private async wantedBy({ start, daily, round, grade }: Address): Promise<Wanted | undefined> {
    const { dealer, deferred, store } = this.parts;
    // A link means the same game for everyone, whatever rules they have chosen.
    const game = dealer.linkedGame ?? dealer.id;
    if (round !== undefined && GAMES[dealer.id].hasPar)
      return (await deferred.demand()).findHole(store, game, round);
    if (daily !== undefined) return dealer.ofDay(daily);
    if (start !== undefined) return { game, start, origin: { kind: "link" } };
    if (!grade) return undefined;
    dealer.linkedGrade = grade;
    dealer.linkedGame = game;
    return dealer.findNext();
  }

  /** If the player has begun the stand-in, it keeps the table, and what was found is only offered. */
  private toTable({ replayed }: Found, seat: () => void): void {
    const { session, lobby, deferred } = this.parts;
    const { current } = session;
    const isTaken =
      this.standInId !== undefined && (current?.attempt.id !== this.standInId || isBegun(current.history));
    this.standInId = undefined;
    deferred.loaded.peek()?.reviews.giveBackNote();
    if (!isTaken) seat();
    else if (isResumable(replayed)) lobby.offerWayBack(replayed);
    this.parts.reviewing.value = undefined;
    this.showTableInAddress();
  }

  private standIn({ search }: Pick<URL, "search">, note: Note): void {
    const { session, lobby, notices } = this.parts;
    if (!session.current && !this.parts.reviewing.peek()) {
      const number = Number(new URLSearchParams(search).get("deal"));
      const found = lobby.standIn(isDealNumber(number) ? number : undefined);
      this.standInId = found.replayed.attempt.id;
      lobby.takeUp(found);
    }
    notices.stand(note);
  }

  private showTableInAddress(): void {
    const seated = this.parts.session.seated.peek();
    if (!seated || this.parts.reviewing.peek() || (seated.attempt.id === this.standInId && !seated.isKept))
      return;
    this.parts.bar.replace({ attempt: seated.attempt.id }, dealUrl(seated.attempt));
  }
}
