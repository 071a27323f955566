import { faceOf, type Piece } from "../../../cards/card.ts";
import { cardName } from "../../../cards/names.ts";
import { type CardMove, moveBetween, movedPiece, targetOf } from "../../../games/move.ts";
import {
  type Column,
  isColumn,
  type PileName,
  type Position,
  piecesIn,
  pile,
  pileNumber,
  pileOf,
  topCard,
} from "../../../games/position.ts";
import { legalMoves, refusal } from "../../../games/referee.ts";
import { COLUMNS, joins, lastRun } from "../../../games/spider/legality.ts";
import type { Controls, Intent, Spot } from "./controls.ts";

const ONLY_RUNS = "Only a run of one suit moves together";

export function spiderControls(position: Position): Controls {
  const legal = legalMoves(position).filter((move) => move !== "draw");

  /** The cards of a pile that can move, the free one first. */
  function movable(name: PileName): Piece[] {
    return isColumn(name)
      ? piecesIn(position, name).toReversed().slice(0, lastRun(position, name).length)
      : [];
  }

  function shownIn(name: PileName): Piece[] {
    return isColumn(name) ? piecesIn(position, name).slice(position.faceDown[name]) : [];
  }

  function destinations(card: Piece): Map<PileName, CardMove> {
    const own = legal.filter((move) => movedPiece(position, move) === card);
    return new Map(own.map((move) => [targetOf(move) as Column, move]));
  }

  function dropRefusal(card: Piece, to?: PileName): string | undefined {
    const from = pileOf(position, card) as Column;
    if (!movable(from).includes(card)) return ONLY_RUNS;
    if (to === "f") return "A run leaves by itself, once it goes from King to Ace";
    return to && to !== from && isColumn(to)
      ? refusal(position, moveBetween(faceOf(card), from, to))
      : undefined;
  }

  /** The move onto a card: of its own suit if it can, to make the longest run; among equals, the next to the right. */
  function ontoCard(card: Piece): CardMove | undefined {
    const from = pileNumber(pileOf(position, card));
    const options = [...destinations(card)].flatMap(([to, move]) => {
      const parent = topCard(position, to);
      if (!parent) return [];
      const joined = joins(faceOf(card), parent) ? movable(to).length : 0;
      return { move, joined, distance: (pileNumber(to) - from + COLUMNS.length) % COLUMNS.length };
    });
    return options.sort((a, b) => b.joined - a.joined || a.distance - b.distance)[0]?.move;
  }

  /** A card in a run is a small target, so where it has no place itself, more of the run goes with it. */
  function tappedMove(name: PileName, card: Piece): CardMove | undefined {
    const run = movable(name);
    const built = run.slice(run.indexOf(card)).map(ontoCard).find(Boolean);
    if (built) return built;
    const isWholeColumn = run.length === pile(position, name).length;
    return isWholeColumn ? undefined : [...destinations(run.at(-1) as Piece).values()][0];
  }

  function tapAfresh({ pile: name, card }: Spot): Intent {
    if (!card || !isColumn(name)) return {};
    if (!shownIn(name).includes(card)) return { note: "That card is face down" };
    if (!movable(name).includes(card)) return { refused: card, note: ONLY_RUNS };
    const move = tappedMove(name, card);
    if (move) return { move };
    if (destinations(card).size > 0) return { lift: card };
    return { refused: card, note: `No place for the ${cardName(faceOf(card))} yet` };
  }

  function tapHolding(lifted: Piece, { pile: name }: Spot): Intent {
    if (name === pileOf(position, lifted)) return {};
    const move = destinations(lifted).get(name);
    return move ? { move } : { refused: lifted, note: dropRefusal(lifted, name) };
  }

  return {
    destinations,
    dropRefusal,
    isQuick: () => false,
    tap(spot, lifted) {
      if (spot.pile === "s") return { move: "draw" };
      return lifted ? tapHolding(lifted, spot) : tapAfresh(spot);
    },
    lift: (spot) => (spot.card && destinations(spot.card).size > 0 ? { lift: spot.card } : tapAfresh(spot)),
    carried({ pile: name, card }) {
      const shown = shownIn(name);
      return card && shown.includes(card) ? shown.slice(shown.indexOf(card)) : [];
    },
    stops(name) {
      const run = movable(name).map((card) => ({ pile: name, card }));
      return run.length > 0 || name === "f" ? run : [{ pile: name }];
    },
    likeliestStop: (name) => Math.max(0, movable(name).findLastIndex(ontoCard)),
  };
}
