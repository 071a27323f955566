import type { BuildingGame } from "../../games/building/rules.ts";
import { type Move, movedCard, targetOf } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { isWon, positionAfter, positionKey, replay } from "../../games/referee.ts";
import { isOutOfMemory, MemoryBudget } from "../memory.ts";
import { Beam, type BeamModel } from "./beam.ts";
import { BuilderBeamModel } from "./builder-model.ts";
import { KlondikeBeamModel } from "./klondike-model.ts";
import { inThreads } from "./threads.ts";
import { builderWeights, klondikeWeights } from "./weights.ts";

/**
 * The beams to try, in order: each a width, and the share of the best line so far that it keeps. Narrow ones
 * come first, so that a small budget gains something. A later start helps where the opening must be exact.
 */
const BEAMS: readonly (readonly [width: number, kept: number])[] = [
  [60, 0],
  [60, 0.2],
  [60, 0.4],
  [400, 0],
  [2000, 0],
  [800, 0.1],
  [800, 0.2],
  [800, 0.35],
  [800, 0.5],
];

function modelOf(game: BuildingGame, start: Position, memory: MemoryBudget): BeamModel {
  return game.rules.draw > 0
    ? new KlondikeBeamModel(game, start, klondikeWeights(game.rules))
    : new BuilderBeamModel(game, start, builderWeights(game.rules), memory);
}

/** How hard a line is to follow: most of all its take-backs, and then the cards that it moves again and again. */
function awkwardness(line: readonly Move[]): number {
  const moves = line.filter((move) => move !== "draw");
  const homecomings = moves.filter((move) => targetOf(move) === "f").length;
  const repeats = moves.flatMap((move, index) =>
    moves.slice(0, index).filter((earlier) => movedCard(earlier) === movedCard(move)),
  );
  return homecomings * line.length + repeats.length;
}

/** A win without any stretch that comes back to a position. The referee checks it on the way. */
function withoutLoops(start: Position, line: readonly Move[]): Move[] {
  const positions = replay(start, line);
  if (!isWon(positions.at(-1) as Position)) throw new Error(`A shortened ${start.game} line does not win`);
  const keys = positions.map(positionKey);
  const lastVisit = (index: number) => keys.lastIndexOf(keys[index] as string);
  const moves: Move[] = [];
  for (let index = lastVisit(0); index < line.length; index = lastVisit(index + 1))
    moves.push(line[index] as Move);
  return moves;
}

/** Improves on a win of a building game. It can be left at any time, and `line` is then the best so far. */
export class Shortening {
  nodes = 0;
  private beamsBegun = 0;
  private running: { readonly beam: Beam; readonly opening: readonly Move[] } | undefined;

  constructor(
    private readonly game: BuildingGame,
    private readonly start: Position,
    public line: readonly Move[],
    private readonly memoryBytes: number,
  ) {}

  /** Expands this many more positions. Says whether there are any left. */
  run(nodes: number): boolean {
    const limit = this.nodes + nodes;
    try {
      while (this.nodes < limit) if (!this.advance()) return false;
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      // A later beam may be narrower or have less to do, and fit.
      this.running = undefined;
    }
    return true;
  }

  private advance(): boolean {
    const { running } = this;
    if (!running) return this.beginBeam();
    if (running.beam.advance()) this.nodes++;
    else {
      this.running = undefined;
      const ending = running.beam.line();
      if (ending) this.consider([...running.opening, ...ending]);
    }
    return true;
  }

  private beginBeam(): boolean {
    const next = BEAMS[this.beamsBegun++];
    if (!next) return false;
    const [width, kept] = next;
    const opening = this.line.slice(0, Math.floor(this.line.length * kept));
    // Each beam has the whole budget, since the one before has been let go.
    const memory = new MemoryBudget(this.memoryBytes);
    const model = modelOf(this.game, positionAfter(this.start, opening), memory);
    this.running = { beam: new Beam(model, width, this.line.length - opening.length, memory), opening };
    this.nodes++;
    return true;
  }

  private consider(found: readonly Move[]): void {
    const { game, start } = this;
    // In Klondike a person turns cards up as soon as possible, as the line does already.
    const line = withoutLoops(start, game.rules.draw > 0 ? found : inThreads(game, start, found));
    const worseBy = line.length - this.line.length || awkwardness(line) - awkwardness(this.line);
    if (worseBy <= 0) this.line = line;
  }
}
