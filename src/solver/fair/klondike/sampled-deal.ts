import type { BuildingGame } from "../../../games/building/rules.ts";
import { type Position, pile } from "../../../games/position.ts";
import {
  bitOf,
  CARD_NUMBERS,
  LADDERS,
  ladderOf,
  NO_CARD,
  numberOf,
  RANK_COUNT,
  rankIndex,
} from "../../klondike/cards.ts";
import { PackedDeal } from "../../klondike/packed-deal.ts";
import { PackedPosition } from "../../klondike/packed-position.ts";
import type { Samples } from "../samples.ts";

/** A column's face-down cards and the one that lies on them, deepest first. */
interface Buried {
  readonly cards: readonly number[];
  readonly stride: number;
}

/** A packed deal whose unseen cards can be dealt again, in far less time than packing one afresh. */
export class SampledDeal {
  readonly deal: PackedDeal;
  /** In the sample that was dealt last, or before any, with the stand-ins. */
  readonly start: PackedPosition;
  /** The places in the deck that hold an unseen card. */
  readonly unseenPlaces: number;
  private readonly columns: readonly Buried[];
  private readonly deck: Uint8Array;
  private readonly standIns: readonly number[];
  private readonly order: Uint8Array;
  /** By card, the one that is in its place in this sample. */
  private readonly actual = Uint8Array.from({ length: CARD_NUMBERS }, (_, card) => card);

  constructor(
    game: BuildingGame,
    position: Position,
    private readonly samples: Samples,
  ) {
    const deal = new PackedDeal(game, position, true);
    this.deal = deal;
    this.start = new PackedPosition(deal);
    if (!deal.limitsPasses && this.start.waste === deal.deck.length) this.start.setWaste(0);
    this.columns = game.columns.flatMap((name) => {
      const cards = pile(position, name)
        .slice(0, game.hiddenCount(position, name) + 1)
        .map(numberOf);
      return cards.length > 1 ? { cards, stride: deal.stride[cards[0] as number] as number } : [];
    });
    this.deck = deal.deck.slice();
    this.standIns = samples.unseen.map(numberOf);
    this.order = new Uint8Array(this.standIns.length);
    this.unseenPlaces = this.deck.reduce(
      (mask, card, place) => mask | (Number(this.standIns.includes(card)) << place),
      0,
    );
  }

  dealSample(sample: number): void {
    const { actual, order, standIns } = this;
    this.samples.deal(sample, order);
    for (let index = 0; index < order.length; index++) {
      actual[standIns[index] as number] = standIns[order[index] as number] as number;
    }
    for (const column of this.columns) this.bury(column);
    if (this.unseenPlaces !== 0) this.stackDeck();
  }

  private bury({ cards, stride }: Buried): void {
    const { deal, actual } = this;
    let below = NO_CARD;
    for (let depth = 0; depth < cards.length; depth++) {
      const card = actual[cards[depth] as number] as number;
      // A King on the table is no anchor, so it leaves the count together with the card on it.
      const isOnKing = depth === 1 && rankIndex(below) === RANK_COUNT - 1;
      deal.stride[card] = isOnKing ? 2 * stride : stride;
      deal.anchorBelow[card] = isOnKing ? NO_CARD : below;
      deal.anchorsBelow[card] = depth;
      for (let ladder = 0; ladder < LADDERS; ladder++) {
        deal.uncovers[card * LADDERS + ladder] = depth > 0 && ladderOf(below) === ladder ? bitOf(below) : 0;
      }
      below = card;
    }
  }

  private stackDeck(): void {
    const { deal, start, deck, actual } = this;
    start.inDeck.set(0, 0);
    for (let place = 0; place < deck.length; place++) {
      const card = actual[deck[place] as number] as number;
      deal.deck[place] = card;
      deal.deckPlace[card] = place;
      start.inDeck.toggle(card);
    }
  }
}
