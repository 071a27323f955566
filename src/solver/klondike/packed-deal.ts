import { KING, rankOf } from "../../cards/card.ts";
import { builds } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { FOUNDATIONS, type Pile, type Position, pile } from "../../games/position.ts";
import { bitOf, CARD_NUMBERS, LADDERS, ladderOf, NO_CARD, numberOf } from "./cards.ts";
import { withCardHome } from "./home.ts";

/** A column's anchors leave one by one from the top, so their count says what is still buried. */
export interface PackedColumn {
  /** Deepest first. */
  readonly anchors: readonly number[];
  /** By count of anchors and ladder, the cards beneath the top anchor. */
  readonly buried: Int32Array;
}

/**
 * What never changes in a search. An anchor is a card that cannot be put back where it started: one that
 * lies neither on a face-up parent nor, if it is a King, on the table.
 */
export class PackedDeal {
  readonly draw: number;
  readonly limitsPasses: boolean;
  /** With limited passes, how many more times the waste may be turned over. */
  readonly redeals: number;
  readonly columns: readonly PackedColumn[];
  /** Every column's count of anchors, as the digits of one number. */
  readonly heights: number;
  /** By anchor, what its leaving takes from `heights`. */
  readonly stride = new Int32Array(CARD_NUMBERS);
  /** By anchor, the anchor of the run that its leaving uncovers. */
  readonly anchorBelow = new Int8Array(CARD_NUMBERS).fill(NO_CARD);
  /** By anchor and ladder, that run. */
  readonly uncovers = new Int32Array(CARD_NUMBERS * LADDERS);
  /** By anchor, how many more its column has beneath it. */
  readonly anchorsBelow = new Int8Array(CARD_NUMBERS);
  /** The waste and then the stock, in an order that never changes. */
  readonly deck: Uint8Array;
  /** By card, its place in that order. */
  readonly deckPlace = new Int8Array(CARD_NUMBERS);
  readonly wasteCount: number;
  readonly home: number;

  /** Where face-down cards are to be dealt again, each is an anchor, since it may stop being a King. */
  constructor(game: BuildingGame, start: Position, isDealtAgain = false) {
    this.draw = game.rules.draw;
    this.limitsPasses = game.rules.redeals < Infinity;
    this.redeals = start.redeals;
    let stride = 1;
    this.columns = game.columns.map((name) => {
      const column = this.addColumn(game, pile(start, name), game.hiddenCount(start, name), isDealtAgain);
      for (const anchor of column.anchors) this.stride[anchor] = stride;
      stride *= column.anchors.length + 1;
      return column;
    });
    this.heights = stride - 1;
    this.deck = Uint8Array.from([...pile(start, "w"), ...pile(start, "s").toReversed()].map(numberOf));
    for (const [place, card] of this.deck.entries()) this.deckPlace[card] = place;
    this.wasteCount = pile(start, "w").length;
    this.home = FOUNDATIONS.flatMap((name) => pile(start, name).map(numberOf)).reduce(withCardHome, 0);
  }

  private addColumn(
    { rules }: BuildingGame,
    cards: Pile,
    faceDown: number,
    isDealtAgain: boolean,
  ): PackedColumn {
    const anchors: number[] = [];
    const buried = [0, 0];
    const beneath = [0, 0];
    let run = [0, 0];
    for (const [index, card] of cards.entries()) {
      const number = numberOf(card);
      const under = cards[index - 1];
      if (
        under
          ? index <= faceDown || !builds(rules, card, under)
          : rankOf(card) !== KING || (isDealtAgain && faceDown > 0)
      ) {
        this.anchorBelow[number] = anchors.at(-1) ?? NO_CARD;
        this.anchorsBelow[number] = anchors.length;
        this.uncovers.set(run, number * LADDERS);
        anchors.push(number);
        buried.push(...beneath);
        run = [0, 0];
      }
      for (const masks of [run, beneath]) {
        masks[ladderOf(number)] = (masks[ladderOf(number)] as number) | bitOf(number);
      }
    }
    return { anchors, buried: Int32Array.from(buried) };
  }
}
