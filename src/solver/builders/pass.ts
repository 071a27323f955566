import type { MemoryBudget } from "../memory.ts";
import { type Board, destinationOf, sourceOf, transferOf } from "./board.ts";
import { CARDS, SUITS } from "./cards.ts";
import { DepthQueues } from "./depth-queues.ts";
import { type Placement, placementOf } from "./placements.ts";
import type { Pruning } from "./pruning.ts";
import { SeenHashes } from "./seen.ts";
import { Transfers } from "./transfers.ts";
import { ROOT, Tree } from "./tree.ts";

/** How a pass ends: with the placements of a win, or with nothing left to expand. */
export type Ending = readonly Placement[] | "exhausted";

/** One search of every position that the board can reach, where positions with the same hash count as one. */
export class Pass {
  /** The most cards of each suit that were home in any position expanded. */
  readonly mostHome = new Uint8Array(SUITS);
  private readonly seen: SeenHashes;
  private readonly tree: Tree;
  private readonly queues: DepthQueues;
  private readonly transfers: Transfers;
  private readonly rootPiles: Int32Array;
  /** The transfers played since the position being expanded, apart from safe ones. */
  private readonly chain: number[] = [];

  constructor(
    private readonly board: Board,
    private readonly pruning: Pruning,
    /** Asked about each new position while the board is at it. */
    private readonly estimate: (board: Board) => number,
    memory: MemoryBudget,
  ) {
    this.seen = new SeenHashes(memory);
    this.tree = new Tree(memory);
    this.queues = new DepthQueues(board, memory);
    this.transfers = new Transfers(board, pruning.safeCards);
    if (pruning.safeCards) board.settle();
    this.rootPiles = board.piles.slice();
    this.seen.add(board.hashLow, board.hashHigh);
    this.queues.add(ROOT, 0);
  }

  /** Expands the next position. Returns nothing while there are more. */
  advance(): Ending | undefined {
    const { transfers, queues } = this;
    const node = queues.take();
    if (this.noteCardsHome() === CARDS) return this.placementsTo(node);
    const count = transfers.find();
    for (let index = 0; index < count; index++) this.explore(node, transfers.list[index] as number, 0);
    return queues.size === 0 ? "exhausted" : undefined;
  }

  /** Tries a transfer as the given link of a chain from a node. Only a reserve card makes a chain go on. */
  private explore(node: number, transfer: number, link: number): void {
    const { board, chain } = this;
    const { played } = board;
    chain[link] = transfer;
    this.play(transfer);
    if (this.needsCovering(transfer)) this.cover(node, destinationOf(transfer), link + 1);
    else if (this.seen.add(board.hashLow, board.hashHigh)) {
      let child = node;
      for (let index = 0; index <= link; index++) child = this.tree.add(child, chain[index] as number);
      this.queues.add(child, this.estimate(board));
    }
    board.rewind(played);
  }

  private needsCovering(transfer: number): boolean {
    const { columns, firstReserve, firstFoundation } = this.board;
    const from = sourceOf(transfer);
    const isFromReserve = from >= firstReserve && from < firstFoundation;
    return isFromReserve && destinationOf(transfer) < columns && this.pruning.reserveWhenNeeded;
  }

  /** Tries each card that can go on a column. The games with a reserve move one card at a time. */
  private cover(node: number, column: number, link: number): void {
    const { board } = this;
    const parent = board.top(column);
    for (let pile = 0; pile < board.piles.length; pile++) {
      if (board.stacks.isParent(parent, board.top(pile)) && this.transfers.mayLeave(pile)) {
        this.explore(node, transferOf(pile, column, 1), link);
      }
    }
  }

  /** Returns how many cards are home. */
  private noteCardsHome(): number {
    let total = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      const home = this.board.home(suit);
      if (home > (this.mostHome[suit] as number)) this.mostHome[suit] = home;
      total += home;
    }
    return total;
  }

  private play(transfer: number): void {
    if (this.pruning.safeCards) this.board.playAndSettle(transfer);
    else this.board.play(transfer);
  }

  private placementsTo(node: number): Placement[] {
    this.board.load(this.rootPiles, 0);
    return this.tree.transfersTo(node).map((transfer) => {
      const placement = placementOf(this.board, transfer);
      this.play(transfer);
      return placement;
    });
  }
}
