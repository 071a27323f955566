// How one card's missing its turn leads to another's, between the best line and the closest that is left after a mistake.

import type { Card } from "../../../cards/card.ts";
import { pile } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { arrival, cardOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsMoved, coversOf, tableauOf } from "../layout.ts";
import { guestOf, isTwinChoice, type Play, type Plays, playsOf } from "./plays.ts";
import type { FirstTurn } from "./sweep.ts";

/** A card that does not go as it did in the best line. */
export interface KnockOn {
  readonly card: Card;
  /**
   * It was in the run that the mistake `passed` over, went on the card that it `spent`, or `follows` its cause in a run.
   * Or it is still `covered` by its cause when its turn comes, is `robbed` of its host for the sake of its cause,
   * or is `held` back to be a host itself.
   */
  readonly kind: "passed" | "spent" | "follows" | "covered" | "robbed" | "held";
  readonly cause?: KnockOn;
  /** How much the way here from the mistake asks of a reader. The unit is one more card to name. */
  readonly length: number;
}

const LENGTHS = { follows: 0.1, covered: 1, deeper: 0.6, robbed: 1.4, held: 3, spent: 0.5, spentTwin: 4 };
/** For a link that a reader could see a way round: the card can still go in time, at a cost elsewhere, or is covered anyway. */
const AVOIDABLE = 2;

export const pathTo = (last?: KnockOn): KnockOn[] => (last ? [...pathTo(last.cause), last] : []);

export class KnockOns {
  readonly best: Plays;
  readonly after: Plays;
  private readonly covers: ReadonlyMap<Card, readonly Card[]>;

  /** `after` begins with the mistake. */
  constructor(
    game: RunGame,
    private readonly mistake: Misstep,
    after: Route,
    private readonly firstTurn: FirstTurn,
  ) {
    this.best = playsOf(mistake.best);
    this.after = playsOf(after);
    this.covers = new Map(tableauOf(mistake.from).map((card) => [card, coversOf(game, mistake.from, card)]));
  }

  /** The shortest way from the mistake to each card that it affects, the nearest first. */
  all(): KnockOn[] {
    const settled = new Map<Card, KnockOn>();
    const open = this.firsts();
    for (let next = open[0]; next; next = open.sort((a, b) => a.length - b.length)[0]) {
      open.shift();
      if (settled.has(next.card)) continue;
      settled.set(next.card, next);
      open.push(...this.following(next));
    }
    return [...settled.values()];
  }

  /** Whether only the best line clears a card. */
  isLost(card: Card): boolean {
    return this.best.has(card) && !this.after.has(card);
  }

  /** Of the cards that the best line clears, those under this one, the nearest first. */
  under(cover: Card): Card[] {
    return [...this.best.keys()].filter((card) => this.coversOf(card).includes(cover));
  }

  coversOf(card: Card): readonly Card[] {
    return this.covers.get(card) ?? [];
  }

  /** How many turns later a card now goes than it did in the best line, or than another did. To stay is to go after the last. */
  delayOf(card: Card, other = card): number {
    return (this.best.get(other)?.stock ?? -1) - (this.after.get(card)?.stock ?? -1);
  }

  /** Whether no line at all clears a card by the turn on which the best line cleared it, or another. */
  mustMiss(card: Card, other = card): boolean {
    const stock = pile(arrival(this.mistake), "s").length - this.firstTurn(card);
    return stock < (this.best.get(other)?.stock ?? -1);
  }

  private firsts(): KnockOn[] {
    const { best, mistake } = this;
    const [[better], played] = [cardsMoved(mistake.better), cardOf(mistake)];
    const run: readonly Card[] = (better && best.get(better)?.run) ?? [];
    const firsts = run
      .slice(1)
      .map(
        (card, index): KnockOn => ({
          card,
          kind: "passed",
          length: index * LENGTHS.follows + (this.mustMiss(card) ? 0 : AVOIDABLE),
        }),
      )
      .filter(({ card }) => card === better || this.delayOf(card) > 0);
    const guest = played && !run.includes(played) && guestOf(best, played);
    // A twin that is left free can serve a later run as well, so the harm is more likely in what it covers.
    const length = isTwinChoice(mistake) ? LENGTHS.spentTwin : LENGTHS.spent;
    if (!guest) return firsts;
    const isCovered = this.coversOf(guest).some((cover) => this.mustMiss(cover, guest) && cover !== played);
    return [...firsts, { card: guest, kind: "spent", length: length + (isCovered ? AVOIDABLE : 0) }];
  }

  private *following(cause: KnockOn): Generator<KnockOn> {
    const { card } = cause;
    const knock = (next: Card, kind: KnockOn["kind"], length: number) => ({
      card: next,
      kind,
      cause,
      length: cause.length + length,
    });
    const guest = guestOf(this.best, card);
    if (guest && this.delayOf(card) !== 0) yield knock(guest, "follows", LENGTHS.follows);
    for (const under of this.under(card)) {
      const between = this.coversOf(under).filter((cover) => this.coversOf(cover).includes(card)).length;
      if (this.delayOf(under) > 0 && this.delayOf(card, under) >= 0)
        yield knock(
          under,
          "covered",
          LENGTHS.covered +
            between * LENGTHS.deeper +
            (this.mustMiss(under) ? 0 : AVOIDABLE) +
            (this.mustMiss(card) ? 0 : AVOIDABLE),
        );
    }
    for (const [index, helper] of this.detourTo(card).entries()) {
      const { host } = this.after.get(helper) as Play;
      const [victim, length] = [guestOf(this.best, host), LENGTHS.robbed + index * LENGTHS.follows];
      if (this.best.has(host) && this.delayOf(host) > 0) yield knock(host, "held", length + LENGTHS.held);
      if (victim && this.delayOf(victim) > 0) yield knock(victim, "robbed", length);
    }
  }

  /** A card and those that now go first for its sake, as far as they have other hosts than in the best line. */
  private detourTo(card: Card): Card[] {
    const isMoved = (each: Card) =>
      this.after.has(each) && this.after.get(each)?.host !== this.best.get(each)?.host;
    const isEarly = (each: Card) => this.after.has(each) && this.delayOf(each) < 0;
    const played = cardOf(this.mistake);
    const cards = new Set([card]);
    for (const each of cards) {
      const host = this.after.get(each)?.host;
      if (host && isMoved(host)) cards.add(host);
      if (host && isMoved(each)) for (const cover of this.coversOf(each).filter(isEarly)) cards.add(cover);
    }
    return [...cards].filter((each) => isMoved(each) && ![each, this.after.get(each)?.host].includes(played));
  }
}
