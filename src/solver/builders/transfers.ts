import { type Board, transferOf } from "./board.ts";
import { CARDS, CARDS_AND_BASES, CELL, FLOOR, suitIndex } from "./cards.ts";

/** More than any position offers. */
const MOST_TRANSFERS = 256;
const NO_PILE = -1;

/** How many cards may move together, when the move itself takes `columnsUsed` empty columns. */
export function longestRun(board: Board, columnsUsed: number): number {
  if (board.rules.runs === "never") return 1;
  return (board.emptyCells + 1) << (board.emptyColumns - columnsUsed);
}

/** The legal transfers of a board's position. Of several empty columns, or cells, only one is offered. */
export class Transfers {
  readonly list = new Uint16Array(MOST_TRANSFERS);
  private count = 0;
  /** The column that each card tops, and under `FLOOR` and `CELL` an empty one of each. */
  private readonly pileOf = new Int8Array(CARDS_AND_BASES).fill(NO_PILE);

  constructor(
    private readonly board: Board,
    private readonly keepsSafeCardsHome: boolean,
  ) {}

  /** Fills the list, and returns its length. */
  find(): number {
    const { board, pileOf } = this;
    const { columns, firstFoundation, piles } = board;
    this.count = 0;
    for (let pile = 0; pile < columns; pile++) pileOf[board.top(pile)] = pile;
    for (let pile = columns; pile < columns + board.rules.cells; pile++) {
      if (board.top(pile) === CELL) pileOf[CELL] = pile;
    }
    for (let pile = firstFoundation; board.rules.takeBack && pile < piles.length; pile++) {
      const card = board.top(pile);
      if (card < CARDS && !(this.keepsSafeCardsHome && board.isSafe(card))) this.findFrom(pile, card);
    }
    for (let pile = 0; pile < firstFoundation; pile++) {
      const card = board.top(pile);
      if (card >= CARDS) continue;
      this.findFrom(pile, card);
      if (board.isNextHome(card)) this.offer(pile, firstFoundation + suitIndex(card), 1);
    }
    for (let pile = 0; pile < columns; pile++) pileOf[board.top(pile)] = NO_PILE;
    pileOf[CELL] = NO_PILE;
    return this.count;
  }

  private findFrom(pile: number, top: number): void {
    const { board, pileOf } = this;
    const { stacks } = board;
    let stack = board.piles[pile] as number;
    if (board.emptyCells > 0 && stacks.base(stack) !== CELL) this.offer(pile, pileOf[CELL] as number, 1);
    const longest = Math.min(stacks.run(stack), longestRun(board, 0));
    for (let count = 1, card = top; count <= longest; count++) {
      const parents = stacks.parents[card] as readonly number[];
      stack = stacks.below(stack);
      card = stacks.top(stack);
      if (board.emptyColumns > 0 && card !== FLOOR && count <= longestRun(board, 1)) {
        this.offer(pile, pileOf[FLOOR] as number, count);
      }
      for (let index = 0; index < parents.length; index++) {
        const to = pileOf[parents[index] as number] as number;
        if (to !== NO_PILE) this.offer(pile, to, count);
      }
    }
  }

  private offer(from: number, to: number, count: number): void {
    this.list[this.count++] = transferOf(from, to, count);
  }
}
