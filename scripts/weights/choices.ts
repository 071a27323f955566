import { dealPosition } from "../../src/games/referee.ts";
import { Board } from "../../src/solver/builders/board.ts";
import { parentSuitsUnder } from "../../src/solver/builders/cards.ts";
import { estimate, pricing } from "../../src/solver/builders/estimate.ts";
import { Pass } from "../../src/solver/builders/pass.ts";
import { pruningWithout } from "../../src/solver/builders/pruning.ts";
import { Stacks } from "../../src/solver/builders/stacks.ts";
import { ALL_RANKS } from "../../src/solver/builders/twins.ts";
import type { Weights } from "../../src/solver/builders/weights.ts";
import { MemoryBudget } from "../../src/solver/memory.ts";
import { countsOf, type Vector } from "./terms.ts";
import type { Deal } from "./trials.ts";

const RIVALS_PER_DEPTH = 4;

/** The term counts of a position on a winning line, and of others that the search met at the same depth. */
export interface Choice {
  readonly winner: Vector;
  readonly rivals: readonly Vector[];
}

interface Met {
  readonly saved: Int32Array;
  readonly parent: Met | undefined;
  readonly depth: number;
}

const hashOf = (board: Board) => `${board.hashLow} ${board.hashHigh}`;

/** Searches a deal, and if it is won gives every position met, and the won one. */
function watchSearch(board: Board, weights: Weights, memory: MemoryBudget, mostNodes: number) {
  const met = new Map<string, Met>();
  const children: [hash: string, saved: Int32Array][] = [];
  const noting = (tally: number, transfer: number) => {
    const { played } = board;
    board.playAndSettle(transfer);
    children.push([hashOf(board), board.copy()]);
    board.rewind(played);
    return estimate(weights, tally);
  };
  const pass = new Pass(board, pruningWithout([]), noting, { memory, isBare: true });
  met.set(hashOf(board), { saved: board.copy(), parent: undefined, depth: 0 });
  for (let nodes = 0; nodes < mostNodes; nodes++) {
    const ending = pass.advance();
    if (ending === "exhausted") break;
    // The board is left at the position that was expanded.
    const parent = met.get(hashOf(board)) as Met;
    if (ending) return { met: [...met.values()], win: parent };
    for (const [hash, saved] of children.splice(0)) met.set(hash, { saved, parent, depth: parent.depth + 1 });
  }
  return undefined;
}

function evenSample<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / most) === 0);
}

/** A choice for each step of the win that these weights find. None if they find no win. */
export function choicesIn({ game, number }: Deal, weights: Weights, mostNodes: number): Choice[] {
  const memory = new MemoryBudget(Infinity);
  const stacks = new Stacks(parentSuitsUnder(game.rules), ALL_RANKS, pricing(weights), memory);
  const board = new Board(game, dealPosition(game.id, number), stacks);
  const search = watchSearch(board, weights, memory, mostNodes);
  if (!search) return [];

  const countsAt = ({ saved }: Met) => {
    board.load(saved, 0);
    return countsOf(board);
  };
  const choices: Choice[] = [];
  for (let winner = search.win; winner.parent; winner = winner.parent) {
    const rivals = search.met.filter((other) => other.depth === winner.depth && other !== winner);
    choices.push({ winner: countsAt(winner), rivals: evenSample(rivals, RIVALS_PER_DEPTH).map(countsAt) });
  }
  return choices;
}
