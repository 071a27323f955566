import { CardSet } from "../../klondike/card-set.ts";
import { LADDERS, ladderOf, RUNG_BITS } from "../../klondike/cards.ts";
import { addCardsHome } from "../../klondike/home.ts";
import type { PackedPosition } from "../../klondike/packed-position.ts";

// Where a card is: buried (0), an anchor (1), elsewhere in a run (2), in the deck (3), or home (4).
export const IN_DECK = 3;
export const AT_HOME = 4;
export const WHEREABOUTS = 5;

/** The whereabouts of a rung's two cards, in either order, and then one for a rung that does not exist. */
export const RUNG_STATES = 16;
export const NO_RUNG = RUNG_STATES - 1;

const PLANES = 3;
const TWINS = 0b11;

/** By a rung's bits in each plane. */
const RUNG_STATE = Uint8Array.from({ length: 1 << (PLANES * RUNG_BITS) }, (_, bits) => {
  const [first, second] = [bits, bits >> 1].map((twin) => (twin & 1) | ((twin >> 1) & 2) | ((twin >> 2) & 4));
  const [low, high] = [
    Math.min(first as number, second as number),
    Math.max(first as number, second as number),
  ];
  return (high * (high + 1)) / 2 + low;
});

/** Where each card is, as far as a player knows: one mask for each bit of the answer, so that asking takes no branch. */
export class Surroundings {
  private readonly planes = new Int32Array(LADDERS * PLANES);
  private readonly home = new CardSet();

  /** The cards of a deck that has not been seen count as buried. */
  survey({ showing, anchors, inDeck, home }: PackedPosition, knowsDeck: boolean): void {
    const { planes } = this;
    this.home.set(0, 0);
    addCardsHome(this.home, home);
    for (let ladder = 0; ladder < LADDERS; ladder++) {
      const known = knowsDeck ? inDeck.on(ladder) : 0;
      planes[ladder * PLANES] = anchors.on(ladder) | known;
      planes[ladder * PLANES + 1] = (showing.on(ladder) ^ anchors.on(ladder)) | known;
      planes[ladder * PLANES + 2] = this.home.on(ladder);
    }
  }

  of(card: number): number {
    return this.bitsAt(card, 1, 1);
  }

  ofRung(card: number): number {
    return RUNG_STATE[this.bitsAt(card & ~1, TWINS, RUNG_BITS)] as number;
  }

  private bitsAt(card: number, mask: number, width: number): number {
    const { planes } = this;
    const first = ladderOf(card) * PLANES;
    return (
      (((planes[first] as number) >> card) & mask) |
      ((((planes[first + 1] as number) >> card) & mask) << width) |
      ((((planes[first + 2] as number) >> card) & mask) << (2 * width))
    );
  }
}
