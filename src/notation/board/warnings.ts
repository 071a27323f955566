import type { Card } from "../../cards/card.ts";
import { counted } from "../../cards/names.ts";
import { builds } from "../../games/building/legality.ts";
import { type Position, pile } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { isClearing } from "../../games/registry.ts";
import { fits } from "../../games/spider/legality.ts";
import { inWords } from "../../words.ts";
import type { Draft } from "./draft.ts";

/** A forgotten card changes the answer, and only the player can tell it from one that was played. */
export function playedWarning(game: Game, cards: readonly Card[]): string[] {
  if (cards.length === 0 || !isClearing(game)) return [];
  const verbs = cards.length === 1 ? "is named nowhere and counts" : "are named nowhere and count";
  return [`${counted(cards.length, "card")} ${verbs} as played: ${cards.join(" ")}.`];
}

/** Other programs play with more or fewer cells, and the number decides many verdicts. */
export function cellsWarning(game: Game, { labelled: { cells = [] } }: Draft): string[] {
  const assumed = game.family === "building" ? game.cells.length : 0;
  if (!cells[0] || assumed === 0 || cells.length === assumed) return [];
  return [
    `The board shows ${counted(cells.length, "cell")} ${cells[0].where}, but ${inWords(assumed)} ${assumed === 1 ? "is" : "cells are"} assumed, as ${game.name} has. Write - for each empty one.`,
  ];
}

/** What play keeps true of each face-up card and the one under it: in Klondike, and in Spider until the first draw. */
function sequenceOf(game: Game, position: Position) {
  if (game.family === "building" && game.rules.dealsFaceDown)
    return (card: Card, parent: Card) => builds(game.rules, card, parent);
  if (game.family !== "spider") return undefined;
  const isUndrawn = pile(position, "s").length === pile(game.deal(game.pack), "s").length;
  return isUndrawn ? fits : undefined;
}

/** A break in that sequence suggests that a mark was left out. */
export function unmarkedWarning(game: Game, position: Position): string[] {
  const follows = sequenceOf(game, position);
  if (!follows) return [];
  const [card] = game.columns.flatMap((name) => {
    const faceUp = pile(position, name).slice(game.hiddenCount(position, name));
    return faceUp.slice(0, -1).filter((parent, index) => !follows(faceUp[index + 1] as Card, parent));
  });
  if (!card) return [];
  return [
    `${card} is read as face up, though the card on it is out of sequence. Write face-down cards as <${card}>.`,
  ];
}
