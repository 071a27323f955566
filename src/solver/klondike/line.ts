import { type Card, KING, rankOf } from "../../cards/card.ts";
import { builds, isNextHome } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { isSafeHome } from "../../games/building/safety.ts";
import { type Move, moveOf } from "../../games/move.ts";
import { type Column, type Position, pile, pileOf, topCard } from "../../games/position.ts";
import { cardOf, numberOf } from "./cards.ts";
import type { PackedPosition } from "./packed-position.ts";
import { cardIn, HOMEWARD, isHomeward, isLegal } from "./steps.ts";
import { WinningSteps } from "./winning-steps.ts";

/** Plays the steps as a person would: safe cards first, then any step that can be made now, and only then a draw. */
class Player {
  private readonly moves: Move[] = [];
  private readonly game: BuildingGame;
  private readonly win: WinningSteps;
  private position: Position;

  constructor(
    game: BuildingGame,
    start: Position,
    win: WinningSteps,
    private readonly keepsDeckOrder: boolean,
  ) {
    this.game = game;
    this.position = start;
    this.win = win;
  }

  playAll(): Move[] {
    while (this.win.steps.length > 0) this.playNext();
    return this.moves;
  }

  private playNext(): void {
    const { game, win, position } = this;
    const free = [...game.columns, "w" as const].flatMap((name) => topCard(position, name) ?? []);
    const safe = free.find((card) => isNextHome(position, card) && isSafeHome(game, position, card));
    if (safe) win.startWithSafe(numberOf(safe));
    const move =
      safe || this.bringReadyStepForward(free.map(numberOf)) ? this.takeStep() : this.prepareStep();
    this.moves.push(move);
    this.position = game.apply(position, move);
    win.packed.setWaste(pile(this.position, "w").length);
  }

  private bringReadyStepForward(free: readonly number[]): boolean {
    const { win } = this;
    const { steps, packed } = win;
    return steps.some((step, index) => {
      const card = cardIn(step);
      const mustBeFree = isHomeward(step) || packed.inDeck.has(card);
      if ((mustBeFree && !free.includes(card)) || !isLegal(packed, step)) return false;
      if (index === 0) return true;
      if (this.keepsDeckOrder && packed.inDeck.has(card)) return false;
      // A card that goes home and comes back does both no sooner than it has to.
      const isTakeBack = !mustBeFree && !packed.anchors.has(card);
      if (isTakeBack || (isHomeward(step) && steps.includes(card))) return false;
      return win.tryInstead([step, ...steps.toSpliced(index, 1)]);
    });
  }

  private takeStep(): Move {
    const step = this.win.steps[0] as number;
    const card = cardOf(cardIn(step));
    this.win.advance();
    return moveOf(card, isHomeward(step) ? "f" : this.columnFor(card));
  }

  /** The next step's card is in the deck, or under a run that can cross to its twin. */
  private prepareStep(): Move {
    const { win, position } = this;
    const step = win.steps[0] as number;
    // Drawing for a card that never comes would hang where no time limit can stop it.
    if (!isLegal(win.packed, step)) throw new Error("A Klondike line has a step that cannot be made");
    const number = cardIn(step);
    if (win.packed.inDeck.has(number)) return "draw";
    const column = pile(position, pileOf(position, cardOf(number)));
    const cover = column[column.indexOf(cardOf(number)) + 1] as Card;
    return moveOf(cover, this.columnFor(cover));
  }

  /** Of two parents, the one that goes home later, so that the card is less likely to be in the way. */
  private columnFor(card: Card): Column {
    const { game, win, position } = this;
    const choices = game.columns.flatMap((name) => {
      const parent = topCard(position, name);
      if (!parent) return rankOf(card) === KING ? { name, neededAt: 0 } : [];
      return builds(game.rules, card, parent)
        ? { name, neededAt: win.steps.indexOf(numberOf(parent) | HOMEWARD) }
        : [];
    });
    return choices.reduce((best, choice) => (choice.neededAt > best.neededAt ? choice : best)).name;
  }
}

export function lineOf(
  game: BuildingGame,
  start: Position,
  packed: PackedPosition,
  steps: readonly number[],
): Move[] {
  const win = new WinningSteps(packed, steps);
  win.shorten();
  return new Player(game, start, win, false).playAll();
}

/** For steps whose draws have been counted: taking a deck card out of turn could regroup the rest. */
export function lineInDeckOrder(
  game: BuildingGame,
  start: Position,
  packed: PackedPosition,
  steps: readonly number[],
): Move[] {
  return new Player(game, start, new WinningSteps(packed, steps), true).playAll();
}
