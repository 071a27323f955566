import { isCard } from "../cards/card.ts";
import { cardName } from "../cards/names.ts";
import { type Move, movedCard, sourceOf, targetOf } from "../games/move.ts";
import { isCell, type Position, pileNumber, topCard } from "../games/position.ts";
import { gameOf } from "../games/registry.ts";
import { isTakeBack, parentOf } from "./route.ts";

/** A legal move in words: "7 of hearts onto the 8 of spades", "Turn the stock". */
export function describeMove(position: Position, move: Move, nameOf = cardName): string {
  const { family } = gameOf(position);
  if (move === "draw" && family === "spider") return "Draw from the stock";
  if (move === "draw") return topCard(position, "s") ? "Turn the stock" : "Turn the waste over";
  const card = movedCard(move);
  const name = nameOf(card);
  const target = targetOf(move);
  if (isCard(target)) return `${name} with the ${nameOf(target)}`;
  if (target === "w") return `${name} to the tray`;
  if (isCell(target)) return `${name} to a cell`;
  if (target === "f") {
    return family === "pairing" ? `Remove the ${name}` : `${name} to its foundation`;
  }
  const leg = { from: position, move };
  const parent = parentOf(leg);
  const source = sourceOf(position, move);
  const lifted = topCard(position, source) === card ? name : `${name} and its run`;
  const place = parent ? `onto the ${nameOf(parent)}` : "to an empty column";
  // Spider's cards repeat, so only the columns say which are meant.
  if (family === "spider")
    return `${lifted} from column ${pileNumber(source)} ${parent ? `${place} in` : "to the empty"} column ${pileNumber(target)}`;
  return `${lifted} ${isTakeBack(leg) ? "back " : ""}${place}`;
}
