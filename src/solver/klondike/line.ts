import { type Card, KING, rankOf } from "../../cards/card.ts";
import { builds, isNextHome } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { isSafeHome } from "../../games/building/safety.ts";
import { type Move, moveOf } from "../../games/move.ts";
import { type Column, type Position, pile, pileOf, topCard } from "../../games/position.ts";
import { cardOf, numberOf } from "./cards.ts";
import { Plan } from "./plan.ts";
import { cardIn, HOMEWARD, isHomeward, isLegal } from "./steps.ts";
import type { Table } from "./table.ts";

/** Plays a plan as a person would: safe cards first, then any step that can be made now, and only then a draw. */
class Player {
  readonly moves: Move[] = [];
  private readonly game: BuildingGame;
  private readonly plan: Plan;
  private position: Position;

  constructor(game: BuildingGame, start: Position, plan: Plan) {
    this.game = game;
    this.position = start;
    this.plan = plan;
  }

  playNext(): void {
    const { game, plan, position } = this;
    const free = [...game.columns, "w" as const].flatMap((name) => topCard(position, name) ?? []);
    const safe = free.find((card) => isNextHome(position, card) && isSafeHome(game, position, card));
    if (safe) plan.startWithSafe(numberOf(safe));
    const move =
      safe || this.bringReadyStepForward(free.map(numberOf)) ? this.takeStep() : this.prepareStep();
    this.moves.push(move);
    this.position = game.apply(position, move);
    plan.table.setWaste(pile(this.position, "w").length);
  }

  private bringReadyStepForward(free: readonly number[]): boolean {
    const { plan } = this;
    const { steps, table } = plan;
    return steps.some((step, index) => {
      const card = cardIn(step);
      const mustBeFree = isHomeward(step) || table.inDeck.has(card);
      if ((mustBeFree && !free.includes(card)) || !isLegal(table, step)) return false;
      if (index === 0) return true;
      // A card that goes home and comes back does both no sooner than it has to.
      const isTakeBack = !mustBeFree && !table.anchors.has(card);
      if (isTakeBack || (isHomeward(step) && steps.includes(card))) return false;
      return plan.tryInstead([step, ...steps.toSpliced(index, 1)]);
    });
  }

  private takeStep(): Move {
    const step = this.plan.steps[0] as number;
    const card = cardOf(cardIn(step));
    this.plan.advance();
    return moveOf(card, isHomeward(step) ? "f" : this.columnFor(card));
  }

  /** The next step's card is in the deck, or under a run that can cross to its twin. */
  private prepareStep(): Move {
    const { plan, position } = this;
    const step = plan.steps[0] as number;
    // Drawing for a card that never comes would hang where no time limit can stop it.
    if (!isLegal(plan.table, step)) throw new Error("A Klondike line has a step that cannot be made");
    const number = cardIn(step);
    if (plan.table.inDeck.has(number)) return "draw";
    const column = pile(position, pileOf(position, cardOf(number)));
    const cover = column[column.indexOf(cardOf(number)) + 1] as Card;
    return moveOf(cover, this.columnFor(cover));
  }

  /** Of two parents, the one that goes home later, so that the card is less likely to be in the way. */
  private columnFor(card: Card): Column {
    const { game, plan, position } = this;
    const choices = game.columns.flatMap((name) => {
      const parent = topCard(position, name);
      if (!parent) return rankOf(card) === KING ? { name, neededAt: 0 } : [];
      return builds(game.rules, card, parent)
        ? { name, neededAt: plan.steps.indexOf(numberOf(parent) | HOMEWARD) }
        : [];
    });
    return choices.reduce((best, choice) => (choice.neededAt > best.neededAt ? choice : best)).name;
  }
}

export function lineOf(game: BuildingGame, start: Position, table: Table, steps: readonly number[]): Move[] {
  const plan = new Plan(table, steps);
  plan.shorten();
  const player = new Player(game, start, plan);
  while (plan.steps.length > 0) player.playNext();
  return player.moves;
}
