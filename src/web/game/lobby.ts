import { HOLES, type Origin } from "../../attempt/attempt.ts";
import { atMostSafe } from "../../attempt/autoplay.ts";
import { automaticActions, hasEnded, historyOf, isBegun } from "../../attempt/history.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import type { Position, Variant } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import { Unreachable } from "../base/fetching.ts";
import { dealLabel, formatLongDate, today } from "../base/format.ts";
import type { Dealer, NumberedDeal, Wanted } from "./dealer.ts";
import type { Session, SessionParts } from "./session.ts";

export interface LobbyParts extends SessionParts {
  readonly session: Session;
  readonly dealer: Dealer;
  review(replayed: Replayed): void;
}

/** An attempt that has been looked for, and how it is to be put on the table. */
export interface Found {
  readonly replayed: Replayed;
  /** Not stored until it is played: a link that was only opened must not displace the game under way. */
  readonly isGlance?: boolean;
  /** An attempt that has already won this daily deal. */
  readonly won?: Replayed | undefined;
}

/** Whether the player is in the middle of something: a game, a board of their own, or a round between two holes. */
export function isResumable({ attempt: { start, origin }, history }: Replayed): boolean {
  if (hasEnded(history)) return origin.kind === "round" && origin.hole < HOLES;
  return isBegun(history) || typeof start === "string" || (origin.kind === "round" && origin.hole > 1);
}

/** An attempt counts as a day's deal, or a round's hole, only if it was begun as that. */
function serves(origin: Origin, wanted: Origin): boolean {
  if (wanted.kind === "daily") return origin.kind === "daily" && origin.date === wanted.date;
  return wanted.kind !== "round" || (origin.kind === "round" && origin.round === wanted.round);
}

/** Decides which attempt goes on the table. Changing deals asks no question; a note offers the way back instead. */
export class Lobby {
  /** The game that the player walked away from, until another has been played and left. */
  private leftBehind: Replayed | undefined;

  constructor(private readonly parts: LobbyParts) {}

  newDeal(): void {
    const { dealer } = this.parts;
    if (dealer.mustSearch) void this.searchForDeal();
    else this.leaveFor({ replayed: this.dealt(dealer.next()) });
  }

  restart(): void {
    const { current } = this.parts.session;
    if (current) this.leaveFor({ replayed: this.fresh(current.attempt, current.history.line.start) });
  }

  async choose(wanted: Wanted): Promise<void> {
    this.leaveFor({ ...(await this.find(wanted)), isGlance: false });
  }

  /** The attempt under way at a start, or else a fresh one. */
  async find(wanted: Wanted): Promise<Found> {
    const { store } = this.parts;
    const position = await store.startPosition(wanted.game, wanted.start);
    const earlier = (await store.at(wanted.game, wanted.start)).filter(({ attempt }) =>
      serves(attempt.origin, wanted.origin),
    );
    const underWay = earlier.find(({ history }) => !hasEnded(history));
    return {
      replayed: underWay ?? this.fresh(wanted, position),
      isGlance:
        !underWay &&
        !["round", "grade", "winnable"].includes(wanted.origin.kind) &&
        typeof wanted.start === "number",
      won:
        wanted.origin.kind === "daily"
          ? earlier.find(({ history }) => history.finish?.score === 0)
          : undefined,
    };
  }

  /** One of this game's attempts, if this browser has it. */
  async named(id: string | undefined): Promise<Replayed | undefined> {
    const { session, store, dealer } = this.parts;
    if (id === undefined) return undefined;
    const named = session.current?.attempt.id === id ? session.current : await store.load(id);
    return named && dealer.variants.includes(named.attempt.game) ? named : undefined;
  }

  /** The attempt that was last on the table, in this tab or before it opened. */
  async last(): Promise<Replayed | undefined> {
    const { session, store, dealer } = this.parts;
    return session.seated.peek()?.isKept ? session.current : store.latest(...dealer.variants);
  }

  /** The game under way, or a new deal. If `game` is given, no other variant will do. */
  async usual(game?: Variant): Promise<Found> {
    const last = await (game ? this.parts.store.latest(game) : this.last());
    const origin = last?.attempt.origin;
    const isOldDaily = origin?.kind === "daily" && origin.date !== today(this.parts.clock.now());
    const goesOn = last && (isResumable(last) || !(hasEnded(last.history) || isOldDaily));
    if (goesOn) return { replayed: last };
    await this.findUsualGrade();
    return { replayed: this.dealt(await this.parts.dealer.findNext()) };
  }

  /** Whoever won before they met a Gentle deal has no need of them. Anyone else stays there until they choose. */
  async findUsualGrade(): Promise<void> {
    const { store, dealer } = this.parts;
    const isGentle = ({ attempt: { origin } }: Replayed) =>
      origin.kind === "grade" && origin.grade === "gentle";
    const first =
      dealer.hasGentle &&
      (await store.first(dealer.id, (each) => isGentle(each) || each.history.finish?.score === 0));
    dealer.usualGrade = first && !isGentle(first) ? "easy" : "gentle";
  }

  /** A deal that needs neither storage nor the network, for when those fail or are slow. */
  standIn(deal?: number): Found {
    const { dealer } = this.parts;
    const game = dealer.linkedGame ?? dealer.id;
    const wanted: NumberedDeal = deal ? { game, start: deal, origin: { kind: "link" } } : dealer.next();
    return { replayed: this.dealt(wanted), isGlance: true };
  }

  /** Puts an attempt on the table in place of `left`. */
  leaveFor(found: Found, left = this.parts.session.current): void {
    const { origin } = found.replayed.attempt;
    if (left && origin.kind === "round" && serves(left.attempt.origin, origin) && hasEnded(left.history)) {
      // Going on with a round leaves nothing behind.
      this.leftBehind = undefined;
    } else if (left && (isResumable(left) || isBegun(left.history))) {
      this.leftBehind = isResumable(left) ? left : undefined;
    }
    this.takeUp(found);
    this.offerWayBack();
  }

  takeUp({ replayed, isGlance, won }: Found): void {
    const { session, notices, clock } = this.parts;
    const { origin } = replayed.attempt;
    session.seat(replayed, !isGlance);
    notices.announce(`${dealLabel(replayed.attempt)}.`);
    if (won) {
      const actions = [{ label: "See the result", run: () => this.leaveFor({ replayed: won }) }];
      notices.stand({ text: "You have already won this day’s deal.", actions });
    } else if (origin.kind === "daily" && origin.date > today(clock.now())) {
      notices.stand({ text: `You are early: this is the deal for ${formatLongDate(origin.date)}.` });
    }
  }

  offerWayBack(left = this.leftBehind): void {
    const { session, store, notices, review } = this.parts;
    if (!left || left.attempt.id === session.current?.attempt.id || notices.note) return;
    const withLatest = (use: (latest: Replayed) => void) => () =>
      void store.load(left.attempt.id).then((latest) => use(latest ?? left));
    notices.pass(
      store.database.trouble.value ? "Your last game could not be saved." : "Your last game is kept.",
      [
        { label: "Go back", run: withLatest((replayed) => this.leaveFor({ replayed })) },
        ...(isBegun(left.history) ? [{ label: "Review", run: withLatest(review) }] : []),
      ],
    );
  }

  /** The table stays in play meanwhile. If it has gone to another deal by the end, that one stays. */
  private async searchForDeal(): Promise<void> {
    const { dealer, session, notices } = this.parts;
    const asked = session.seated.peek()?.play;
    notices.stand({ text: "Finding a deal that can be won…", busy: true });
    try {
      const deal = await dealer.findNext();
      if (session.seated.peek()?.play === asked) this.leaveFor({ replayed: this.dealt(deal) });
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      notices.stand({
        text: `No deal was found. ${error.message}`,
        actions: [{ label: "Try again", run: () => this.newDeal() }],
      });
    }
  }

  private dealt(deal: NumberedDeal): Replayed {
    return this.fresh(deal, dealPosition(deal.game, deal.start));
  }

  private fresh({ game, start, origin }: Wanted, position: Position): Replayed {
    const { dealer, settings, clock } = this.parts;
    const opening = automaticActions({ start: position, steps: [] }, atMostSafe(settings.value.autoPlay));
    const log = opening.map((action) => ({ ...action, clock: 0 }));
    const now = clock.now();
    const times = { createdAt: now, begunAt: now, settledAt: now, seenAt: now };
    return {
      attempt: { id: dealer.newId(), game, start, origin, ...times, log },
      history: historyOf(position, log),
    };
  }
}
