import type { Attempt, Grade } from "../../attempt/attempt.ts";
import { LAST_DEAL } from "../../cards/shuffle.ts";
import { type Catalogue, gradedDeals } from "../../coach/catalogue.ts";
import { type DailyList, dailyDeal } from "../../coach/daily.ts";
import type { GameId, Variant } from "../../games/position.ts";
import { gameFor, variantsOf } from "../../games/registry.ts";
import type { GradeChoice } from "../storage/preferences.ts";
import type { Settings } from "../storage/settings.ts";

/** A deal that the player has asked for, and how. */
export type Wanted = Pick<Attempt, "game" | "start" | "origin">;

export interface NumberedDeal extends Wanted {
  readonly start: number;
}

export interface DealSources {
  /** The standard game's, and those of any house rules that have one. */
  readonly catalogues: { readonly [game in Variant]?: Catalogue };
  dailyList(): Promise<DailyList>;
  /** A deal of a variant that the solver has won, from this number on. */
  winnable(game: Variant, from: number): Promise<number>;
  /** From 0 up to 1. */
  random(): number;
}

/** Deals that are searched for begin below this, so that their numbers are easy to pass on. */
const SHORT_NUMBERS = 900_000;

/** Chooses a game's deals, and the rules that they are played under. */
export class Dealer {
  /** What the address asked for. It holds on this page alone, so that a link never overwrites a choice. */
  linkedGrade: Grade | undefined;
  linkedGame: Variant | undefined;
  /** For a player who has not chosen. */
  usualGrade: Grade = "gentle";
  /** Golf's, for when its stock lies face down. Few need it, so it comes with the coach and not with the page. */
  faceDownCatalogue: Catalogue | undefined;

  constructor(
    readonly id: GameId,
    private readonly sources: DealSources,
    private readonly settings: Settings,
  ) {}

  get variants(): Variant[] {
    return variantsOf(this.id).map(({ variant }) => variant);
  }

  /** Of the next deal. */
  get game(): Variant {
    const chosen = this.settings.value.variants[this.id];
    return this.linkedGame ?? this.variants.find((variant) => variant === chosen) ?? this.id;
  }

  /** The same if it has a catalogue, and otherwise the standard game. */
  get graded(): Variant {
    return this.game in this.sources.catalogues ? this.game : this.id;
  }

  /** Whether the next deal must be found by the solver. */
  get mustSearch(): boolean {
    return this.graded !== this.game && (this.linkedGrade ?? this.settings.value.grades[this.game]) !== "any";
  }

  /** Of the next deal that needs no search. */
  get grade(): GradeChoice {
    const { grades, grade } = this.settings.value;
    const wanted = this.linkedGrade ?? grades[this.game] ?? grade ?? this.usualGrade;
    return wanted === "gentle" && !this.hasGentle ? "easy" : wanted;
  }

  get dealsFaceDown(): boolean {
    return this.catalogue === this.faceDownCatalogue;
  }

  get hasGentle(): boolean {
    return this.catalogue.gentle.length > 0;
  }

  choose(grade: GradeChoice): void {
    this.linkedGrade = undefined;
    this.settings.change({ grades: { ...this.settings.value.grades, [this.game]: grade } });
  }

  chooseRules(game: Variant): void {
    this.linkedGame = undefined;
    this.settings.change({ variants: { ...this.settings.value.variants, [gameFor(game).id]: game } });
  }

  /** At once, and so of the standard game where the rules in force would need a search. */
  next(): NumberedDeal {
    const { grade, game } = this;
    return grade === "any"
      ? { game, start: 1 + this.randomBelow(LAST_DEAL), origin: { kind: "shuffle" } }
      : { game: this.graded, start: this.nextOfGrade(grade), origin: { kind: "grade", grade } };
  }

  async findNext(): Promise<NumberedDeal> {
    if (!this.mustSearch) return this.next();
    const { game } = this;
    const start = await this.sources.winnable(game, 1 + this.randomBelow(SHORT_NUMBERS));
    return { game, start, origin: { kind: "winnable" } };
  }

  /** Always of the standard game. */
  async ofDay(date: string): Promise<NumberedDeal> {
    const start = dailyDeal(await this.sources.dailyList(), date);
    return { game: this.id, start, origin: { kind: "daily", date } };
  }

  /** For an attempt or a round: random, and short enough for an address. */
  newId(): string {
    return [0, 1].map(() => this.randomBelow(2 ** 32).toString(36)).join("");
  }

  private get catalogue(): Catalogue {
    const faceDown = this.settings.value.stockFaceDown && this.faceDownCatalogue;
    return faceDown || (this.sources.catalogues[this.graded] as Catalogue);
  }

  private randomBelow(limit: number): number {
    return Math.floor(this.sources.random() * limit);
  }

  /** Each player starts a grade somewhere and goes right round it, so no deal repeats until all are used. */
  private nextOfGrade(grade: Grade): number {
    const deals = gradedDeals(this.catalogue, grade);
    const { lastDealt } = this.settings.value;
    const key = `${this.graded}/${grade}`;
    const last = lastDealt[key];
    const index =
      last === undefined ? this.randomBelow(deals.length) : deals.findIndex((deal) => deal > last);
    const deal = deals[Math.max(0, index)] as number;
    this.settings.change({ lastDealt: { ...lastDealt, [key]: deal } });
    return deal;
  }
}
