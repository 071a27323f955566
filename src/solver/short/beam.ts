import type { Move } from "../../games/move.ts";
import { SeenHashes } from "../builders/seen.ts";
import { ROOT, Tree } from "../builders/tree.ts";
import type { MemoryBudget } from "../memory.ts";

/** The cost of a move. A move that is awkward to follow costs a little more, which only breaks ties. */
export const MOVE = 32;
export const TAKE_BACK = 3;

/** A game as the beam sees it: one position, which is changed in place. */
export interface BeamModel {
  /** How many numbers `save` writes. */
  readonly words: number;
  readonly hashLow: number;
  readonly hashHigh: number;
  /** The cost of the moves since the start. */
  readonly spent: number;
  cardsLeft(): number;
  /** A guess at the cost of winning, beyond one move for each card left. */
  estimate(): number;
  save(to: Int32Array, offset: number): void;
  load(from: Int32Array, offset: number): void;
  /** Makes one choice, and sends home the cards that it makes safe. */
  play(step: number): void;
  /** Plays each step in turn, and calls `visit` before taking it back. */
  forEachStep(visit: (step: number) => void): void;
  /** The moves that these steps make from the start. */
  lineOf(steps: readonly number[]): Move[];
}

// The fields of a candidate: a step from a position of the last layer.
const NEXT = 0;
const PARENT = 1;
const STEP = 2;
const HASH_LOW = 3;
const HASH_HIGH = 4;
const FIELDS = 5;

const NONE = 0;
const FIRST_CANDIDATES = 1024;
/** Candidates are sorted by counting, into grades of an eighth of a move. */
const GRADE = MOVE / 8;
const GRADES = 4096;

/** The positions that have been expanded after some number of steps, and the steps that lead on from them. */
class Layer {
  size = 0;
  readonly positions: Int32Array;
  readonly nodes: Int32Array;
  candidates: Int32Array;
  private readonly firstOfGrade: Int32Array;
  private end = FIELDS;
  private bestGrade = GRADES;

  constructor(
    width: number,
    words: number,
    private readonly memory: MemoryBudget,
  ) {
    this.positions = memory.take(width * words);
    this.nodes = memory.take(width);
    this.candidates = memory.take(FIRST_CANDIDATES * FIELDS);
    this.firstOfGrade = memory.take(GRADES);
  }

  /** Adds a step from the newest position. The model is where the step leads. */
  offer(step: number, model: BeamModel, promise: number): void {
    if (this.end === this.candidates.length) this.candidates = this.memory.grown(this.candidates);
    const { candidates, end } = this;
    const grade = Math.max(0, Math.min(GRADES - 1, Math.floor(promise / GRADE)));
    candidates[end + NEXT] = this.firstOfGrade[grade] as number;
    candidates[end + PARENT] = this.size - 1;
    candidates[end + STEP] = step;
    candidates[end + HASH_LOW] = model.hashLow;
    candidates[end + HASH_HIGH] = model.hashHigh;
    this.firstOfGrade[grade] = end;
    this.bestGrade = Math.min(this.bestGrade, grade);
    this.end += FIELDS;
  }

  /** Removes the most promising candidate that leads somewhere new. */
  takeBest(seen: SeenHashes): number {
    const { candidates, firstOfGrade } = this;
    while (this.bestGrade < GRADES) {
      const best = firstOfGrade[this.bestGrade] as number;
      if (best === NONE) this.bestGrade++;
      else {
        firstOfGrade[this.bestGrade] = candidates[best + NEXT] as number;
        if (seen.add(candidates[best + HASH_LOW] as number, candidates[best + HASH_HIGH] as number))
          return best;
      }
    }
    return NONE;
  }

  clear(): void {
    this.size = 0;
    this.end = FIELDS;
    this.bestGrade = GRADES;
    this.firstOfGrade.fill(NONE);
  }
}

/** Looks for a cheap win a step at a time, going on from only the `width` most promising positions. */
export class Beam {
  private readonly seen: SeenHashes;
  private readonly tree: Tree;
  private last: Layer;
  private current: Layer;
  /** The cost that a win must beat. */
  private bound: number;
  private winningNode: number | undefined;

  constructor(
    private readonly model: BeamModel,
    private readonly width: number,
    mostMoves: number,
    memory: MemoryBudget,
  ) {
    this.seen = new SeenHashes(memory);
    this.tree = new Tree(memory);
    this.last = new Layer(width, model.words, memory);
    this.current = new Layer(width, model.words, memory);
    this.bound = (mostMoves + 1) * MOVE;
    this.seen.add(model.hashLow, model.hashHigh);
    if (model.cardsLeft() === 0) this.winningNode = ROOT;
    else this.expand(ROOT);
  }

  /** Expands one more position. Says whether there was one. */
  advance(): boolean {
    const { model } = this;
    let best = this.current.size < this.width ? this.last.takeBest(this.seen) : NONE;
    if (best === NONE) {
      [this.last, this.current] = [this.current, this.last];
      this.current.clear();
      best = this.last.takeBest(this.seen);
      if (best === NONE) return false;
    }
    const { candidates, positions, nodes } = this.last;
    const parent = candidates[best + PARENT] as number;
    const step = candidates[best + STEP] as number;
    model.load(positions, parent * model.words);
    model.play(step);
    this.expand(this.tree.add(nodes[parent] as number, step));
    return true;
  }

  /** The cheapest win found. */
  line(): Move[] | undefined {
    return this.winningNode === undefined
      ? undefined
      : this.model.lineOf(this.tree.transfersTo(this.winningNode));
  }

  private expand(node: number): void {
    const { model, current } = this;
    model.save(current.positions, current.size * model.words);
    current.nodes[current.size++] = node;
    model.forEachStep(this.consider);
  }

  private readonly consider = (step: number): void => {
    const { model, current } = this;
    const cardsLeft = model.cardsLeft();
    const least = model.spent + cardsLeft * MOVE;
    if (least >= this.bound) return;
    if (cardsLeft > 0) current.offer(step, model, least + model.estimate());
    else {
      this.bound = least;
      this.winningNode = this.tree.add(current.nodes[current.size - 1] as number, step);
    }
  };
}
