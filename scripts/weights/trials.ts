import type { BuildingGame } from "../../src/games/building/rules.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { BuilderSearch } from "../../src/solver/builders/search.ts";
import type { Weights } from "../../src/solver/builders/weights.ts";
import { MemoryBudget } from "../../src/solver/memory.ts";

export interface Deal {
  readonly game: BuildingGame;
  readonly number: number;
}

export interface Trial {
  readonly nodes: number;
  /** The length of the win, if one was found. */
  readonly moves: number | undefined;
}

/** Consecutive deal numbers, with the games taking turns. */
export function dealsOf(games: readonly BuildingGame[], first: number, count: number): Deal[] {
  return Array.from({ length: count }, (_, index) => ({
    game: games[index % games.length] as BuildingGame,
    number: first + index,
  }));
}

/** Solves a deal as the solver would if it had these weights. */
export function trial({ game, number }: Deal, weights: Weights, mostNodes: number): Trial {
  const options = { memory: new MemoryBudget(Infinity), without: [] };
  const search = new BuilderSearch(game, dealPosition(game.id, number), options, weights);
  let outcome = search.advance();
  while (!outcome && search.nodes < mostNodes) outcome = search.advance();
  return { nodes: search.nodes, moves: outcome?.verdict === "winnable" ? outcome.moves.length : undefined };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Each set's wins, and its means on the deals that every set won. */
export function compare(sets: readonly Weights[], deals: readonly Deal[], mostNodes: number) {
  const trials = sets.map((weights) => deals.map((deal) => trial(deal, weights, mostNodes)));
  const isWin = (each: Trial | undefined) => each?.moves !== undefined;
  return trials.map((own) => {
    const common = own.filter((_, index) => trials.every((other) => isWin(other[index])));
    return {
      wins: own.filter(isWin).length,
      geometricMeanNodes: Math.exp(mean(common.map(({ nodes }) => Math.log(nodes)))),
      meanMoves: mean(common.map(({ moves }) => moves as number)),
    };
  });
}
