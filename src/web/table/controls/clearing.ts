import { type Card, KING, PACK, rankOf } from "../../../cards/card.ts";
import { aRank } from "../../../cards/names.ts";
import { type Move, moveOf } from "../../../games/move.ts";
import { isCovered } from "../../../games/overlap.ts";
import { addsUp, type PairingGame, pairableCards } from "../../../games/pairing/family.ts";
import { isColumn, type PileName, type Position, pileOf, topCard } from "../../../games/position.ts";
import { refusal } from "../../../games/referee.ts";
import type { RunGame } from "../../../games/run/family.ts";
import type { Controls, Spot } from "./controls.ts";

/** What the games that clear their places have in common. */
function commonControls(game: RunGame | PairingGame, position: Position) {
  const isFree = (name: PileName) => !isColumn(name) || !isCovered(game.rules.overlaps, position, name);
  return {
    stops(name: PileName): Spot<Card>[] {
      const card = topCard(position, name);
      return name === "f" || (isColumn(name) && !(card && isFree(name))) ? [] : [{ pile: name, card }];
    },
    carried({ pile: name, card }: Spot<Card>): Card[] {
      const inPlay = name !== "f" && (name !== "w" || game.family === "pairing");
      return card && inPlay && isFree(name) && card === topCard(position, name) ? [card] : [];
    },
  };
}

function legalOnly(position: Position, moves: readonly (readonly [PileName, Move])[]) {
  return new Map(moves.filter(([, move]) => !refusal(position, move)));
}

export function runControls(game: RunGame, position: Position): Controls<Card> {
  const moveOfCard = (card: Card): Move => (card === topCard(position, "s") ? "draw" : moveOf(card, "w"));
  return {
    ...commonControls(game, position),
    isQuick: () => true,
    destinations: (card) => legalOnly(position, [["w", moveOfCard(card)]]),
    dropRefusal: (card) => refusal(position, moveOfCard(card)),
    tap({ pile: name }) {
      if (name === "s") return { move: "draw" };
      const card = topCard(position, name);
      if (!card || name === "w") return {};
      const note = refusal(position, moveOfCard(card));
      return note ? { refused: card, note } : { move: moveOfCard(card) };
    },
  };
}

export function pairingControls(game: PairingGame, position: Position): Controls<Card> {
  const free = pairableCards(game, position);
  const partnersInPyramid = (card: Card) =>
    PACK.filter((partner) => addsUp(card, partner) && isColumn(pileOf(position, partner)));
  const destinations = (card: Card) =>
    legalOnly(position, [
      ["f", moveOf(card, "f")],
      ...free.map((other) => [pileOf(position, other), moveOf(card, other)] as const),
    ]);
  return {
    ...commonControls(game, position),
    isQuick: () => false,
    destinations,
    landings(card) {
      const turns = card === topCard(position, "s") ? legalOnly(position, [["w", "draw"]]) : [];
      return new Map([...turns, ...destinations(card)]);
    },
    dropRefusal(card, name) {
      const other = name && topCard(position, name);
      return other && other !== card
        ? refusal(position, moveOf(card, name === "f" ? "f" : other))
        : undefined;
    },
    tap({ pile: name, card }, lifted) {
      if (!card) return name === "s" ? { move: "draw" } : {};
      if (name === "f" || card === lifted) return {};
      if (!free.includes(card)) return { light: partnersInPyramid(card), note: "That card is not free" };
      if (rankOf(card) === KING) return { move: moveOf(card, "f") };
      if (lifted && addsUp(lifted, card)) return { move: moveOf(lifted, card) };
      if (destinations(card).size > 0) return { lift: card };
      return {
        lift: card,
        light: partnersInPyramid(card),
        note: `It pairs with ${aRank(KING - rankOf(card))}`,
      };
    },
  };
}
