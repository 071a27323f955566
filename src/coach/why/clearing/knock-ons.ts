// How one card's missing its turn leads to another's, between the best line and the closest that is left after a mistake.

import type { Card } from "../../../cards/card.ts";
import { rankOf } from "../../../cards/card.ts";
import { pile, pileOf, withPiles } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { arrival, cardOf, type Leg, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsMoved, cardsUnder, coversOf, tableauOf, tableauOfRank } from "../layout.ts";
import type { Run, Twins } from "./facts.ts";
import { guestOf, isTwinChoice, longestOf, type Play, type Plays, playsOf, runsOpen } from "./plays.ts";
import type { FirstTurn } from "./sweep.ts";

/** A card that does not go as it did in the best line. */
export interface KnockOn {
  readonly card: Card;
  /**
   * It was in the run that the mistake `passed` over, went on the card that it `spent`, or `follows` its cause in a run.
   * Or it is still `covered` by its cause when its turn comes, or is `robbed` of its host for the sake of its cause.
   */
  readonly kind: "passed" | "spent" | "follows" | "covered" | "robbed";
  readonly cause?: KnockOn;
  /** How much the way here from the mistake asks of a reader. The unit is one more card to name. */
  readonly length: number;
}

const LENGTHS = {
  follows: 0.15,
  covered: 1,
  deeper: 0.4,
  robbed: 1,
  robbedByRun: 3,

  spent: 0.5,
  spentTwin: 2.5,
};
/** For a card that could still go in time, at a cost elsewhere: a reader may see that way round. */
const AVOIDABLE = 1.2;
/** For a card that lacks its host when it is covered anyway. */
const MOOT = 2.5;

export const pathTo = (last?: KnockOn): KnockOn[] => (last ? [...pathTo(last.cause), last] : []);

/** What the lines after a mistake are compared with. */
export interface Baseline {
  readonly mistake: Misstep;
  readonly best: Plays;
  readonly covers: ReadonlyMap<Card, readonly Card[]>;
  readonly firstTurn: FirstTurn;
  /** As it was before the mistake, the next card first. */
  readonly stock: readonly Card[];
  /** How many cards it has after the mistake. */
  readonly stockLeft: number;
}

export function baselineOf(game: RunGame, mistake: Misstep, firstTurn: FirstTurn): Baseline {
  const covers = new Map(tableauOf(mistake.from).map((card) => [card, coversOf(game, mistake.from, card)]));
  return {
    mistake,
    best: playsOf(mistake.best),
    covers,
    firstTurn,
    stock: pile(mistake.from, "s").toReversed(),
    stockLeft: pile(arrival(mistake), "s").length,
  };
}

export class KnockOns {
  readonly best: Plays;
  readonly after: Plays;
  readonly stock: readonly Card[];
  readonly played?: Card;

  /** `rest` is a best line from after the mistake. */
  constructor(
    private readonly baseline: Baseline,
    rest: Route,
  ) {
    this.best = baseline.best;
    this.stock = baseline.stock;
    this.played = cardOf(baseline.mistake);
    this.after = playsOf([baseline.mistake, ...rest]);
  }

  /** The shortest way from the mistake to each card that it affects, the nearest first. */
  all(): KnockOn[] {
    const settled = new Map<Card, KnockOn>();
    const open = this.firsts();
    while (open.length > 0) {
      const next = open.sort((a, b) => a.length - b.length).shift() as KnockOn;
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

  everyUnder(cover: Card): Card[] {
    return [...this.baseline.covers.keys()].filter((card) => this.coversOf(card).includes(cover));
  }

  coversOf(card: Card): readonly Card[] {
    return this.baseline.covers.get(card) ?? [];
  }

  runOf(card: Card): Run {
    return (this.best.get(card) as Play).run;
  }

  /** The most cards that the best line's run of this one could take, were the card played gone by then. */
  runWithoutPlayed(card: Card): number {
    const { from } = this.baseline.mistake.best.find((leg) => cardOf(leg) === this.runOf(card)[1]) as Leg;
    const place = pileOf(from, this.played as Card);
    return longestOf(runsOpen(withPiles(from, { [place]: cardsUnder(from, this.played as Card) })));
  }

  twinsAround(run: Run): Twins {
    const { played, best } = this;
    const twins = tableauOfRank(this.baseline.mistake.from, rankOf(played as Card)).filter(
      (card) => card !== played,
    );
    const inside = twins.filter((card) => run.includes(card)).length;
    const used = twins.filter(
      (card) => (best.get(card)?.stock ?? -1) > (best.get(played as Card) as Play).stock,
    ).length;
    return { used, inside, left: twins.length - inside - used };
  }

  /** How many turns later a card now goes than it did in the best line, or than another did. To stay is to go after the last. */
  delayOf(card: Card, other = card): number {
    return (this.best.get(other)?.stock ?? -1) - (this.after.get(card)?.stock ?? -1);
  }

  /** The most cards that can still be in the stock when any line clears this one. */
  private soonestOf(card: Card): number {
    return this.baseline.stockLeft - this.baseline.firstTurn(card);
  }

  /** The first card of the stock from which any line clears this one. Nothing if it can go without a draw, or never. */
  firstDrawFor(card: Card): Card | undefined {
    return this.stock[this.stock.length - 1 - this.soonestOf(card)];
  }

  isNeverCleared(card: Card): boolean {
    return this.soonestOf(card) < 0;
  }

  /** Whether no line at all clears a card by the turn on which the best line cleared it, or another. */
  mustMiss(card: Card, other = card): boolean {
    return this.soonestOf(card) < (this.best.get(other)?.stock ?? -1);
  }

  private doubtOf(card: Card, other = card): number {
    return this.mustMiss(card, other) ? 0 : AVOIDABLE;
  }

  /** What it counts against a lack of hosts that a card is still covered at its turn, by one that is not to blame. */
  private mootnessOf(card: Card, blamed?: Card): number {
    const isInTheWay = (cover: Card) =>
      cover !== blamed && this.delayOf(cover, card) > 0 && !this.runOf(card).includes(cover);
    return this.coversOf(card).some(isInTheWay) ? MOOT : 0;
  }

  private firsts(): KnockOn[] {
    const { mistake, best } = this.baseline;
    const { played } = this;
    const [better] = cardsMoved(mistake.better);
    const run: readonly Card[] = (better && best.get(better)?.run) ?? [];
    const passed = run
      .slice(1)
      .map(
        (card, index): KnockOn => ({
          card,
          kind: "passed",
          length: index * LENGTHS.follows + this.doubtOf(card),
        }),
      )
      .filter(({ card }) => card === better || this.delayOf(card) > 0);
    const guest = played && !run.includes(played) && guestOf(best, played);
    if (!guest) return passed;
    // A twin that is left free can serve a later run as well, so the harm is more likely in what it covers.
    const length = isTwinChoice(mistake) ? LENGTHS.spentTwin : LENGTHS.spent;
    return [...passed, { card: guest, kind: "spent", length: length + this.mootnessOf(guest) }];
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
    if (guest && this.delayOf(card) !== 0)
      yield knock(guest, "follows", LENGTHS.follows + this.mootnessOf(guest));
    const before = this.wayTo(card);
    for (const host of before) {
      const victim = guestOf(this.best, host);
      if (!victim || victim === card || before.includes(victim) || this.delayOf(victim) <= 0) continue;
      yield knock(
        victim,
        "robbed",
        (host === before.at(-1) ? LENGTHS.robbed : LENGTHS.robbedByRun) + this.mootnessOf(victim, card),
      );
    }
    for (const under of this.under(card)) {
      const between = this.coversOf(under).filter((cover) => this.coversOf(cover).includes(card)).length;
      if (this.delayOf(card) > 0 && this.delayOf(under) > 0 && this.delayOf(card, under) >= 0)
        yield knock(
          under,
          "covered",
          LENGTHS.covered + between * LENGTHS.deeper + this.doubtOf(under) + this.doubtOf(card, under),
        );
    }
  }

  /** The cards that now come before this one in its run. */
  private wayTo(card: Card): Card[] {
    const run: readonly Card[] = this.after.get(card)?.run ?? [];
    return run.slice(0, run.indexOf(card));
  }
}
