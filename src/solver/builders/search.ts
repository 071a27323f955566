import type { BuildingGame } from "../../games/building/rules.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { type Outcome, type Search, type SearchOptions, UNKNOWN, UNWINNABLE } from "../search.ts";
import { Board } from "./board.ts";
import { estimate } from "./estimate.ts";
import { Frontier, NO_NODE } from "./frontier.ts";
import { movesOf } from "./notation.ts";
import { sendSafeCardsHome } from "./safety.ts";
import { SeenHashes } from "./seen.ts";
import { shortenedWin } from "./shorten.ts";
import { listSteps, MOST_STEPS } from "./steps.ts";

class BuilderSearch implements Search {
  nodes = 0;
  private outcome: Outcome | undefined;
  private readonly board: Board;
  private readonly seen = new SeenHashes();
  private readonly frontier = new Frontier();
  private readonly steps = new Uint16Array(MOST_STEPS);
  private readonly playsSafeCards: boolean;
  /** The nodes that lead to the board's position, by depth, and the steps played on reaching each. */
  private readonly path = [NO_NODE];
  private readonly playedAt = [0];
  private depth = 0;

  constructor(
    private readonly game: BuildingGame,
    private readonly start: Position,
    private readonly options: SearchOptions,
  ) {
    this.board = new Board(game, start);
    this.playsSafeCards = !options.without.includes("safe-home");
    if (this.playsSafeCards) sendSafeCardsHome(this.board);
    this.path[1] = 1;
    this.playedAt[1] = this.board.played;
    this.depth = 1;
    this.outcome = this.visit(NO_NODE, 0);
  }

  run(nodes: number): Outcome | undefined {
    const limit = this.nodes + nodes;
    while (!this.outcome && this.nodes < limit) this.outcome = this.expandNext();
    return this.outcome;
  }

  private expandNext(): Outcome | undefined {
    const { board, steps } = this;
    const node = this.frontier.take();
    if (node === NO_NODE) return UNWINNABLE;
    this.nodes++;
    this.goTo(node);
    const count = listSteps(board, this.playsSafeCards, steps);
    if (!this.seen.reserve(count, this.spareBytes()) || !this.frontier.reserve(count, this.spareBytes())) {
      return UNKNOWN;
    }
    const { played } = board;
    for (let index = 0; index < count; index++) {
      const step = steps[index] as number;
      this.play(step);
      const win = this.visit(node, step);
      if (win) return win;
      board.rewind(played);
    }
    return undefined;
  }

  private visit(parent: number, step: number): Outcome | undefined {
    const { board } = this;
    if (!this.seen.add(board.hashLow, board.hashHigh)) return undefined;
    if (board.cardsLeft === 0) {
      return { verdict: "winnable", moves: movesOf(this.game, this.start, shortenedWin(board)) };
    }
    this.frontier.add(parent, step, estimate(board) + (this.frontier.depth(parent) >> 1));
    return undefined;
  }

  private play(step: number): void {
    this.board.play(step);
    if (this.playsSafeCards) sendSafeCardsHome(this.board);
  }

  /** Undoes back to the last position shared with the node's line, and plays on from there. */
  private goTo(node: number): void {
    const { board, frontier, path, playedAt } = this;
    const target = frontier.depth(node);
    let depth = target;
    for (let at = node; depth > this.depth || path[depth] !== at; at = frontier.parent(at))
      path[depth--] = at;
    board.rewind(playedAt[depth] as number);
    while (depth++ < target) {
      this.play(frontier.step(path[depth] as number));
      playedAt[depth] = board.played;
    }
    this.depth = target;
  }

  private spareBytes(): number {
    return this.options.memoryBytes - this.seen.bytes - this.frontier.bytes;
  }
}

/** Solves a building game that has no stock and no hidden card. */
export function searchBuilders(position: Position, options: SearchOptions): Search {
  const game = gameOf(position);
  if (game.family !== "building" || game.rules.draw > 0) throw new Error(`${game.name} is no open builder`);
  return new BuilderSearch(game, position, options);
}
