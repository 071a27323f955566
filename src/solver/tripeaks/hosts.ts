import { KING } from "../../cards/card.ts";
import { countBits } from "../bits.ts";

/**
 * Every card played needs its own host, a card one rank away that is on the tray just before it.
 * Ranks here count from 0 and run round from the King to the Ace.
 */
export class Hosts {
  private readonly ofRank: Int32Array;
  /** By turn and rank, how many cards the stock has still to give. */
  private readonly toCome: Uint8Array;
  private readonly left = new Int32Array(KING);

  /** `turnRanks` starts with the tray card's. */
  constructor(ofRank: Int32Array, turnRanks: readonly number[]) {
    this.ofRank = ofRank.slice(1);
    this.toCome = new Uint8Array(turnRanks.length * KING);
    for (let turn = turnRanks.length - 1; turn > 0; turn--) {
      const entry = (turn - 1) * KING + (turnRanks[turn] as number) - 1;
      this.toCome.copyWithin((turn - 1) * KING, turn * KING, (turn + 1) * KING);
      this.toCome[entry] = (this.toCome[entry] as number) + 1;
    }
  }

  /** Whether there are hosts enough for the cards that remain. The tray card hosts one of the `playable`. */
  suffice(remaining: number, playable: number, turn: number): boolean {
    const { ofRank, toCome, left } = this;
    for (let rank = 0; rank < KING; rank++) left[rank] = countBits(remaining & (ofRank[rank] as number));
    const fromTray = Number(playable !== 0);
    // Each rank takes what it can from the hosts below it, and then from those above. Steps of two
    // pass through all 13 ranks, and a second lap carries on from what the first has used.
    let spare = KING;
    let shortfall = 0;
    for (let step = 0, rank = 0; step < 2 * KING; step++, rank = (rank + 2) % KING) {
      const above = (rank + 1) % KING;
      const wanting = Math.max(0, (left[rank] as number) - spare);
      spare = (left[above] as number) + (toCome[turn * KING + above] as number) - wanting;
      if (step === KING) shortfall = 0;
      if (spare < 0) {
        shortfall -= spare;
        spare = 0;
      }
    }
    return shortfall <= fromTray;
  }
}
