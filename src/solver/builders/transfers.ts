import { lowestBit } from "../bits.ts";
import { type Board, transferOf } from "./board.ts";
import { CARDS, CARDS_AND_BASES, CELL, cardOf, FLOOR, RANKS, rankIndex, suitIndex } from "./cards.ts";
import { emptyCellsIn, emptyColumnsIn } from "./tally.ts";

/** More than any position offers. */
const MOST_TRANSFERS = 256;

/** How many cards may move together, when the move itself takes `columnsUsed` empty columns. */
export function longestRun(board: Board, columnsUsed: number): number {
  const spareColumns = emptyColumnsIn(board.tally) - columnsUsed;
  if (spareColumns < 0) return 0;
  if (board.rules.runs === "never") return 1;
  return (emptyCellsIn(board.tally) + 1) << spareColumns;
}

/** The legal transfers of a board's position. Of several empty columns, or cells, only one is offered. */
export class Transfers {
  readonly list = new Uint16Array(MOST_TRANSFERS);
  private count = 0;
  /** The column that each free card tops, and under `FLOOR` and `CELL` an empty one of each. */
  private readonly pileOf = new Uint8Array(CARDS_AND_BASES);
  /** For each rank, a mask of the suits that top a column. No King has a parent, so the last stays empty. */
  private readonly freeSuits = new Uint8Array(RANKS + 1);
  private longestToCard = 0;
  private longestToFloor = 0;

  constructor(
    private readonly board: Board,
    private readonly keepsSafeCardsHome: boolean,
  ) {}

  /** Fills the list, and returns its length. */
  find(): number {
    const { board } = this;
    const { firstFoundation, piles } = board;
    this.count = 0;
    this.findDestinations();
    for (let pile = firstFoundation; pile < piles.length; pile++) {
      if (this.mayLeave(pile)) this.findFrom(pile, board.top(pile));
    }
    for (let pile = 0; pile < firstFoundation; pile++) {
      const card = board.top(pile);
      if (card >= CARDS) continue;
      this.findFrom(pile, card);
      if (board.isNextHome(card)) this.offer(pile, firstFoundation + suitIndex(card), 1);
    }
    return this.count;
  }

  /** Whether a pile has a card on top that is allowed to move. */
  mayLeave(pile: number): boolean {
    const { board } = this;
    const card = board.top(pile);
    if (card >= CARDS) return false;
    if (pile < board.firstFoundation) return true;
    return board.rules.takeBack && !(this.keepsSafeCardsHome && board.isSafe(card));
  }

  private findDestinations(): void {
    const { board, pileOf, freeSuits } = this;
    const { columns } = board;
    for (let rank = 0; rank < RANKS; rank++) freeSuits[rank] = 0;
    for (let pile = 0; pile < columns; pile++) {
      const top = board.top(pile);
      pileOf[top] = pile;
      if (top < CARDS) (freeSuits[rankIndex(top)] as number) |= 1 << suitIndex(top);
    }
    for (let pile = columns; pile < board.firstReserve; pile++) pileOf[board.top(pile)] = pile;
    this.longestToCard = longestRun(board, 0);
    this.longestToFloor = longestRun(board, 1);
  }

  private findFrom(pile: number, top: number): void {
    const { board, pileOf } = this;
    const { stacks } = board;
    let stack = board.piles[pile] as number;
    if (emptyCellsIn(board.tally) > 0 && stacks.base(stack) !== CELL)
      this.offer(pile, pileOf[CELL] as number, 1);
    const longest = Math.min(stacks.run(stack), this.longestToCard);
    for (let count = 1, card = top; count <= longest; count++) {
      const parentRank = rankIndex(card) + 1;
      let suits = (this.freeSuits[parentRank] as number) & (stacks.parentSuits[card] as number);
      stack = stacks.below(stack);
      card = stacks.top(stack);
      if (count <= this.longestToFloor && card !== FLOOR) this.offer(pile, pileOf[FLOOR] as number, count);
      for (; suits !== 0; suits &= suits - 1) {
        this.offer(pile, pileOf[cardOf(parentRank, lowestBit(suits))] as number, count);
      }
    }
  }

  private offer(from: number, to: number, count: number): void {
    this.list[this.count++] = transferOf(from, to, count);
  }
}
