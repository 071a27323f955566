// Many lines reach the best score, and two picked at random differ all over the table. Between the two that are
// most alike, what differs is the doing of the mistake.

import { type Card, packIndex } from "../../../cards/card.ts";
import { type Move, moveOf } from "../../../games/move.ts";
import type { Position } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { type Route, routeOf } from "../../route.ts";
import { fits, tableauOf, turnsOf } from "../layout.ts";
import { type CardBits, flip, holds } from "./clearances.ts";
import { type Plays, playsOf } from "./plays.ts";
import type { RunSweep } from "./run-sweep.ts";

/** The ends of lines that are kept for each turn. Each can be reached, so none is a dead end. */
const WIDTH = 64;
/** What it counts to play a card on another host, beside 1 for playing it on another turn. */
const OTHER_HOST = 0.25;

/** The end of a line, from where the cards `gone` have been cleared. */
interface Tail {
  readonly gone: CardBits;
  readonly moves: readonly Move[];
  /** How far it is from the model. */
  readonly distance: number;
}

/** The closest tail from each set of cards gone. */
type Tails = Map<number, Tail>;

/** Builds a line backwards from its last turn, through the sets of cards that the sweep has reached in time. */
class ClosestLine {
  private readonly tableau: readonly Card[];
  private readonly turned: readonly Card[];
  /** For each card, the cards of the table that it can be played on. */
  private readonly hosts: ReadonlyMap<Card, readonly Card[]>;

  constructor(
    private readonly game: RunGame,
    start: Position,
    private readonly sweep: RunSweep,
    private readonly model: Plays,
  ) {
    this.tableau = tableauOf(start);
    this.turned = turnsOf(start);
    this.hosts = new Map(
      this.tableau.map((card) => [card, this.tableau.filter((host) => fits(game, card, host))]),
    );
  }

  /** One for each of the few best results that are most like the model's. */
  lines(count: number): (readonly Move[])[] {
    const ends = this.ends().sort((a, b) => a.distance - b.distance);
    return ends.slice(0, count).map((end) => this.leadingTo(end));
  }

  private leadingTo(end: Tail): readonly Move[] {
    let tails = [end];
    for (let turn = this.turned.length - 1; turn >= 0; turn--) {
      const found: Tails = new Map();
      for (const tail of this.likeliest(tails, turn)) {
        const drawn: Tail = { ...tail, moves: tail.moves.length > 0 ? ["draw", ...tail.moves] : [] };
        this.keep(found, drawn, turn);
        for (const card of this.tableau) this.takeBack(found, drawn, card, turn);
      }
      tails = [...found.values()];
    }
    return tails[0]?.moves ?? [];
  }

  private ends(): Tail[] {
    const cleared = this.tableau.filter((card) => this.model.has(card)).map(packIndex);
    return this.sweep.best.map((gone) => ({
      gone,
      moves: [],
      distance: cleared.filter((card) => !holds(gone, card)).length,
    }));
  }

  /** A card that has gone sooner than in the model is sure to add to the distance. */
  private likeliest(tails: readonly Tail[], turn: number): Tail[] {
    const isEarly = (card: Card) => (this.model.get(card)?.stock ?? -1) < this.stockOn(turn);
    const early = this.tableau.filter(isEarly).map(packIndex);
    return tails
      .map((tail) => ({ tail, least: tail.distance + early.filter((card) => holds(tail.gone, card)).length }))
      .sort((a, b) => a.least - b.least)
      .slice(0, WIDTH)
      .map(({ tail }) => tail);
  }

  /** Tries a card as the one played just before a tail, and then each host for it. */
  private takeBack(found: Tails, tail: Tail, card: Card, turn: number): void {
    if (!holds(tail.gone, packIndex(card))) return;
    const gone = tail.gone.slice();
    flip(gone, packIndex(card));
    if (this.sweep.turnsTo(gone) > turn) return;
    const play = this.model.get(card);
    const moves = [moveOf(card, "w"), ...tail.moves];
    const distance = tail.distance + Number(play?.stock !== this.stockOn(turn));
    const on = (host: Card) => ({ gone, moves, distance: distance + (host === play?.host ? 0 : OTHER_HOST) });
    const turned = this.turned[turn] as Card;
    if (fits(this.game, card, turned)) this.keep(found, on(turned), turn);
    for (const host of this.hosts.get(card) ?? []) this.takeBack(found, on(host), host, turn);
  }

  /** Keeps a tail that begins with a turn, if play can come to it by then. */
  private keep(found: Tails, tail: Tail, turn: number): void {
    const isInTime = this.sweep.turnsTo(tail.gone) < turn || tail.gone.every((word) => word === 0);
    const key = (tail.gone[1] as number) * 2 ** 32 + ((tail.gone[0] as number) >>> 0);
    if (isInTime && tail.distance < (found.get(key)?.distance ?? Infinity)) found.set(key, tail);
  }

  private stockOn(turn: number): number {
    return this.turned.length - 1 - turn;
  }
}

/** Lines that leave the fewest cards, each a different set, and that play as many as they can when a model does. */
export function closestLines(
  game: RunGame,
  start: Position,
  sweep: RunSweep,
  model: Route,
  count: number,
): Route[] {
  return new ClosestLine(game, start, sweep, playsOf(model))
    .lines(count)
    .map((moves) => routeOf(start, moves));
}
