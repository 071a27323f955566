// How the cards fare in the best line, in the closest that is left after a mistake, and in any that is left.

import { type Card, rankOf } from "../../../cards/card.ts";
import { type Position, pile, topCard } from "../../../games/position.ts";
import { positionKey } from "../../../games/referee.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { arrival, cardOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsMoved, coversOf, fits, tableauOf, tableauOfRank } from "../layout.ts";
import type { Run } from "./facts.ts";
import { guestOf, type Play, type Plays, playsOf, runsOpen } from "./plays.ts";
import type { RunSweep } from "./run-sweep.ts";

/** What the lines after a mistake are compared with. */
export interface Baseline {
  readonly game: RunGame;
  readonly mistake: Misstep;
  readonly best: Plays;
  readonly covers: ReadonlyMap<Card, readonly Card[]>;
  readonly beneath: ReadonlyMap<Card, readonly Card[]>;
  readonly sweep: RunSweep;
  /** As it was before the mistake, the next card first. */
  readonly stock: readonly Card[];
  /** How many cards it has after the mistake. */
  readonly stockLeft: number;
  /** `runsOpen`, remembered, since the lines compared pass through many of the same positions. */
  readonly runsFrom: (position: Position) => readonly (readonly Card[])[];
}

export function baselineOf(game: RunGame, mistake: Misstep, sweep: RunSweep): Baseline {
  const tableau = tableauOf(mistake.from);
  const covers = new Map(tableau.map((card) => [card, coversOf(game, mistake.from, card)]));
  const runs = new Map<string, Card[][]>();
  return {
    runsFrom(position) {
      const key = positionKey(position);
      if (!runs.has(key)) runs.set(key, runsOpen(position));
      return runs.get(key) as Card[][];
    },
    game,
    mistake,
    best: playsOf(mistake.best),
    covers,
    beneath: new Map(
      tableau.map((cover) => [cover, tableau.filter((card) => covers.get(card)?.includes(cover))]),
    ),
    sweep,
    stock: pile(mistake.from, "s").toReversed(),
    stockLeft: pile(arrival(mistake), "s").length,
  };
}

export class KnockOns {
  readonly best: Plays;
  readonly after: Plays;
  readonly stock: readonly Card[];
  readonly played?: Card;
  /** The card that the best line played instead. */
  readonly better?: Card;
  /** How many fewer cards are cleared. */
  readonly cost: number;
  /** The runs that each card of the tray offers in the best play left, in turn. */
  private readonly offers: ReadonlyMap<Card, readonly (readonly Card[])[]>;

  /** `rest` is a best line from after the mistake. */
  constructor(
    private readonly baseline: Baseline,
    rest: Route,
  ) {
    this.best = baseline.best;
    this.stock = baseline.stock;
    this.played = cardOf(baseline.mistake);
    [this.better] = cardsMoved(baseline.mistake.better);
    const turns = [baseline.mistake, ...rest.filter(({ move }) => move === "draw")].map(arrival);
    this.offers = new Map(turns.map((from) => [topCard(from, "w") as Card, baseline.runsFrom(from)]));
    this.after = playsOf([baseline.mistake, ...rest]);
    this.cost = this.best.size - this.after.size;
  }

  /** Whether only the best line clears a card. */
  isLost(card: Card): boolean {
    return this.best.has(card) && !this.after.has(card);
  }

  /** Every run that a card of the stock offers, where the best play left turns it. */
  runsOn(turned: Card): readonly (readonly Card[])[] {
    return this.offers.get(turned) ?? [];
  }

  /** The shortest run to a card, on the first turn of the best play left that offers any. */
  soonestWayTo(card: Card): Run | undefined {
    for (const [turned, runs] of this.offers) {
      const [way] = runs
        .filter((run) => run.includes(card))
        .map((run) => run.slice(0, run.indexOf(card) + 1))
        .sort((a, b) => a.length - b.length);
      if (way) return [turned, ...way];
    }
    return undefined;
  }

  /** How many cards are lost that lie under this one, or follow it in a run, or so on from those. It counts too. */
  lostThrough(first: Card): number {
    const cards = new Set([first]);
    for (const card of cards)
      for (const next of [...this.under(card), guestOf(this.best, card)]) if (next) cards.add(next);
    return [...cards].filter((card) => this.isLost(card)).length;
  }

  /** Of the cards that the best line clears, those under this one, the nearest first. */
  under(cover: Card): Card[] {
    return this.everyUnder(cover)
      .filter((card) => this.best.has(card))
      .toReversed();
  }

  everyUnder(cover: Card): readonly Card[] {
    return this.baseline.beneath.get(cover) ?? [];
  }

  coversOf(card: Card): readonly Card[] {
    return this.baseline.covers.get(card) ?? [];
  }

  /** The cards of this one's rank that were free before the mistake. */
  freeLike(card: Card): Card[] {
    const like = tableauOfRank(this.baseline.mistake.from, rankOf(card));
    return like.filter((each) => this.coversOf(each).length === 0);
  }

  runOf(card: Card): Run {
    return (this.best.get(card) as Play).run;
  }

  /** How many turns later a card now goes than it did in the best line, or than another did. To stay is to go after the last. */
  delayOf(card: Card, other = card): number {
    return (this.best.get(other)?.stock ?? -1) - (this.after.get(card)?.stock ?? -1);
  }

  isLate(card: Card): boolean {
    return this.delayOf(card) > 0;
  }

  /** Whether a card that goes late still lies on another at that one's turn. One of the same run may. */
  holdsDown(cover: Card, card: Card): boolean {
    const lingers = this.isLate(cover) && this.delayOf(cover, card) >= 0;
    return lingers && this.coversOf(card).includes(cover) && !this.runOf(card).includes(cover);
  }

  /** The most cards that can still be in the stock when any line clears this one. */
  private soonestOf(card: Card): number {
    return this.baseline.stockLeft - this.baseline.sweep.firstTurn(card);
  }

  private firstDrawIndex(card: Card): number {
    return this.stock.length - 1 - this.soonestOf(card);
  }

  /** How many turns later than in the best line any line first clears a card. */
  leastDelayOf(card: Card): number {
    return (this.best.get(card) as Play).stock - this.soonestOf(card);
  }

  /** The first card of the stock from which any line clears this one. Nothing if it can go without a draw, or never. */
  firstDrawFor(card: Card): Card | undefined {
    return this.stock[this.firstDrawIndex(card)];
  }

  /** The cards of the stock that fit this one, and are turned no sooner than some line clears it. */
  chancesOf(card: Card): Card[] {
    const first = this.firstDrawIndex(card);
    return this.stock.filter((host, index) => index >= first && fits(this.baseline.game, card, host));
  }

  /** Whether a card that is lost is still covered, in the best play left, when the last card of the stock that fits it is turned. */
  outwaitsStock(card: Card): boolean {
    const last = this.stock.findLastIndex((host) => fits(this.baseline.game, card, host));
    const lingers = (cover: Card) => (this.after.get(cover)?.stock ?? -1) <= this.stock.length - 1 - last;
    return last >= 0 && this.isLost(card) && this.coversOf(card).some(lingers);
  }

  isNeverCleared(card: Card): boolean {
    return this.soonestOf(card) < 0;
  }

  /** Whether no line at all clears a card by the turn on which the best line cleared it, or another. */
  mustMiss(card: Card, other = card): boolean {
    return this.soonestOf(card) < (this.best.get(other)?.stock ?? -1);
  }
}
