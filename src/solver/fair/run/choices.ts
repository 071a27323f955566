import { KING } from "../../../cards/card.ts";
import { countBits, lowestBit } from "../../bits.ts";
import { type Chooser, featuresOf, type Listener } from "../instinct.ts";
import type { RunTable } from "./table.ts";

/** Enough for all but a freak position, whose later runs go unconsidered. */
const MOST_RUNS = 96;
const NO_RUN = -1;
const STAGES = 4;
const LONG_RUN = 12;

const { features: F, length } = featuresOf({
  length: [STAGES, LONG_RUN + 1, 2],
  /** Cards turned up, and the plays until the first of them. */
  turnedUp: [STAGES, 5, 5],
  /** Face-down cards with one card left on them. */
  halfCovered: [STAGES, 10],
  /** The unseen cards that could follow the run's last, if it turns one up. */
  mayGoOn: [3, 9],
  /** For each card played: how many face-down cards lie under it, and its twins among the tops. */
  played: [STAGES, 3, 3],
  /** For each rank: whether it can follow one rank or two, its cards on the table, and what they could follow. */
  balance: [2 * STAGES, 5, 9],
  /** For each rank: its cards among the tops, and what it could follow among the unseen and among the tops. */
  openings: [3, 9, 3],
  /** For each column of several cards: its height, whether the next follows its top, and what the top could follow. */
  column: [6 * 2, 9, STAGES],
});
export const RUN_WEIGHTS = length;

/** The runs that can be seen in a position, as a tree whose root plays nothing. Each ends in a draw. */
export class RunChoices implements Chooser {
  private readonly parents = new Int8Array(MOST_RUNS);
  private readonly lastColumns = new Uint8Array(MOST_RUNS);
  private count = 0;
  private readonly columns: number[] = [];

  constructor(readonly table: RunTable) {}

  list(): number {
    this.count = 0;
    if (this.table.left > 0 && this.table.tray > 0) this.extend(NO_RUN, 0, this.table.tray);
    return this.count;
  }

  /** The columns of a run, in order. The list is used again by the next call. */
  columnsOf(choice: number): readonly number[] {
    const { columns } = this;
    columns.length = 0;
    for (let run = choice; run > 0; run = this.parents[run] as number)
      columns.push(this.lastColumns[run] as number);
    return columns.reverse();
  }

  /** Plays the columns until a card turns up, and draws if none does. Says how many it played. */
  follow(columns: readonly number[]): number {
    const turning = columns.findIndex((column) => this.table.play(column));
    if (turning >= 0) return turning + 1;
    this.table.draw();
    return columns.length;
  }

  describe(choice: number, listener: Listener): void {
    const { table } = this;
    const columns = this.columnsOf(choice);
    const stage = Math.min(STAGES - 1, (table.stock + 3) >> 2);
    let turnedUp = 0;
    let wait = 0;
    let last = table.tray;
    for (const column of columns) {
      last = table.topRank(column);
      table.lift(column);
      const under = countBits((table.under[column] as number) & table.faceDown);
      listener.note(F.played, stage, under, Math.min(2, countBits(table.tops[last] as number)));
      if (turnedUp === 0) wait++;
      turnedUp += countBits(table.uncoveredBy(column));
    }
    listener.note(F.length, stage, Math.min(LONG_RUN, columns.length), Number(table.following(last) !== 0));
    if (turnedUp > 0) {
      listener.note(F.turnedUp, stage, Math.min(4, turnedUp), Math.min(4, wait));
      listener.note(F.mayGoOn, Math.min(3, turnedUp) - 1, table.followers.total(last, table.unseen));
    }
    this.describeRanks(stage, listener);
    this.describeColumns(stage, listener);
    for (let index = columns.length - 1; index >= 0; index--) table.putBack(columns[index] as number);
  }

  private extend(parent: number, column: number, tray: number): void {
    const { table } = this;
    const run = this.count++;
    this.parents[run] = parent;
    this.lastColumns[run] = column;
    for (let rest = table.following(tray); rest !== 0 && this.count < MOST_RUNS; rest &= rest - 1) {
      const next = lowestBit(rest);
      const rank = table.topRank(next);
      table.lift(next);
      this.extend(run, next, rank);
      table.putBack(next);
    }
  }

  /** The cards, unseen or on the table, that one of this rank could follow. */
  private hosts(rank: number): number {
    const { hosts, unseen, showing } = this.table;
    return hosts.total(rank, unseen) + hosts.total(rank, showing);
  }

  private describeRanks(stage: number, listener: Listener): void {
    const { table } = this;
    for (let rank = 1; rank <= KING; rank++) {
      const showing = table.showing[rank] as number;
      if (showing === 0) continue;
      const isEnd = !table.hosts.hasTwo(rank);
      listener.note(F.balance, 2 * stage + Number(isEnd), showing, this.hosts(rank));
      const tops = Math.min(2, countBits(table.tops[rank] as number));
      const beside = table.hosts.present(rank, table.tops);
      listener.note(F.openings, tops, table.hosts.total(rank, table.unseen), beside);
    }
  }

  private describeColumns(stage: number, listener: Listener): void {
    const { table } = this;
    let halfCovered = 0;
    for (let rest = table.occupied; rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      const height = table.heights[column] as number;
      if (countBits((table.covers[column] as number) & table.occupied) === 1) halfCovered++;
      if (height === 1) continue;
      const top = table.topRank(column);
      const follows = table.followers.has(top, table.rankAt(column, height - 2));
      listener.note(F.column, 2 * Math.min(5, height) + Number(follows), this.hosts(top), stage);
    }
    listener.note(F.halfCovered, stage, Math.min(9, halfCovered));
  }
}
