import { cardsOfSuit, KING, SUITS } from "../../cards/card.ts";
import { counted, SUIT_NAMES } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import type { PairingGame } from "../../games/pairing/family.ts";
import { countCards, type PileName, type Position, pile, topCard } from "../../games/position.ts";
import { type Game, gameOf } from "../../games/registry.ts";
import type { RunGame } from "../../games/run/family.ts";
import type { SpiderGame } from "../../games/spider/family.ts";
import { runsIn } from "../copies.ts";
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
  const dealt = pile(game.deal(game.pack), "s").length;
  const [subject, found] =
    game.family === "run"
      ? ["The stock holds", pile(position, "s").length]
      : ["The stock and waste hold", countCards(position, ["s", "w"])];
  if (found > dealt)
    yield `${subject} ${counted(found, "card")}, but ${game.name} deals only ${dealt} there.`;
}

/** Where a board named a card of a pile: "on line 5". */
type Where = (name: PileName, depth: number) => string | undefined;

export function checkSpiderStock(game: SpiderGame, count: number, where?: string): void {
  const [draw, most] = [game.columns.length, pile(game.deal(game.pack), "s").length];
  if (count % draw === 0 && count <= most) return;
  throw new OpenhandError(
    `The stock${where ? ` ${where}` : ""} holds ${counted(count, "card")}, but Spider's holds ${draw} for each draw, and ${most} at most.`,
  );
}

function* spiderFaults(game: SpiderGame, position: Position, whereIs: Where) {
  for (const name of game.columns) {
    const cards = pile(position, name);
    const hidden = game.hiddenCount(position, name);
    const where = (depth: number) => whereIs(name, depth) ?? `in ${name}`;
    if (cards.length > 0 && hidden >= cards.length)
      yield `${cards.at(-1)} ${where(-1)} is marked as face down, but a free card is always face up.`;
    const faceUp = cards.slice(hidden).join();
    const suit = SUITS.find((each) => faceUp.includes(cardsOfSuit(each).reverse().join()));
    if (suit)
      yield `The ${SUIT_NAMES[suit]} ${where(hidden)} run from King to Ace, so they would have left the table. Leave them out.`;
  }
  const finished = pile(position, "f");
  if (runsIn(finished).length * KING < finished.length)
    yield "Pile f holds only whole runs from King to Ace.";
  checkSpiderStock(game, pile(position, "s").length);
}

function faultsOf(position: Position, whereIs: Where): Iterable<string> {
  const game = gameOf(position);
  if (game.family === "spider") return spiderFaults(game, position, whereIs);
  return [
    ...(game.family === "building" ? buildingFaults(game, position) : clearingFaults(game, position)),
    ...stockFaults(game, position),
  ];
}

/** Refuses a whole pack that lies in a way that no deal and no play can bring about. */
export function checkPossible(position: Position, whereIs: Where = () => undefined): void {
  const [fault] = faultsOf(position, whereIs);
  if (fault) throw new OpenhandError(fault);
}
