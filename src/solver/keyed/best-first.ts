import { BARE_WIN, type Outcome, type Search, type SearchOptions, UNKNOWN, UNWINNABLE } from "../search.ts";
import { type Frontier, type Model, WON } from "./model.ts";
import { NO_NODE, StateTable, TIME } from "./state-table.ts";

const GRADES = 512;

/** One visit in this many goes to the other grades in turn, as the best may all lie in one dead end. */
const DETOUR_EVERY = 8;

/** Grades decide only the order: every position offered is looked at before a game is called lost. */
export class BestFirstSearch implements Search, Frontier {
  nodes = 0;
  private readonly model: Model;
  private readonly isBare: boolean;
  private readonly table: StateTable;
  /** For each grade, the first of a chain of waiting nodes, each noting the next. */
  private readonly waiting = new Int32Array(GRADES);
  private bestGrade = GRADES;
  private worstGrade = WON;
  private detourGrade = WON;
  private taken = 0;
  /** The node being visited. A visit lasts as long as the model is busy screening it. */
  private current = NO_NODE;

  constructor(model: Model, { memory, without, isBare = false }: SearchOptions) {
    this.isBare = isBare;
    this.model = model;
    this.table = new StateTable(memory, without.includes("earliest-turn") ? TIME : (model.keyedTime ?? 0));
    model.offerStart(this);
  }

  offer(high: number, low: number, time: number, grade: number): void {
    const node = this.table.add(high, low, time, this.current);
    if (node === NO_NODE) return;
    const queue = Math.min(grade, GRADES - 1);
    this.table.setNote(node, this.waiting[queue] as number);
    this.waiting[queue] = node;
    if (queue < this.bestGrade) this.bestGrade = queue;
    if (queue > this.worstGrade) this.worstGrade = queue;
  }

  advance(): Outcome | undefined {
    // The start alone may decide the game.
    const atOnce = this.nodes === 0 ? this.outcome() : undefined;
    if (atOnce) return atOnce;
    this.nodes++;
    this.current ||= this.take();
    this.visit(this.current);
    return this.current === NO_NODE ? this.outcome() : undefined;
  }

  private outcome(): Outcome | undefined {
    const { model, table, waiting } = this;
    while (this.bestGrade < GRADES && waiting[this.bestGrade] === NO_NODE) this.bestGrade++;
    if (this.bestGrade === WON) {
      if (this.isBare) return BARE_WIN;
      return { verdict: "winnable", moves: model.line(table.pathTo(waiting[WON] as number)) };
    }
    if (table.overflowed) return UNKNOWN;
    return this.bestGrade === GRADES ? UNWINNABLE : undefined;
  }

  private take(): number {
    const grade = ++this.taken % DETOUR_EVERY === 0 ? this.nextDetour() : this.bestGrade;
    const node = this.waiting[grade] as number;
    this.waiting[grade] = this.table.note(node);
    return node;
  }

  private nextDetour(): number {
    do {
      this.detourGrade = this.detourGrade < this.worstGrade ? this.detourGrade + 1 : this.bestGrade;
    } while (this.waiting[this.detourGrade] === NO_NODE);
    return this.detourGrade;
  }

  private visit(node: number): void {
    const { model, table } = this;
    const high = table.high(node);
    const low = table.low(node);
    const time = table.time(node);
    const prospect = model.screen?.(high, low, time);
    if (prospect === "busy") return;
    if (prospect !== "lost") model.offerSuccessors(high, low, time, this);
    this.current = NO_NODE;
  }
}
