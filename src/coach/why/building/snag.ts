// A player who is told that a card can never move looks for a way to move it.

import { type Card, rankOf } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import {
  foundationOf,
  isColumn,
  isFoundation,
  type Position,
  pileOf,
  topCard,
} from "../../../games/position.ts";
import { type Leg, parentOf } from "../../route.ts";
import { cardsUnder, coversOf, headsRun, talonOf, wantsOf } from "../layout.ts";
import type { Snag } from "./facts.ts";
import type { Possible } from "./sweep.ts";

/** A card under no more than this many others looks to be in reach. */
const NEAR = 2;

/** Each follows from the card's never moving, and from what the sweep has seen. */
export function snagOf(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  card: Card,
  mistake?: Leg,
): Snag | undefined {
  const isCovered = coversOf(game, position, card).length > 0;
  const carriesRun = headsRun(game, position, card);
  const home = topCard(position, foundationOf(card));
  // Nothing is known of whether a run can ever be got off its head.
  if (isCovered && !carriesRun && home && rankOf(home) === rankOf(card) - 1) return { kind: "home" };
  const parents = wantsOf(game, card).parents.filter((parent) => !mistake || parent !== parentOf(mistake));
  if (isCovered && !carriesRun) {
    const others = game.columns.filter((column) => column !== pileOf(position, card));
    const free = parents.filter((parent) => others.some((column) => topCard(position, column) === parent));
    const isForTwin = coversOf(game, position, card).some((cover) =>
      free.some((parent) => builds(game.rules, cover, parent)),
    );
    if (free.length > 0) return { kind: "taken", parents: free, isForTwin };
    const isOut = parents.length === 1 && parents.every((parent) => possible.unplayable?.includes(parent));
    if (isOut) return { kind: "down", parents };
    const spare = parents.filter((parent) => talonOf(position).includes(parent));
    return spare.length > 0 ? { kind: "spare", parents: spare } : undefined;
  }
  const isBeneath = (parent: Card) => cardsUnder(position, card).includes(parent);
  if (parents.length > 0 && parents.every(isBeneath)) return { kind: "beneath", parents };
  const placeOf = (parent: Card) => pileOf(position, parent);
  const near = parents.filter(
    (parent) =>
      !isFoundation(placeOf(parent)) && !isBeneath(parent) && coversOf(game, position, parent).length <= NEAR,
  );
  // A card that takes its run along could move to any that came free.
  const offered = near.filter((parent) => !carriesRun && possible.offers(parent));
  if (offered.length > 0) return { kind: "covered", parents: offered };
  const idle = near.filter((parent) => !isColumn(placeOf(parent)));
  if (idle.length > 0) return { kind: "down", parents: idle };
  return near.length > 0 ? { kind: "uncovered", parents: near } : undefined;
}
