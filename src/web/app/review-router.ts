import { type Signal, signal } from "@preact/signals";
import type { Deal } from "../../attempt/attempt.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { type Address, dealUrl } from "../base/address.ts";
import type { Note } from "../base/notices.ts";
import type { Session, SessionParts } from "../game/session.ts";
import { type Opening, type Subject, subjectAt, subjectInPlay, writeSubject } from "../game/subject.ts";
import type { ReviewNavigation } from "../stage/game-page.ts";
import type { AddressBar } from "./address-bar.ts";

export interface ReviewRouterParts extends SessionParts {
  readonly session: Session;
  readonly bar: AddressBar;
  /** While this is set, a review has the table. */
  readonly reviewing: Signal<Subject | undefined>;
  /** Shows whatever the address now asks for. */
  route(): void;
}

/** Ties a review to the address and the browser's history, in which it and each of its parts is one step. */
export class ReviewRouter implements ReviewNavigation {
  readonly openParts = signal<readonly string[]>([]);
  private reviewId: number | undefined;
  /** What the coach had to say when the review took the table. */
  private interrupted: Note | undefined;
  private isGoingBack = false;

  constructor(private readonly parts: ReviewRouterParts) {}

  /** Over the table, which Close returns to. */
  open(replayed: Replayed, opening?: Opening): void {
    const { bar, reviewing, notices } = this.parts;
    if (reviewing.peek()) return;
    this.interrupted = notices.standing.peek();
    bar.push({ attempt: replayed.attempt.id, isOverTable: true }, location.href);
    this.show({ ...subjectInPlay(replayed), ...opening }, replayed);
  }

  /** Looks up the review that an address asks for, and gives the function that shows it. */
  async resolve(address: Address, deal: Deal | undefined, own: Replayed | undefined): Promise<() => void> {
    const subject = await subjectAt(address, this.parts.store, deal, own);
    return () => this.show(subject, own);
  }

  /** After Back or Forward. Gives whether that was only a step between the parts of the open review. */
  followStep(): boolean {
    const { review, parts = [] } = this.parts.bar.entry;
    const isWithin = this.parts.reviewing.peek() !== undefined && review === this.reviewId;
    this.isGoingBack = false;
    if (isWithin) this.openParts.value = parts;
    return isWithin;
  }

  /** For when the table is about to come back. */
  giveBackNote(): void {
    const { notices, reviewing } = this.parts;
    if (reviewing.peek()) notices.clear();
    if (this.interrupted && !this.interrupted.busy) notices.amend(this.interrupted);
    this.interrupted = undefined;
  }

  showInAddress(subject: Subject): void {
    const { bar, reviewing } = this.parts;
    if (reviewing.peek() && bar.entry.review === this.reviewId)
      bar.replace(bar.entry, dealUrl(subject.deal, writeSubject(subject)));
  }

  enterPart(name: string): void {
    const { bar } = this.parts;
    const parts = [...this.openParts.peek(), name];
    bar.flush();
    bar.push({ ...bar.entry, parts }, location.href);
    this.openParts.value = parts;
  }

  leavePart(name: string): void {
    const parts = this.openParts.peek();
    this.goBack(parts.length - parts.lastIndexOf(name));
  }

  /** Back to the table that it was opened from; else to the game reviewed if it is the player's, or to their own. */
  close(): void {
    const { bar, route } = this.parts;
    const { attempt, isOverTable } = bar.entry;
    if (isOverTable) {
      this.goBack(this.openParts.peek().length + 1);
    } else {
      bar.push({ attempt }, location.pathname);
      route();
    }
  }

  /** Once at a time, or a double click would leave the site. */
  private goBack(steps: number): void {
    this.parts.bar.flush();
    if (!this.isGoingBack) history.go(-steps);
    this.isGoingBack = true;
  }

  /** A record from a link is not stored, so it counts in nobody's statistics. */
  private show(subject: Subject, own: Replayed | undefined): void {
    const { bar, reviewing, session, notices, clock } = this.parts;
    const { review = clock.now(), parts = [] } = bar.entry;
    if (own) void session.noteReview(own);
    notices.clear();
    this.reviewId = review;
    this.openParts.value = parts;
    bar.replace({ ...bar.entry, review, attempt: own?.attempt.id }, location.href);
    reviewing.value = subject;
    this.showInAddress(subject);
  }
}
