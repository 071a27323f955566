import { countBits } from "../bits.ts";
import { CardSet } from "./card-set.ts";
import {
  bitOf,
  cardOfSuit,
  EMPTY_COLUMN,
  KINGS,
  LADDERS,
  ladderOf,
  RUNG_BITS,
  rungsWithMore,
  SUIT_COUNT,
} from "./cards.ts";
import { addCardsHome, homeCount, withHomeCount } from "./home.ts";
import type { PackedPosition } from "./packed-position.ts";

/**
 * Deck cards that come when they are wanted and go back when they are not. A wild card is out of the deck
 * only as a prop under another card, or on a foundation under one that is not wild.
 */
export class WildCards {
  private readonly cards = new CardSet();
  private readonly atHome = new CardSet();
  private readonly spare = new Int32Array(LADDERS);
  private readonly open = new Int32Array(LADDERS);

  constructor(cards: Iterable<number>) {
    for (const card of cards) this.cards.toggle(card);
  }

  /** The foundations with every wild card that can go on top. */
  raised(home: number): number {
    let raised = home;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      let count = homeCount(home, suit);
      while (this.cards.has(cardOfSuit(suit, count))) count++;
      raised = withHomeCount(raised, suit, count);
    }
    return raised;
  }

  /** The foundations with no wild card on top. */
  lowered(home: number): number {
    let lowered = home;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      let count = homeCount(home, suit);
      while (count > 0 && this.cards.has(cardOfSuit(suit, count - 1))) count--;
      lowered = withHomeCount(lowered, suit, count);
    }
    return lowered;
  }

  /** Whether the wild cards that are not home can prop up every card that needs it. */
  canProp(packed: PackedPosition, home: number): boolean {
    const { atHome, spare, open } = this;
    atHome.set(0, 0);
    addCardsHome(atHome, home);
    let emptyColumns = packed.emptyColumns();
    for (let ladder = 0; ladder < LADDERS; ladder++) {
      const anchors = packed.anchors.on(ladder);
      let showing = packed.showing.on(ladder);
      let unused = this.cards.on(ladder) & ~atHome.on(ladder);
      for (;;) {
        const wanting = rungsWithMore((showing & ~anchors) << RUNG_BITS, showing);
        if (wanting === 0) break;
        const props = unused & wanting;
        if (props === 0) return false;
        showing |= props & -props;
        unused ^= props & -props;
      }
      emptyColumns -= countBits((showing ^ packed.showing.on(ladder)) & KINGS);
      spare[ladder] = rungsWithMore(unused, 0);
      open[ladder] = rungsWithMore(showing, (showing & ~anchors) << RUNG_BITS);
    }
    for (let ladder = 0; ladder < LADDERS; ladder++) this.openWithProps(ladder, emptyColumns);
    return emptyColumns >= 0;
  }

  /** After `canProp`: whether this card's rung is open, or more props could open it. */
  canOpen(card: number): boolean {
    return ((this.open[ladderOf(card)] as number) & bitOf(card)) !== 0;
  }

  private openWithProps(ladder: number, emptyColumns: number): void {
    const spare = this.spare[ladder] as number;
    let open = (this.open[ladder] as number) | (emptyColumns > 0 ? EMPTY_COLUMN : 0);
    for (let latest = open; latest !== 0; open |= latest) latest = (latest >> RUNG_BITS) & spare & ~open;
    this.open[ladder] = open;
  }
}
