import { countBits, lowestBit } from "../../bits.ts";
import {
  bitOf,
  cardAt,
  cardOfSuit,
  KINGS,
  LADDERS,
  ladderOf,
  RANK_COUNT,
  RUNG_BITS,
  rankIndex,
  rungOf,
  SUIT_COUNT,
  suitIndex,
} from "../../klondike/cards.ts";
import { reachableInThrees, wasteAfterTaking } from "../../klondike/deck.ts";
import { homeCount, isSafe } from "../../klondike/home.ts";
import type { PackedPosition } from "../../klondike/packed-position.ts";
import { cardIn, HOMEWARD, isHomeward, isNextHome } from "../../klondike/steps.ts";
import { type Chooser, featuresOf, type Listener } from "../instinct.ts";
import { placeOf } from "./draws.ts";
import { AT_HOME, IN_DECK, NO_RUNG, RUNG_STATES, Surroundings, WHEREABOUTS } from "./surroundings.ts";

// The kinds of step. One that goes home is the next number up.
const FROM_ANCHOR = 0;
const FROM_DECK = 2;
/** To a column it is a take-back, and home it is from the end of a run. */
const OTHER = 4;
export const KINDS = 6;

const KING = RANK_COUNT - 1;
export const NO_STEP = -1;
/** More than any position has. */
export const MOST_STEPS = 48;

const { features: F, length } = featuresOf({
  rank: [KINDS, RANK_COUNT],
  twinAndChildren: [KINDS, WHEREABOUTS, RUNG_STATES],
  /** Whether its children have a place already. */
  openAndChildren: [KINDS, 2, RUNG_STATES],
  twinAndParents: [KINDS, WHEREABOUTS, RUNG_STATES],
  fromHomeAndGrandchildren: [KINDS, 5, RUNG_STATES],
  nextTwoOfSuit: [KINDS, WHEREABOUTS, WHEREABOUTS],
  riskAndChildren: [KINDS, 5, RUNG_STATES],
  deckSizeAndChanceAtStake: [KINDS, 7, 2],
  cardsBeneath: [KINDS, 7],
  cardsBeneathChild: [KINDS, 8],
  /** For a step that makes a space or takes one: Kings that are anchors and in the deck, and spaces. */
  kingsAndSpaces: [KINDS, 9, 3],
  // The rest are for drawing three, where taking a card regroups those after it.
  placeInDeck: [4, 8, 3],
  playableLostGainedKept: [4, 4, 4],
  wantedLostGainedKept: [3, 3, 3],
  followerAndTwinInDeck: [2, 4, 3],
  playableNextPassAndNow: [4, 4],
});
export const KLONDIKE_WEIGHTS = length;

const upTo = (most: number, mask: number) => Math.min(most, countBits(mask));

/** The steps that a player would think of in a position, and what can be seen of each. */
export class KlondikeChoices implements Chooser {
  readonly steps = new Int32Array(MOST_STEPS);
  /** Not to be reversed at once. */
  lastStep = NO_STEP;
  private count = 0;
  private readonly around = new Surroundings();
  private readonly open = new Int32Array(LADDERS);
  // Places in the deck: those in reach, those whose card has somewhere to go, and those that would help there.
  private inReach = 0;
  protected playable = 0;
  private wanted = 0;
  /** Playable, but out of reach once this pass is over. */
  private atStake = 0;
  private isSurveyed = false;

  constructor(public packed: PackedPosition) {}

  list(): number {
    const { packed, open } = this;
    const emptyRung = packed.emptyRung();
    this.count = 0;
    this.playable = 0;
    this.wanted = 0;
    this.isSurveyed = false;
    for (let ladder = 0; ladder < LADDERS; ladder++) {
      open[ladder] = packed.openRungs(ladder) | emptyRung;
      this.listLadder(ladder);
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.listSuit(suit);
    this.inReach = packed.reachable();
    for (let rest = this.offeredPlaces() & this.playable; rest !== 0; rest &= rest - 1) {
      const card = packed.deal.deck[lowestBit(rest)] as number;
      if (this.isOpen(card + RUNG_BITS)) this.add(card);
      if (isNextHome(packed, card)) this.add(card | HOMEWARD);
    }
    return this.count;
  }

  describe(choice: number, listener: Listener): void {
    if (!this.isSurveyed) this.survey();
    const { packed, around } = this;
    const step = this.steps[choice] as number;
    const card = cardIn(step);
    const rank = rankIndex(card);
    const kind = this.kindOf(step);
    const source = kind & ~1;
    const children = rank > 0 ? around.ofRung(card - RUNG_BITS) : NO_RUNG;
    listener.note(F.rank, kind, rank);
    listener.note(F.twinAndChildren, kind, around.of(card ^ 1), children);
    listener.note(F.deckSizeAndChanceAtStake, kind, countBits(packed.deck) >> 2, Number(this.atStake !== 0));
    if (isHomeward(step)) this.describeGoingHome(card, kind, children, listener);
    else this.describeBuilding(card, kind, children, listener);
    const beneath = packed.deal.anchorsBelow[card] as number;
    if (source === FROM_ANCHOR) listener.note(F.cardsBeneath, kind, Math.min(6, beneath));
    if (source === FROM_ANCHOR ? beneath === 0 || rank === KING : rank === KING)
      this.describeSpaces(kind, listener);
    if (source === FROM_DECK && this.weighsRegrouping()) this.describeRegrouping(step, listener);
  }

  /** Whether the player has seen the order of the deck. A look through it is free unless passes are limited. */
  knowsDeck(_packed: PackedPosition): boolean {
    return true;
  }

  /** The places in the deck whose cards can be chosen. */
  protected offeredPlaces(): number {
    return this.inReach;
  }

  protected weighsRegrouping(): boolean {
    return this.packed.deal.draw > 1;
  }

  protected kindOf(step: number): number {
    const { anchors, inDeck } = this.packed;
    const source = anchors.has(cardIn(step)) ? FROM_ANCHOR : inDeck.has(cardIn(step)) ? FROM_DECK : OTHER;
    return source + Number(isHomeward(step));
  }

  private isOpen(card: number): boolean {
    return ((this.open[ladderOf(card)] as number) & bitOf(card)) !== 0;
  }

  private placeOf(card: number): number {
    return placeOf(this.packed, card);
  }

  private add(step: number): void {
    if ((step ^ HOMEWARD) !== this.lastStep) this.steps[this.count++] = step;
  }

  private listLadder(ladder: number): void {
    const anchors = this.packed.anchors.on(ladder);
    const housed = (this.open[ladder] as number) >> RUNG_BITS;
    for (let rest = anchors & housed; rest !== 0; rest &= rest - 1) this.add(cardAt(ladder, lowestBit(rest)));
    for (let rest = this.packed.inDeck.on(ladder) & housed; rest !== 0; rest &= rest - 1) {
      const card = cardAt(ladder, lowestBit(rest));
      this.playable |= this.placeOf(card);
      if (((anchors << RUNG_BITS) & rungOf(card)) !== 0) this.wanted |= this.placeOf(card);
    }
  }

  private listSuit(suit: number): void {
    const { packed } = this;
    const count = homeCount(packed.home, suit);
    const next = cardOfSuit(suit, count);
    if (packed.showing.has(next) && this.isOpen(next)) this.add(next | HOMEWARD);
    this.playable |= this.placeOf(next);
    this.wanted |= this.placeOf(next);
    if (count === 0) return;
    // A card comes back only for a child that has no other place.
    const top = cardOfSuit(suit, count - 1);
    const homeless = packed.anchors.on(ladderOf(top)) | packed.inDeck.on(ladderOf(top));
    const isNeeded = ((homeless << RUNG_BITS) & rungOf(top)) !== 0 && !this.isOpen(top);
    if (isNeeded && this.isOpen(top + RUNG_BITS) && !isSafe(packed.home, suit, count - 1)) this.add(top);
  }

  private survey(): void {
    const { packed } = this;
    this.around.survey(packed, this.knowsDeck(packed));
    this.atStake =
      packed.waste === 0 || !this.weighsRegrouping()
        ? 0
        : this.playable & this.inReach & ~reachableInThrees(packed.deck, 0);
    this.isSurveyed = true;
  }

  private describeGoingHome(card: number, kind: number, children: number, listener: Listener): void {
    const { around, packed } = this;
    const suit = suitIndex(card);
    const rank = rankIndex(card);
    const next = rank < KING ? around.of(cardOfSuit(suit, rank + 1)) : AT_HOME;
    const afterNext = rank < KING - 1 ? around.of(cardOfSuit(suit, rank + 2)) : AT_HOME;
    const ahead = rank - 1 - Math.min(homeCount(packed.home, suit ^ 2), homeCount(packed.home, suit ^ 3));
    listener.note(F.nextTwoOfSuit, kind, next, afterNext);
    listener.note(F.riskAndChildren, kind, Math.max(0, Math.min(4, ahead)), children);
  }

  private describeBuilding(card: number, kind: number, children: number, listener: Listener): void {
    const { around, packed } = this;
    const rank = rankIndex(card);
    const fromHome = Math.max(0, Math.min(4, rank - homeCount(packed.home, suitIndex(card))));
    listener.note(F.openAndChildren, kind, Number(this.isOpen(card)), children);
    listener.note(
      F.twinAndParents,
      kind,
      around.of(card ^ 1),
      rank < KING ? around.ofRung(card + RUNG_BITS) : NO_RUNG,
    );
    listener.note(
      F.fromHomeAndGrandchildren,
      kind,
      fromHome,
      rank > 1 ? around.ofRung(card - 2 * RUNG_BITS) : NO_RUNG,
    );
    const waiting = packed.anchors.on(ladderOf(card)) & (rungOf(card) >> RUNG_BITS);
    if (waiting === 0) return;
    const beneath = packed.deal.anchorsBelow[cardAt(ladderOf(card), lowestBit(waiting))] as number;
    listener.note(F.cardsBeneathChild, kind, Math.min(7, beneath));
  }

  private describeSpaces(kind: number, listener: Listener): void {
    const { anchors, inDeck } = this.packed;
    const asAnchors = upTo(2, (anchors.first & KINGS) | ((anchors.second & KINGS) << RUNG_BITS));
    const toDraw = !this.knowsDeck(this.packed)
      ? 0
      : upTo(2, (inDeck.first & KINGS) | ((inDeck.second & KINGS) << RUNG_BITS));
    listener.note(F.kingsAndSpaces, kind, 3 * asAnchors + toDraw, Math.min(2, this.packed.emptyColumns()));
  }

  private describeRegrouping(step: number, listener: Listener): void {
    const { packed, playable, wanted, inReach } = this;
    const card = cardIn(step);
    const goesHome = Number(isHomeward(step));
    const place = this.placeOf(card);
    const deck = packed.deck ^ place;
    const before = countBits(deck & (place - 1));
    const after = Math.min(7, (countBits(deck) - before) >> 1);
    listener.note(F.placeInDeck, 2 * goesHome + Number((this.atStake & place) !== 0), after, before % 3);

    const thisPass = reachableInThrees(deck, wasteAfterTaking(packed.deck, place));
    const nextPass = reachableInThrees(deck, 0);
    const lost = inReach & deck & ~thisPass;
    const gained = thisPass & ~inReach;
    const kept = thisPass & inReach;
    listener.note(
      F.playableLostGainedKept,
      upTo(3, playable & lost),
      upTo(3, playable & gained),
      upTo(3, playable & kept),
    );
    listener.note(
      F.wantedLostGainedKept,
      upTo(2, wanted & lost),
      upTo(2, wanted & gained),
      upTo(2, wanted & kept),
    );
    listener.note(
      F.playableNextPassAndNow,
      upTo(3, playable & nextPass),
      upTo(3, playable & thisPass & ~nextPass),
    );

    const followers = this.followersInDeck(step);
    const follower = followers === 0 ? 0 : followers & nextPass ? 1 : followers & thisPass ? 2 : 3;
    const twin = this.around.of(card ^ 1) === IN_DECK ? 1 + Number(this.placeOf(card ^ 1) < place) : 0;
    listener.note(F.followerAndTwinInDeck, goesHome, follower, twin);
  }

  /** The places of the cards that could be played on this step's. */
  private followersInDeck(step: number): number {
    const card = cardIn(step);
    if (isHomeward(step)) return this.placeOf(cardOfSuit(suitIndex(card), rankIndex(card) + 1));
    return rankIndex(card) === 0 ? 0 : this.placeOf(card - RUNG_BITS) | this.placeOf((card - RUNG_BITS) ^ 1);
  }
}
