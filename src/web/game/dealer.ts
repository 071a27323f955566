import type { Attempt, Grade } from "../../attempt/attempt.ts";
import { LAST_DEAL } from "../../cards/shuffle.ts";
import { type Catalogue, gradedDeals } from "../../coach/catalogue.ts";
import { type DailyList, dailyDeal } from "../../coach/daily.ts";
import type { GameId } from "../../games/position.ts";
import type { GradeChoice } from "../storage/preferences.ts";
import type { Settings } from "../storage/settings.ts";

/** A start that the player has asked for, and how. */
export type Wanted = Pick<Attempt, "start" | "origin">;

export interface NumberedDeal extends Wanted {
  readonly start: number;
}

export interface DealSources {
  readonly catalogue: Catalogue;
  dailyList(): Promise<DailyList>;
  /** From 0 up to 1. */
  random(): number;
}

/** Chooses a game's deals. */
export class Dealer {
  /** What the address asked for. It holds on this page alone, so that a link never overwrites a choice. */
  linkedGrade: Grade | undefined;
  /** For a player who has not chosen. */
  usualGrade: Grade = "gentle";
  /** Golf's, for when its stock lies face down. Few need it, so it comes with the coach and not with the page. */
  faceDownCatalogue: Catalogue | undefined;

  constructor(
    readonly game: GameId,
    private readonly sources: DealSources,
    private readonly settings: Settings,
  ) {}

  /** Of the next deal. */
  get grade(): GradeChoice {
    const { grades, grade } = this.settings.value;
    const wanted = this.linkedGrade ?? grades[this.game] ?? grade ?? this.usualGrade;
    return wanted === "gentle" && !this.hasGentle ? "easy" : wanted;
  }

  get dealsFaceDown(): boolean {
    return this.catalogue !== this.sources.catalogue;
  }

  get hasGentle(): boolean {
    return this.catalogue.gentle.length > 0;
  }

  choose(grade: GradeChoice): void {
    this.linkedGrade = undefined;
    this.settings.change({ grades: { ...this.settings.value.grades, [this.game]: grade } });
  }

  next(): NumberedDeal {
    const { grade } = this;
    return grade === "any"
      ? { start: 1 + this.randomBelow(LAST_DEAL), origin: { kind: "shuffle" } }
      : { start: this.nextOfGrade(grade), origin: { kind: "grade", grade } };
  }

  async ofDay(date: string): Promise<NumberedDeal> {
    return { start: dailyDeal(await this.sources.dailyList(), date), origin: { kind: "daily", date } };
  }

  /** For an attempt or a round: random, and short enough for an address. */
  newId(): string {
    return [0, 1].map(() => this.randomBelow(2 ** 32).toString(36)).join("");
  }

  private get catalogue(): Catalogue {
    return (this.settings.value.stockFaceDown && this.faceDownCatalogue) || this.sources.catalogue;
  }

  private randomBelow(limit: number): number {
    return Math.floor(this.sources.random() * limit);
  }

  /** Each player starts a grade somewhere and goes right round it, so no deal repeats until all are used. */
  private nextOfGrade(grade: Grade): number {
    const deals = gradedDeals(this.catalogue, grade);
    const { lastDealt } = this.settings.value;
    const key = `${this.game}/${grade}`;
    const last = lastDealt[key];
    const index =
      last === undefined ? this.randomBelow(deals.length) : deals.findIndex((deal) => deal > last);
    const deal = deals[Math.max(0, index)] as number;
    this.settings.change({ lastDealt: { ...lastDealt, [key]: deal } });
    return deal;
  }
}
