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

/** Of two parents, the one that goes home later, so that the card is less likely to be in the way. */
function columnFor(game: BuildingGame, position: Position, card: Card, steps: readonly number[]): Column {
  const choices = game.columns.flatMap((name) => {
    const parent = topCard(position, name);
    if (!parent) return rankOf(card) === KING ? { name, neededAt: 0 } : [];
    return builds(game.rules, card, parent)
      ? { name, neededAt: steps.indexOf(numberOf(parent) | HOMEWARD) }
      : [];
  });
  return choices.reduce((best, choice) => (choice.neededAt > best.neededAt ? choice : best)).name;
}

/** The first of some legal steps, or what must come before it: a draw, or a run crossing to a twin. */
export function moveTowards(game: BuildingGame, position: Position, steps: readonly number[]): Move {
  const step = steps[0] as number;
  const card = cardOf(cardIn(step));
  const source = pileOf(position, card);
  const cards = pile(position, source);
  const cover = cards[cards.indexOf(card) + 1];
  if (source === "s" || (source === "w" && cover)) return "draw";
  if (isHomeward(step) && !cover) return moveOf(card, "f");
  const moved = isHomeward(step) ? (cover as Card) : card;
  return moveOf(moved, columnFor(game, position, moved, steps.slice(1)));
}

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
    const isReady = safe || this.bringReadyStepForward(free.map(numberOf));
    // Drawing for a card that never comes would hang where no time limit can stop it.
    if (!isReady && !isLegal(win.packed, win.steps[0] as number))
      throw new Error("A Klondike line has a step that cannot be made");
    const move = moveTowards(game, position, win.steps);
    if (isReady) win.advance();
    this.moves.push(move);
    this.position = game.apply(position, move);
    win.packed.setWaste(pile(this.position, "w").length);
    win.packed.turns = win.packed.deal.redeals - this.position.redeals;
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
