import type { Allowance } from "./allowance.ts";
import type { Board } from "./board.ts";
import { CARDS, SUITS } from "./cards.ts";
import { estimate } from "./estimate.ts";
import { Frontier } from "./frontier.ts";
import { SeenHashes } from "./seen.ts";
import { type Step, stepOf } from "./steps.ts";
import { Transfers } from "./transfers.ts";
import { ROOT, Tree } from "./tree.ts";
import { type Weights, weightsFor } from "./weights.ts";

/** How a pass ends: with the steps of a win, or with nothing left to expand. */
export type Ending = readonly Step[] | "exhausted";

/** One search of every position that the board can reach, where positions with the same hash count as one. */
export class Pass {
  /** The most cards of each suit that were home in any position expanded. */
  readonly mostHome = new Uint8Array(SUITS);
  private readonly seen: SeenHashes;
  private readonly tree: Tree;
  private readonly frontier: Frontier;
  private readonly transfers: Transfers;
  private readonly weights: Weights;
  private readonly rootPiles: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly playsSafeCards: boolean,
    allowance: Allowance,
  ) {
    this.seen = new SeenHashes(allowance);
    this.tree = new Tree(allowance);
    this.frontier = new Frontier(board, allowance);
    this.transfers = new Transfers(board, playsSafeCards);
    this.weights = weightsFor(board.rules);
    if (playsSafeCards) board.settle();
    this.rootPiles = board.piles.slice();
    this.seen.add(board.hashLow, board.hashHigh);
    this.frontier.add(ROOT, 0);
  }

  /** Expands the next position. Returns nothing while there are more. */
  advance(): Ending | undefined {
    const { board, transfers, seen, tree, frontier, weights } = this;
    const node = frontier.take();
    if (this.noteCardsHome() === CARDS) return this.stepsTo(node);
    const count = transfers.find();
    for (let index = 0; index < count; index++) {
      const transfer = transfers.list[index] as number;
      this.play(transfer);
      if (seen.add(board.hashLow, board.hashHigh))
        frontier.add(tree.add(node, transfer), estimate(weights, board));
      board.rewind(0);
    }
    return frontier.size === 0 ? "exhausted" : undefined;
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
    if (this.playsSafeCards) this.board.playAndSettle(transfer);
    else this.board.play(transfer);
  }

  private stepsTo(node: number): Step[] {
    this.board.load(this.rootPiles, 0);
    return this.tree.transfersTo(node).map((transfer) => {
      const step = stepOf(this.board, transfer);
      this.play(transfer);
      return step;
    });
  }
}
