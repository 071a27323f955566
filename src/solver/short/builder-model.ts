import type { BuildingGame } from "../../games/building/rules.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { Board, countOf, destinationOf, sourceOf } from "../builders/board.ts";
import { CARDS, FLOOR, parentSuitsUnder, rankIndex, SUITS, suitIndex } from "../builders/cards.ts";
import { priceOfCrowding, pricing } from "../builders/estimate.ts";
import { type Pricing, Stacks } from "../builders/stacks.ts";
import { costIn } from "../builders/tally.ts";
import { Transfers } from "../builders/transfers.ts";
import { ALL_RANKS } from "../builders/twins.ts";
import type { MemoryBudget } from "../memory.ts";
import { type BeamModel, MOVE, TAKE_BACK } from "./beam.ts";
import type { BuilderWeights } from "./weights.ts";

/** The extra cost of moving a card that already lay on a parent, or alone in a column. */
const RESETTLING = 1;

function coversOwnSuit(stacks: Stacks, below: number, card: number): boolean {
  for (let stack = below; stacks.top(stack) < CARDS; stack = stacks.below(stack)) {
    const buried = stacks.top(stack);
    if (suitIndex(buried) === suitIndex(card) && rankIndex(buried) < rankIndex(card)) return true;
  }
  return false;
}

/** The search's own terms, and one for a card in sequence that must move again before it can go home. */
function pricingMoves(weights: BuilderWeights): Pricing {
  const usual = pricing(weights);
  return (stacks, below, card) => {
    const mustMove = stacks.isParent(stacks.top(below), card) && coversOwnSuit(stacks, below, card);
    return usual(stacks, below, card) + (mustMove ? weights.builtOverOwnSuit : 0);
  };
}

/** A building game with no stock, for the beam. A step is a transfer. */
export class BuilderBeamModel implements BeamModel {
  readonly words: number;
  spent: number;
  private readonly board: Board;
  private readonly transfers: Transfers;
  private readonly start: Int32Array;

  constructor(
    private readonly game: BuildingGame,
    start: Position,
    private readonly weights: BuilderWeights,
    memory: MemoryBudget,
  ) {
    const stacks = new Stacks(parentSuitsUnder(game.rules), ALL_RANKS, pricingMoves(weights), memory);
    this.board = new Board(game, start, stacks);
    this.transfers = new Transfers(this.board, true);
    this.start = this.board.copy();
    this.words = this.board.words + 1;
    this.board.settle();
    this.spent = this.board.played * MOVE;
  }

  get hashLow(): number {
    return this.board.hashLow;
  }

  get hashHigh(): number {
    return this.board.hashHigh;
  }

  cardsLeft(): number {
    let left = CARDS;
    for (let suit = 0; suit < SUITS; suit++) left -= this.board.home(suit);
    return left;
  }

  estimate(): number {
    return costIn(this.board.tally) + priceOfCrowding(this.weights, this.board.tally);
  }

  save(to: Int32Array, offset: number): void {
    to[offset] = this.spent;
    this.board.save(to, offset + 1);
  }

  load(from: Int32Array, offset: number): void {
    this.spent = from[offset] as number;
    this.board.load(from, offset + 1);
  }

  play(transfer: number): void {
    const { board } = this;
    const { played } = board;
    this.spent += this.awkwardness(transfer);
    board.playAndSettle(transfer);
    this.spent += (board.played - played) * MOVE;
  }

  forEachStep(visit: (step: number) => void): void {
    const { board, transfers, spent } = this;
    const { played } = board;
    for (let index = transfers.find() - 1; index >= 0; index--) {
      const transfer = transfers.list[index] as number;
      this.play(transfer);
      visit(transfer);
      board.rewind(played);
      this.spent = spent;
    }
  }

  lineOf(transfers: readonly number[]): Move[] {
    const { game, board } = this;
    board.load(this.start, 0);
    board.settle();
    for (const transfer of transfers) board.playAndSettle(transfer);
    return board.moves(game);
  }

  private awkwardness(transfer: number): number {
    const { stacks, piles, firstFoundation } = this.board;
    if (destinationOf(transfer) >= firstFoundation) return 0;
    if (sourceOf(transfer) >= firstFoundation) return TAKE_BACK;
    const source = piles[sourceOf(transfer)] as number;
    const count = countOf(transfer);
    return stacks.run(source) > count || stacks.top(stacks.without(source, count)) === FLOOR ? RESETTLING : 0;
  }
}
