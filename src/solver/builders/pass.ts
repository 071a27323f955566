import type { SearchOptions } from "../search.ts";
import { type Board, destinationOf, Sums, sourceOf, transferOf } from "./board.ts";
import { CARDS, SUITS } from "./cards.ts";
import { DepthQueues } from "./depth-queues.ts";
import { NO_PARENT, Parents } from "./parents.ts";
import { type Placement, placementOf } from "./placements.ts";
import type { Pruning } from "./pruning.ts";
import { SeenHashes } from "./seen.ts";
import { Transfers } from "./transfers.ts";
import { ROOT, Tree } from "./tree.ts";

/** How a pass ends: on a won position, or with nothing left to expand. */
export type Ending = "won" | "exhausted";

/** One search of every position that the board can reach, where positions with the same hash count as one. */
export class Pass {
  /** The most cards of each suit that were home in any position expanded. */
  readonly mostHome = new Uint8Array(SUITS);
  private readonly seen: SeenHashes;
  private readonly tree: Tree | undefined;
  private readonly parents: Parents;
  private readonly queues: DepthQueues;
  private readonly transfers: Transfers;
  private readonly root: Int32Array;
  /** The position being expanded. */
  private node = ROOT;
  private readonly sums = new Sums();

  constructor(
    private readonly board: Board,
    private readonly pruning: Pruning,
    /** Asked about each new position, while the board is one transfer short of it. */
    private readonly estimate: (tally: number, transfer: number) => number,
    { memory, isBare }: Pick<SearchOptions, "memory" | "isBare">,
  ) {
    this.seen = new SeenHashes(memory);
    this.tree = isBare ? undefined : new Tree(memory);
    this.parents = new Parents(board, memory);
    this.queues = new DepthQueues(memory);
    this.transfers = new Transfers(board, pruning.safeCards);
    if (pruning.safeCards) board.settle();
    this.root = board.copy();
    this.seen.add(board.hashLow, board.hashHigh);
  }

  /** Expands the next position. Returns nothing while there are more. */
  advance(): Ending | undefined {
    const { transfers, queues } = this;
    if (queues.size > 0) {
      queues.take();
      this.node = this.nodeAfter(this.parents.visit(queues.parent), queues.transfer);
      this.play(queues.transfer);
    }
    if (this.noteCardsHome() === CARDS) return "won";
    const count = transfers.find();
    let parent = NO_PARENT;
    for (let index = 0; index < count; index++)
      parent = this.explore(this.node, parent, transfers.list[index] as number);
    return queues.size === 0 ? "exhausted" : undefined;
  }

  /** The way to the position expanded last. A bare pass has not kept it. */
  placements(): Placement[] {
    this.board.load(this.root, 0);
    return (this.tree?.transfersTo(this.node) ?? []).map((transfer) => {
      const placement = placementOf(this.board, transfer);
      this.play(transfer);
      return placement;
    });
  }

  /** Tries a transfer from the board's position. Returns that position as a parent, once it is one. */
  private explore(node: number, parent: number, transfer: number): number {
    if (this.needsCovering(transfer)) {
      this.cover(this.nodeAfter(node, transfer), transfer);
      return parent;
    }
    const { hashLow, hashHigh, tally } = this.board.preview(transfer) ?? this.sumsAfter(transfer);
    if (!this.seen.add(hashLow, hashHigh)) return parent;
    parent ||= this.parents.add(node);
    this.parents.addChild(parent);
    this.queues.add(parent, transfer, this.estimate(tally, transfer));
    return parent;
  }

  private sumsAfter(transfer: number): Sums {
    const { board, sums } = this;
    const { played } = board;
    this.play(transfer);
    sums.hashLow = board.hashLow;
    sums.hashHigh = board.hashHigh;
    sums.tally = board.tally;
    board.rewind(played);
    return sums;
  }

  private nodeAfter(node: number, transfer: number): number {
    return this.tree?.add(node, transfer) ?? ROOT;
  }

  private needsCovering(transfer: number): boolean {
    const { columns, firstReserve, firstFoundation } = this.board;
    const from = sourceOf(transfer);
    const isFromReserve = from >= firstReserve && from < firstFoundation;
    return isFromReserve && destinationOf(transfer) < columns && this.pruning.reserveWhenNeeded;
  }

  /** Tries each card that can go on a column. The games with a reserve move one card at a time. */
  private cover(node: number, transfer: number): void {
    const { board } = this;
    const { played } = board;
    const column = destinationOf(transfer);
    board.play(transfer);
    const card = board.top(column);
    let parent = NO_PARENT;
    for (let pile = 0; pile < board.piles.length; pile++) {
      if (board.stacks.isParent(card, board.top(pile)) && this.transfers.mayLeave(pile)) {
        parent = this.explore(node, parent, transferOf(pile, column, 1));
      }
    }
    board.rewind(played);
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
}
