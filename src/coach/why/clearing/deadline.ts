import type { Card } from "../../../cards/card.ts";
import type { PairingGame } from "../../../games/pairing/family.ts";
import type { Position } from "../../../games/position.ts";
import { coversOf, fits, talonOf } from "../layout.ts";
import type { Deadline } from "./facts.ts";
import type { PairSweep } from "./pairing-sweep.ts";
import { usableHosts } from "./supply.ts";

/** Why a card of Pyramid runs out of passes, if one of the cards on it shows that. */
export function deadlineOf(
  game: PairingGame,
  position: Position,
  sweep: PairSweep,
  card: Card,
): Deadline | undefined {
  const talon = talonOf(position);
  const partners = usableHosts(game, position, [card]);
  const places = partners.map((partner) => talon.indexOf(partner));
  if (places.length === 0 || places.includes(-1)) return undefined;
  // The furthest cover is the first to be held up.
  const deadlines = coversOf(game, position, card)
    .toReversed()
    .flatMap((cover) => {
      const wait = sweep.lastPassWait(cover);
      const turned = wait === undefined || wait <= Math.max(...places) ? undefined : talon[wait];
      return turned && fits(game, cover, turned) ? { cover, turned, partners } : [];
    });
  return deadlines[0];
}
