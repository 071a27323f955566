import { ACE, KING } from "../../../cards/card.ts";
import { span } from "../../../games/game.ts";
import { type RunRules, ranksPlayedOn } from "../../../games/run/family.ts";

const RANKS = span(ACE, KING);
/** Stands for a neighbour that a rank lacks. No card has it, so every table by rank holds 0 there. */
const NO_RANK = 0;

/** For each rank, up to two others. */
export class Neighbours {
  private readonly first = new Uint8Array(KING + 1);
  private readonly second = new Uint8Array(KING + 1);

  constructor(neighboursOf: (rank: number) => readonly number[]) {
    for (const rank of RANKS) [this.first[rank] = NO_RANK, this.second[rank] = NO_RANK] = neighboursOf(rank);
  }

  has(rank: number, other: number): boolean {
    return this.first[rank] === other || this.second[rank] === other;
  }

  hasTwo(rank: number): boolean {
    return this.second[rank] !== NO_RANK;
  }

  /** Adds up the counts of a rank's neighbours. */
  total(rank: number, counts: Uint8Array): number {
    return (counts[this.first[rank] as number] as number) + (counts[this.second[rank] as number] as number);
  }

  /** Joins the masks of a rank's neighbours. */
  union(rank: number, masks: Int32Array): number {
    return (masks[this.first[rank] as number] as number) | (masks[this.second[rank] as number] as number);
  }

  /** How many of a rank's neighbours have anything in their masks. */
  present(rank: number, masks: Int32Array): number {
    return Number(masks[this.first[rank] as number] !== 0) + Number(masks[this.second[rank] as number] !== 0);
  }
}

/** The ranks that go on each rank. */
export const followersUnder = (rules: RunRules) => new Neighbours((rank) => ranksPlayedOn(rules, rank));

/** The ranks that each rank goes on. They are its followers too, unless Kings stop. */
export const hostsUnder = (rules: RunRules) =>
  new Neighbours((rank) => RANKS.filter((host) => ranksPlayedOn(rules, host).includes(rank)));
