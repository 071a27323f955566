import { rankIndex, suitIndex } from "./cards.ts";
import { ALL_HOME, homeCount, isSafe } from "./home.ts";
import { PackedPosition } from "./packed-position.ts";
import { cardIn, HOMEWARD, isLegal, play, sendSafeCardsHome } from "./steps.ts";

/** The steps that win from a position, which can be rearranged for as long as they still do. */
export class WinningSteps {
  readonly packed: PackedPosition;
  steps: readonly number[];
  private readonly trial: PackedPosition;

  constructor(packed: PackedPosition, steps: readonly number[]) {
    this.packed = packed;
    this.steps = steps;
    this.trial = new PackedPosition(packed.deal);
  }

  /** Plays the first step. */
  advance(): void {
    play(this.packed, this.steps[0] as number);
    this.steps = this.steps.slice(1);
  }

  /** Takes up other steps if they win too. */
  tryInstead(steps: readonly number[]): boolean {
    const trial = this.trial.copy(this.packed);
    for (const step of steps) {
      if (!isLegal(trial, step)) return false;
      play(trial, step);
    }
    if (trial.home !== ALL_HOME) return false;
    this.steps = steps;
    return true;
  }

  /** Leaves out steps, and pairs of steps by one card, that the win does not need. */
  shorten(): void {
    for (let length = Infinity; this.steps.length < length; ) {
      length = this.steps.length;
      for (let index = length - 1; index >= 0; index--) {
        const { steps } = this;
        const card = cardIn(steps[index] as number);
        const again = steps.findIndex((step, later) => later > index && cardIn(step) === card);
        if (again < 0 || this.tryInstead(steps.toSpliced(again, 1).toSpliced(index, 1))) continue;
        this.tryInstead(steps.toSpliced(index, 1));
      }
    }
  }

  /** Puts a safe card's step home first. Cards that would have lain on it are safe too, and follow it. */
  startWithSafe(card: number): void {
    if (this.tryInstead([card | HOMEWARD, ...this.steps.filter((step) => cardIn(step) !== card)])) return;
    const trial = this.trial.copy(this.packed);
    const steps: number[] = [];
    for (const step of [card, ...this.steps]) {
      const suit = suitIndex(cardIn(step));
      const rank = rankIndex(cardIn(step));
      const stillToGo = rank - homeCount(trial.home, suit);
      if (stillToGo > 0 || !isSafe(trial.home, suit, rank)) play(trial, step, steps);
      else if (stillToGo === 0) play(trial, step | HOMEWARD, steps);
      sendSafeCardsHome(trial, false, steps);
    }
    this.steps = steps;
  }
}
