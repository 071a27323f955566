import type { BuildingGame, BuildingRules } from "../../games/building/rules.ts";
import type { Position } from "../../games/position.ts";
import { anything, dealingUpTo, type Handled, only, upTo } from "../handling.ts";
import { MemoryBudget } from "../memory.ts";
import { BARE_WIN, type Outcome, type Search, type SearchOptions, UNWINNABLE } from "../search.ts";
import { Board } from "./board.ts";
import { parentSuitsUnder } from "./cards.ts";
import { estimate, pricing } from "./estimate.ts";
import { Pass } from "./pass.ts";
import type { Placement } from "./placements.ts";
import { type Pruning, pruningWithout } from "./pruning.ts";
import { playShortened } from "./shorten.ts";
import { Stacks } from "./stacks.ts";
import { ALL_RANKS, firstRanksToName, type NamedRanks, NO_RANKS, ranksToName } from "./twins.ts";
import { weightsFor } from "./weights.ts";

export const BUILDERS_HANDLE: Handled<BuildingRules> = {
  rows: dealingUpTo(10),
  buildsOn: only("opposite-colour", "other-suit", "same-suit"),
  runs: only("never", "through-free-space"),
  emptyColumnTakes: only("any"),
  takeBack: anything,
  cells: upTo(6),
  draw: only(0),
  redeals: anything,
  acesStartHome: anything,
  dealsFaceDown: only(false),
};

const NODES_BETWEEN_CHECKS = 16_384;

/**
 * Solves a building game that has no stock and no hidden card. It makes passes that tell more and more twins
 * apart, until one wins or proves that none can.
 */
export class BuilderSearch implements Search {
  nodes = 0;
  private readonly pruning: Pruning;
  private named: NamedRanks;
  private pass: Pass | undefined;

  constructor(
    private readonly game: BuildingGame,
    private readonly start: Position,
    private readonly options: SearchOptions,
    private readonly weights = weightsFor(game.rules),
  ) {
    this.pruning = pruningWithout(options.without);
    this.named = this.pruning.twins ? firstRanksToName(game.rules) : ALL_RANKS;
  }

  advance(): Outcome | undefined {
    this.nodes++;
    this.pass ??= this.newPass();
    const ending = this.pass.advance();
    if (ending === "won") return this.options.isBare ? BARE_WIN : this.winOf(this.pass.placements());
    // The first pass is the best at finding wins. A later one goes on only while it may yet be a proof.
    if (!ending && (this.named === NO_RANKS || this.nodes % NODES_BETWEEN_CHECKS !== 0)) return undefined;
    const named = ranksToName(this.game.rules, this.named, this.pass.mostHome);
    if (!named) return ending && UNWINNABLE;
    this.named = named;
    this.pass = undefined;
    this.options.memory.reclaim();
    return undefined;
  }

  private newPass(): Pass {
    const { game, weights } = this;
    const { memory } = this.options;
    const stacks = new Stacks(parentSuitsUnder(game.rules), this.named, pricing(weights), memory);
    const board = new Board(game, this.start, stacks);
    return new Pass(board, this.pruning, (tally) => estimate(weights, tally), this.options);
  }

  private winOf(win: readonly Placement[]): Outcome {
    const { game } = this;
    // These stacks are few, and a win should not be given up for want of room in the budget.
    const stacks = new Stacks(parentSuitsUnder(game.rules), ALL_RANKS, () => 0, new MemoryBudget(Infinity));
    const board = new Board(game, this.start, stacks);
    playShortened(board, win);
    return { verdict: "winnable", moves: board.moves(game) };
  }
}
