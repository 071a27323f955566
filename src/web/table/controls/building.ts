import { type Card, cardsOfSuit, isRed, PACK, rankOf, type Suit, suitOf } from "../../../cards/card.ts";
import { cardName } from "../../../cards/names.ts";
import { builds, liftRefusal } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isSafeHome } from "../../../games/building/safety.ts";
import { type CardMove, moveOf, type Target, targetOf } from "../../../games/move.ts";
import {
  FOUNDATIONS,
  type Foundation,
  isCell,
  isColumn,
  isFoundation,
  type PileName,
  type Position,
  pile,
  pileOf,
  topCard,
} from "../../../games/position.ts";
import { legalMoves, refusal } from "../../../games/referee.ts";
import { type Controls, destinationOf, type Intent, movesOfCard, type Spot } from "./controls.ts";

export function buildingControls(
  game: BuildingGame,
  position: Position,
  held: ReadonlySet<Card>,
): Controls<Card> {
  const legal = legalMoves(position);
  const depthOf = (name: PileName, card: Card) => pile(position, name).indexOf(card);
  const isHidden = (name: PileName, card: Card) => depthOf(name, card) < game.hiddenCount(position, name);
  const whyStuck = (name: PileName, card: Card) => liftRefusal(game, position, name, depthOf(name, card));
  const homeMove = (card: Card) => movesOfCard(legal, card).find((move) => targetOf(move) === "f");

  const inSight = (cards: readonly Card[]) => cards.filter((card) => !isHidden(pileOf(position, card), card));
  const parentsOf = (card: Card) =>
    inSight(PACK.filter((parent) => builds(game.rules, card, parent) && isColumn(pileOf(position, parent))));

  function destinations(card: Card) {
    return new Map(movesOfCard(legal, card).map((move) => [destinationOf(position, move), move]));
  }

  /** A card let go over any foundation is meant for its own. */
  function landings(card: Card) {
    const home = homeMove(card);
    return new Map([
      ...destinations(card),
      ...(home ? FOUNDATIONS.map((name) => [name, home] as const) : []),
    ]);
  }

  function dropRefusal(card: Card, to?: PileName) {
    const from = pileOf(position, card);
    if (!to || to === from) return whyStuck(from, card);
    return refusal(position, moveOf(card, isFoundation(to) ? "f" : (to as Target)));
  }

  /** Moves that differ only in a way that cannot matter much are of one kind. */
  function kindOf(move: CardMove): string {
    const target = targetOf(move);
    if (!isColumn(target)) return target[0] as string;
    const parent = topCard(position, target);
    if (!parent) return "empty";
    // Where building goes by suit, two parents of one colour take different cards.
    return game.rules.buildsOn !== "opposite-colour" ? parent : `${rankOf(parent)}${isRed(suitOf(parent))}`;
  }

  function obviousMove(from: PileName, card: Card): CardMove | undefined {
    if (held.has(card)) return undefined;
    const home = homeMove(card);
    if (home && isSafeHome(game, position, card)) return home;
    const moves = movesOfCard(legal, card);
    const toTable = moves.filter((move) => !isCell(targetOf(move)));
    // Otherwise a card between twin parents would go to and fro, and never reach a cell.
    const beneath = pile(position, from)[depthOf(from, card) - 1];
    const isOnParent = beneath !== undefined && builds(game.rules, card, beneath);
    const hasTwin = toTable.some((move) => kindOf(move) !== "f" && kindOf(move) !== "empty");
    if (isOnParent && hasTwin && toTable.length < moves.length) return undefined;
    const choices = toTable.length > 0 || isCell(from) ? toTable : moves;
    const [kind, another] = new Set(choices.map(kindOf));
    const isPointless = isColumn(from) && depthOf(from, card) === 0;
    if (another || (kind === "empty" && (game.rules.runs === "never" || isPointless))) return undefined;
    return choices[0];
  }

  function tapFoundation(name: Foundation, card?: Card): Intent {
    const next = cardsOfSuit(name[1] as Suit)[pile(position, name).length];
    const lift = card && destinations(card).size > 0 ? card : undefined;
    return { lift, light: inSight(next ? [next] : []), note: next && `The ${cardName(next)} goes here next` };
  }

  function tapAfresh({ pile: name, card }: Spot<Card>): Intent {
    if (isFoundation(name)) return tapFoundation(name, card);
    if (!card) return {};
    const stuck = whyStuck(name, card);
    if (isHidden(name, card)) return { note: stuck };
    if (stuck) return { light: parentsOf(card), note: stuck };
    if (destinations(card).size === 0) {
      // A run may fit a parent or an empty column, and lack only the room to get there.
      const fitting = game.columns.find((column) =>
        parentsOf(card).some((parent) => parent === topCard(position, column)),
      );
      const empty = game.columns.find(
        (column) => game.rules.emptyColumnTakes === "any" && !topCard(position, column),
      );
      const wanted = fitting ?? empty;
      const note = (wanted && dropRefusal(card, wanted)) ?? `No place for the ${cardName(card)} yet`;
      return { refused: card, light: parentsOf(card), note };
    }
    const move = obviousMove(name, card);
    return move ? { move } : { lift: card };
  }

  function tapHolding(lifted: Card, { pile: name, card }: Spot<Card>): Intent {
    if (card === lifted) return { move: homeMove(lifted) };
    const move = landings(lifted).get(name);
    if (move) return { move };
    // The player may have meant it as a destination, so another card is only lifted, never played.
    if (card && !isFoundation(name) && destinations(card).size > 0) return { lift: card };
    return name === pileOf(position, lifted) ? {} : { refused: lifted, note: dropRefusal(lifted, name) };
  }

  function stops(name: PileName): Spot<Card>[] {
    const cards = pile(position, name).filter(
      (card) => card === topCard(position, name) || !whyStuck(name, card),
    );
    return cards.length > 0 ? cards.reverse().map((card) => ({ pile: name, card })) : [{ pile: name }];
  }

  return {
    destinations,
    landings,
    dropRefusal,
    tap(spot, lifted) {
      if (spot.pile === "s") return { move: "draw" };
      return lifted ? tapHolding(lifted, spot) : tapAfresh(spot);
    },
    lift: (spot) => (spot.card && destinations(spot.card).size > 0 ? { lift: spot.card } : tapAfresh(spot)),
    isQuick: (spot) => spot.pile === "s",
    carried({ pile: name, card }) {
      if (!card || isHidden(name, card) || (!isColumn(name) && card !== topCard(position, name))) return [];
      return pile(position, name).slice(depthOf(name, card));
    },
    stops,
    likeliestStop(name) {
      const kinds = stops(name).map(({ card }) => (card ? movesOfCard(legal, card).map(kindOf) : []));
      const ontoCards = kinds.findIndex((ofStop) => ofStop.some((kind) => kind !== "c" && kind !== "empty"));
      return ontoCards >= 0
        ? ontoCards
        : Math.max(
            0,
            kinds.findLastIndex((ofStop) => ofStop.includes("empty")),
          );
    },
  };
}
