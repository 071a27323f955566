// Many lines reach the best score, and two picked at random differ all over the table. Between the two that are
// most alike, what differs is the doing of the mistake.

import { type Card, packIndex } from "../../../cards/card.ts";
import { type Move, moveOf } from "../../../games/move.ts";
import type { Position } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { type Route, routeOf } from "../../route.ts";
import { fits, tableauOf, turnsOf } from "../layout.ts";
import { bitsOf, type CardBits, flip, holds, sizeOfShared } from "./clearances.ts";
import { type Play, type Plays, playsOf } from "./plays.ts";
import type { RunSweep } from "./run-sweep.ts";

/** The ends of lines that are kept for each turn. Each can be reached, so none is a dead end. */
const WIDTH = 64;
/** What it counts to play a card on another host, beside 1 for playing it on another turn. */
const OTHER_HOST = 0.25;

/** Moves, the first in front. Tails share their ends, since most are thrown away. */
interface Moves {
  readonly move: Move;
  readonly rest?: Moves;
}

const inOrder = (moves?: Moves): Move[] => (moves ? [moves.move, ...inOrder(moves.rest)] : []);

/** The end of a line, from where the cards `gone` have been cleared. */
interface Tail {
  readonly gone: CardBits;
  readonly moves?: Moves;
  /** How far it is from the model. */
  readonly distance: number;
}

/** The closest tail from each set of cards gone. */
type Tails = Map<number, Tail>;

/** A card of the table, with all that is asked of it for each tail. */
interface Piece {
  readonly card: Card;
  readonly index: number;
  readonly move: Move;
  /** In the model. */
  readonly play?: Play;
  /** The cards of the table that it can be played on. */
  readonly hosts: Piece[];
  /** For each turn, whether it can be played on the card turned. */
  readonly fitsTurn: readonly boolean[];
}

/** Builds a line backwards from its last turn, through the sets of cards that the sweep has reached in time. */
class ClosestLine {
  private readonly pieces: readonly Piece[];
  private readonly turned: readonly Card[];

  constructor(
    game: RunGame,
    start: Position,
    private readonly sweep: RunSweep,
    model: Plays,
  ) {
    this.turned = turnsOf(start);
    this.pieces = tableauOf(start).map((card) => ({
      card,
      index: packIndex(card),
      move: moveOf(card, "w"),
      play: model.get(card),
      hosts: [],
      fitsTurn: this.turned.map((host) => fits(game, card, host)),
    }));
    for (const { card, hosts } of this.pieces)
      hosts.push(...this.pieces.filter((host) => fits(game, card, host.card)));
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
      for (const { gone, moves, distance } of this.likeliest(tails, turn)) {
        const drawn: Tail = { gone, moves: moves && { move: "draw", rest: moves }, distance };
        this.keep(found, drawn, turn);
        for (const piece of this.pieces) this.takeBack(found, drawn, piece, turn);
      }
      tails = [...found.values()];
    }
    return inOrder(tails[0]?.moves);
  }

  private ends(): Tail[] {
    const cleared = this.pieces.filter(({ play }) => play);
    return this.sweep.best.map((gone) => ({
      gone,
      distance: cleared.filter(({ index }) => !holds(gone, index)).length,
    }));
  }

  /** A card that has gone sooner than in the model is sure to add to the distance. */
  private likeliest(tails: readonly Tail[], turn: number): Tail[] {
    const early = this.pieces.filter(({ play }) => (play?.stock ?? -1) < this.stockOn(turn));
    const bits = bitsOf(early.map(({ card }) => card));
    return tails
      .map((tail) => ({ tail, least: tail.distance + sizeOfShared(tail.gone, bits) }))
      .sort((a, b) => a.least - b.least)
      .slice(0, WIDTH)
      .map(({ tail }) => tail);
  }

  /** Tries a card as the one played just before a tail, and then each host for it. */
  private takeBack(found: Tails, tail: Tail, piece: Piece, turn: number): void {
    if (!holds(tail.gone, piece.index)) return;
    const gone = [tail.gone[0] as number, tail.gone[1] as number];
    flip(gone, piece.index);
    if (this.sweep.turnsTo(gone) > turn) return;
    const { move, play, hosts, fitsTurn } = piece;
    const moves = { move, rest: tail.moves };
    const distance = tail.distance + Number(play?.stock !== this.stockOn(turn));
    const on = (host?: Card) => ({
      gone,
      moves,
      distance: distance + (host === play?.host ? 0 : OTHER_HOST),
    });
    if (fitsTurn[turn]) this.keep(found, on(this.turned[turn]), turn);
    for (const host of hosts) if (holds(gone, host.index)) this.takeBack(found, on(host.card), host, turn);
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
