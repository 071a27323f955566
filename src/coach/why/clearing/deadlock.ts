import { ACE, type Card, KING } from "../../../cards/card.ts";
import { span } from "../../../games/game.ts";
import type { PairingGame } from "../../../games/pairing/family.ts";
import type { Position } from "../../../games/position.ts";
import { cardsInPlay, coversOf, liesInColumn, tableauOfRank } from "../layout.ts";
import type { Deadlock } from "./facts.ts";
import { usableHosts } from "./supply.ts";

// Four cards of a rank can be given their four partners in 24 ways, so every way is tried.

type Pair = readonly [Card, Card];

const PAIRED = span(ACE, KING - 1);
const KNOT_PARTS = ["card", "partner", "blocker", "lid", "key"] as const;

function* everyPairing([card, ...others]: readonly Card[], partners: readonly Card[]): Generator<Pair[]> {
  if (!card) return yield [];
  for (const partner of partners)
    for (const rest of everyPairing(
      others,
      partners.filter((other) => other !== partner),
    ))
      yield [[card, partner], ...rest];
}

/** A pair, a card that lies on it, that one's partner, and the card of the pair that lies on that. */
type Knot = Pick<Required<Deadlock>, (typeof KNOT_PARTS)[number]>;

class Pairings {
  private readonly covers: ReadonlyMap<Card, readonly Card[]>;
  /** For each rank, the ways to pair all its cards in which no pair waits for itself. */
  private readonly ways: readonly Pair[][][];

  constructor(game: PairingGame, position: Position) {
    const inPlay = (...ranks: number[]) => cardsInPlay(game, position, ranks);
    this.covers = new Map(inPlay(...PAIRED).map((card) => [card, coversOf(game, position, card)]));
    this.ways = PAIRED.map((rank) =>
      [...everyPairing(inPlay(rank), inPlay(KING - rank))].filter((pairs) => this.haveAnOrder(pairs)),
    );
  }

  of(rank: number): Pair[][] {
    return this.ways[rank - ACE] ?? [];
  }

  /** For each way to pair one rank and each way to pair another, the knots between them. */
  knots(own: number, other: number): Knot[][] {
    return this.of(own).flatMap((pairs) =>
      this.of(other).map((others) =>
        pairs.flatMap((pair) => others.flatMap((each) => this.knotsOf(pair, each))),
      ),
    );
  }

  private knotsOf(pair: Pair, [blocker, needed]: Pair): Knot[] {
    const [card, partner] = pair;
    if (!pair.some((each) => this.liesOn(blocker, each))) return [];
    return pair
      .filter((lid) => this.liesOn(lid, needed))
      .map((lid) => ({ card, partner, blocker, lid, key: needed }));
  }

  liesOn(cover: Card, card: Card): boolean {
    return this.covers.get(card)?.includes(cover) ?? false;
  }

  private haveAnOrder(pairs: readonly Pair[]): boolean {
    const cards = pairs.flat();
    const covered = pairs.filter((pair) =>
      pair.some((card) => cards.some((cover) => this.liesOn(cover, card))),
    );
    return covered.length === 0 || (covered.length < pairs.length && this.haveAnOrder(covered));
  }
}

/** As much of one knot as every way of pairing has. Nothing if some way has no knot. */
function commonKnot(ways: readonly Knot[][]): Partial<Knot> | undefined {
  if (ways.length === 0 || ways.some(({ length }) => length === 0)) return undefined;
  const common: Partial<Record<keyof Knot, Card>> = {};
  let left = ways;
  for (const part of KNOT_PARTS) {
    const isEverywhere = (card: Card) => left.every((knots) => knots.some((knot) => knot[part] === card));
    const card = left[0]?.map((knot) => knot[part]).find(isEverywhere);
    if (!card) continue;
    common[part] = card;
    left = left.map((knots) => knots.filter((knot) => knot[part] === card));
  }
  return common;
}

/** How many of a deadlock's cards a reader must find unaided. */
export const vagueness = (knot: Partial<Knot>) => KNOT_PARTS.filter((part) => !knot[part]).length;

/** The plainest reason why the cards of a rank cannot all be paired, whatever the order of the stock, if one other rank is enough to show it. */
export function deadlockOf(game: PairingGame, position: Position, own: number): Deadlock | undefined {
  const pairings = new Pairings(game, position);
  const [knot] = PAIRED.filter((rank) => rank !== own && rank !== KING - own)
    .flatMap((rank) => {
      const common = commonKnot(pairings.knots(own, rank));
      return common ? { ...common, rank } : [];
    })
    .sort((a, b) => vagueness(a) - vagueness(b));
  if (!knot) return undefined;
  const pair = [knot.card, knot.partner].filter((card) => card !== undefined);
  const inTheWay = tableauOfRank(position, knot.rank).filter((cover) =>
    pair.some((card) => pairings.liesOn(cover, card)),
  );
  const keys = usableHosts(game, position, inTheWay).filter(
    (key) => !pair.some((card) => pairings.liesOn(card, key)),
  );
  // With neither a count nor the card that goes without, a reader has nothing to look at.
  if (!knot.key && inTheWay.length <= keys.length) return undefined;
  const alike = tableauOfRank(position, own);
  const partners = cardsInPlay(game, position, [KING - own]);
  const usable = knot.card ? usableHosts(game, position, [knot.card]) : partners;
  return {
    kind: "deadlock",
    ...knot,
    waiting: alike.length,
    claimant: alike.length === 2 ? alike.find((each) => each !== knot.card) : undefined,
    overlapping: partners.length - usable.length,
    beneath: partners.filter((each) => knot.card && pairings.liesOn(knot.card, each)).length,
    claimed: usable.length - 1,
    inTheWay: inTheWay.length,
    onPartner: inTheWay.filter((cover) => knot.partner && pairings.liesOn(cover, knot.partner)).length,
    keys: keys.length,
    outside: partners.filter((each) => !liesInColumn(position, each)).length,
  };
}
