import type { BuildingGame } from "../../games/building/rules.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { countBits, lowestBit, mix } from "../bits.ts";
import { cardAt, cardOfSuit, LADDERS, RANK_COUNT, SUIT_COUNT } from "../klondike/cards.ts";
import { homeCount, isSafe } from "../klondike/home.ts";
import { highWord, lowWord, timeOf, turnsIn, wasteIn } from "../klondike/key.ts";
import { lineInDeckOrder } from "../klondike/line.ts";
import { PackedDeal } from "../klondike/packed-deal.ts";
import { PackedPosition } from "../klondike/packed-position.ts";
import { cardIn, HOMEWARD, isHomeward, isLegal, play, sendSafeCardsHome } from "../klondike/steps.ts";
import { type BeamModel, MOVE, TAKE_BACK } from "./beam.ts";
import { KlondikeEstimate } from "./klondike-estimate.ts";
import type { KlondikeWeights } from "./weights.ts";

// The words of a saved position.
const SPENT = 0;
const HEIGHTS = 1;
const HOME = 2;
const DECK = 3;
const TIME = 4;

/** The draws that bring a deck of `size` cards from one size of waste to another, which they can reach. */
function drawsBetween(waste: number, wanted: number, size: number, draw: number): number {
  const isInThisPass = wanted >= waste && ((wanted - waste) % draw === 0 || wanted === size);
  if (isInThisPass) return Math.ceil((wanted - waste) / draw);
  return Math.ceil((size - waste) / draw) + 1 + wanted / draw;
}

/** Klondike for the beam. The search's own steps, but with the waste's exact size, since every draw counts. */
export class KlondikeBeamModel implements BeamModel {
  readonly words = TIME + 1;
  spent = 0;
  private waste: number;
  private readonly deal: PackedDeal;
  private readonly packed: PackedPosition;
  private readonly before: PackedPosition;
  private readonly estimator: KlondikeEstimate;

  constructor(
    private readonly game: BuildingGame,
    private readonly start: Position,
    weights: KlondikeWeights,
  ) {
    this.deal = new PackedDeal(game, start);
    this.packed = new PackedPosition(this.deal);
    this.before = new PackedPosition(this.deal);
    this.estimator = new KlondikeEstimate(this.deal, weights);
    this.waste = this.deal.wasteCount;
    this.settle();
  }

  get hashLow(): number {
    return mix(lowWord(this.packed.deck, this.packed.home) ^ this.hashHigh);
  }

  get hashHigh(): number {
    return mix(mix(highWord(this.packed.heights, this.packed.home, 0)) + this.time());
  }

  cardsLeft(): number {
    let left = SUIT_COUNT * RANK_COUNT;
    for (let suit = 0; suit < SUIT_COUNT; suit++) left -= homeCount(this.packed.home, suit);
    return left;
  }

  estimate(): number {
    return this.estimator.of(this.packed, this.waste);
  }

  save(to: Int32Array, offset: number): void {
    to[offset + SPENT] = this.spent;
    to[offset + HEIGHTS] = this.packed.heights;
    to[offset + HOME] = this.packed.home;
    to[offset + DECK] = this.packed.deck;
    to[offset + TIME] = this.time();
  }

  load(from: Int32Array, offset: number): void {
    const word = (index: number) => from[offset + index] as number;
    this.spent = word(SPENT);
    this.waste = wasteIn(word(TIME));
    this.packed.load(word(HEIGHTS), word(HOME), word(DECK), this.waste, turnsIn(word(TIME)));
  }

  play(step: number, log?: number[]): void {
    const { packed, deal } = this;
    const card = cardIn(step);
    if (packed.inDeck.has(card)) {
      const under = countBits(packed.deck & ((1 << (deal.deckPlace[card] as number)) - 1));
      this.spent += drawsBetween(this.waste, under + 1, countBits(packed.deck), deal.draw) * MOVE;
      this.waste = under;
    } else if (!isHomeward(step) && !packed.anchors.has(card)) this.spent += TAKE_BACK;
    this.spent += MOVE;
    play(packed, step, log);
    this.settle(log);
  }

  forEachStep(visit: (step: number) => void): void {
    const { packed, before, spent, waste } = this;
    before.copy(packed);
    const attempt = (step: number) => {
      if (!isLegal(before, step)) return;
      this.play(step);
      visit(step);
      packed.copy(before);
      this.spent = spent;
      this.waste = waste;
    };
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const count = homeCount(before.home, suit);
      if (count < RANK_COUNT) attempt(cardOfSuit(suit, count) | HOMEWARD);
      if (count > 0 && !isSafe(before.home, suit, count - 1)) attempt(cardOfSuit(suit, count - 1));
    }
    for (let ladder = 0; ladder < LADDERS; ladder++) {
      for (let rest = before.anchors.on(ladder) | before.inDeck.on(ladder); rest !== 0; rest &= rest - 1) {
        attempt(cardAt(ladder, lowestBit(rest)));
      }
    }
  }

  lineOf(choices: readonly number[]): Move[] {
    const steps: number[] = [];
    const start = new PackedPosition(this.deal);
    this.packed.copy(start);
    this.settle(steps);
    for (const step of choices) this.play(step, steps);
    return lineInDeckOrder(this.game, this.start, start, steps);
  }

  private time(): number {
    return timeOf(this.packed.turns, this.waste);
  }

  private settle(log?: number[]): void {
    const left = this.cardsLeft();
    sendSafeCardsHome(this.packed, false, log);
    this.spent += (left - this.cardsLeft()) * MOVE;
  }
}
