import { type Card, PACK } from "../../cards/card.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { UNSEEN, type View, withCards } from "../../games/view.ts";
import { mix } from "../bits.ts";

const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** A view as the rules can play it: the unseen cards, in the pack's order, stand in the unseen places. */
export interface Guess {
  readonly position: Position;
  readonly unseen: readonly Card[];
}

export function guessAt(view: View): Guess {
  const names = gameOf(view).piles;
  const seen = new Set<string>(names.flatMap((name) => view.piles[name] ?? []));
  const unseen = PACK.filter((card) => !seen.has(card));
  let used = 0;
  const piles = Object.fromEntries(
    names.map((name) => [
      name,
      (view.piles[name] ?? []).map((card) => (card === UNSEEN ? (unseen[used++] as Card) : card)),
    ]),
  );
  return { position: { ...view, piles }, unseen };
}

/** Numbered ways to deal some unseen cards. They depend on which cards those are, and on nothing else. */
export class Samples {
  private readonly shuffles: Uint8Array[] = [];
  private state: number;

  constructor(readonly unseen: readonly Card[]) {
    this.state = [...unseen.join("")].reduce((hash, letter) => mix(hash + letter.charCodeAt(0)), 0);
  }

  /**
   * For each stand-in, which of the unseen cards it turns out to be. A shuffle is used once in each of its
   * rotations, so that every card comes up equally often in every place.
   */
  deal(sample: number, into: Uint8Array): void {
    const { length } = this.unseen;
    if (length === 0) return;
    while (this.shuffles.length * length <= sample) this.shuffles.push(this.shuffle());
    const shuffle = this.shuffles[Math.floor(sample / length)] as Uint8Array;
    for (let place = 0, from = sample % length; place < length; place++, from++) {
      into[place] = shuffle[from < length ? from : from - length] as number;
    }
  }

  /** A position with stand-ins, as it is in one sample. */
  fill(position: Position, sample: number): Position {
    const { unseen } = this;
    const order = new Uint8Array(unseen.length);
    this.deal(sample, order);
    return withCards(position, (card) => unseen[order[unseen.indexOf(card)] ?? -1] ?? card);
  }

  private shuffle(): Uint8Array {
    const order = new Uint8Array(this.unseen.length);
    for (let count = 0; count < order.length; count++) {
      this.state = (this.state + GOLDEN_RATIO_STEP) | 0;
      const other = (mix(this.state) >>> 0) % (count + 1);
      order[count] = order[other] as number;
      order[other] = count;
    }
    return order;
  }
}
