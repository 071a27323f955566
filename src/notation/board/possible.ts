import { cardsOfSuit, PACK, SUITS } from "../../cards/card.ts";
import { counted } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import type { PairingGame } from "../../games/pairing/family.ts";
import { countCards, type Position, pile, topCard } from "../../games/position.ts";
import { type Game, gameOf } from "../../games/registry.ts";
import type { RunGame } from "../../games/run/family.ts";
import { dealtDepths } from "../screen-rows.ts";

function* buildingFaults(game: BuildingGame, position: Position) {
  for (const suit of SUITS) {
    const inOrder = cardsOfSuit(suit);
    for (const [index, card] of pile(position, `f${suit}`).entries()) {
      if (card !== inOrder[index]) yield `${card} cannot be home before ${inOrder[index]}.`;
    }
  }
  for (const name of game.columns) {
    const cards = pile(position, name);
    if (cards.length > 0 && game.hiddenCount(position, name) >= cards.length) {
      yield `${cards.at(-1)} is marked as face down, but a free card is always face up.`;
    }
  }
}

/** In these games cards only ever leave the table. */
function* clearingFaults(game: RunGame | PairingGame, position: Position) {
  const depths = dealtDepths(game);
  for (const [index, name] of game.columns.entries()) {
    const { length } = pile(position, name);
    const dealt = Number(depths[index]);
    if (length > dealt)
      yield `Column ${index + 1} has ${length} cards, but ${game.name} deals it only ${dealt}.`;
    const [cover] = (game.rules.overlaps[name] ?? []).flatMap((above) => topCard(position, above) ?? []);
    if (length === 0 && cover) yield `A card is gone from under ${cover}, which is still there.`;
  }
}

function* stockFaults(game: Game, position: Position) {
  const dealt = pile(game.deal(PACK), "s").length;
  const [subject, found] =
    game.family === "run"
      ? ["The stock holds", pile(position, "s").length]
      : ["The stock and waste hold", countCards(position, ["s", "w"])];
  if (found > dealt)
    yield `${subject} ${counted(found, "card")}, but ${game.name} deals only ${dealt} there.`;
}

/** Refuses a whole pack that lies in a way that no deal and no play can bring about. */
export function checkPossible(position: Position): void {
  const game = gameOf(position);
  const [fault] = [
    ...(game.family === "building" ? buildingFaults(game, position) : clearingFaults(game, position)),
    ...stockFaults(game, position),
  ];
  if (fault) throw new OpenhandError(fault);
}
