import { ACE, type Card, KING, rankOf } from "../../cards/card.ts";
import { type Move, moveOf } from "../../games/move.ts";
import { type Position, pile } from "../../games/position.ts";
import type { RunGame, RunRules } from "../../games/run/family.ts";
import { countBits, lowestBit } from "../bits.ts";
import { anything, dealingPlaces, type Handled, only } from "../handling.ts";
import { type Frontier, type Model, WON } from "../keyed/model.ts";
import { Places } from "../keyed/places.ts";
import type { State } from "../keyed/state-table.ts";
import { Hosts } from "./hosts.ts";

export const TRIPEAKS_HANDLES: Handled<RunRules> = {
  rows: dealingPlaces(28),
  wraps: only(true),
  kingsStop: only(false),
  overlaps: anything,
  stockFaceUp: anything,
  hasPar: only(false),
};

const CARD_WEIGHT = 3;
const TURN_WEIGHT = 2;

/** The key is the places that remain and those that can play on the tray card. The time counts draws. */
export class TriPeaksModel implements Model {
  private readonly places: Places;
  /** By rank, the places one rank away. */
  private readonly neighbours: Int32Array;
  /** The places one rank from the tray card, then from each card of the stock. */
  private readonly turns: Int32Array;
  private readonly hosts: Hosts | undefined;
  private readonly earliestOnly: boolean;

  constructor({ columns, rules }: RunGame, position: Position, without: readonly string[]) {
    this.places = new Places(position, columns, rules.overlaps);
    const { ofRank } = this.places;
    this.neighbours = ofRank.map(
      (_, rank) =>
        (ofRank[rank === ACE ? KING : rank - 1] as number) |
        (ofRank[rank === KING ? ACE : rank + 1] as number),
    );
    const turnCards = [...pile(position, "w").slice(-1), ...pile(position, "s").toReversed()];
    this.turns = Int32Array.from(turnCards.map((card) => this.neighbours[rankOf(card)] as number));
    this.hosts = without.includes("stranded-cards") ? undefined : new Hosts(ofRank, turnCards.map(rankOf));
    this.earliestOnly = !without.includes("earliest-turn");
  }

  offerStart(frontier: Frontier): void {
    const { occupied } = this.places;
    frontier.offer(occupied, this.places.free(occupied, this.turns[0]), 0, WON + 1);
  }

  /** A step plays one card, after as many draws as it needs. */
  offerSuccessors(remaining: number, playable: number, now: number, frontier: Frontier): void {
    const { places, turns } = this;
    if (this.hosts?.suffice(remaining, playable, now) === false) return;
    let unplayed = places.free(remaining);
    for (let turn = now; turn < turns.length && unplayed !== 0; turn++) {
      const plays = turn === now ? playable : unplayed & (turns[turn] as number);
      if (this.earliestOnly) unplayed &= ~plays;
      for (let rest = plays; rest !== 0; rest &= rest - 1) {
        const place = lowestBit(rest);
        const after = remaining & ~(1 << place);
        const next = places.free(after, this.neighbours[places.ranks[place] as number]);
        const grade = after === 0 ? WON : CARD_WEIGHT * countBits(after) + TURN_WEIGHT * turn;
        frontier.offer(after, next, turn, grade);
      }
    }
  }

  line(path: readonly State[]): Move[] {
    return path.slice(1).flatMap((after, index) => {
      const before = path[index] as State;
      const card = this.places.cards[lowestBit(before.high ^ after.high)] as Card;
      return [...Array<Move>(after.time - before.time).fill("draw"), moveOf(card, "w")];
    });
  }
}
