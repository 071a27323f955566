import { rankOf } from "../../cards/card.ts";
import { parseDealNumber } from "../../cards/shuffle.ts";
import { OpenhandError, unlessRefused } from "../../error.ts";
import { foundationOf, isColumn, type PileName, type Variant } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import { gameFor, isClearing } from "../../games/registry.ts";
import { UNSEEN } from "../../games/view.ts";
import type { Word } from "../../notation/board/draft.ts";
import { readCard, readFoundation } from "../../notation/board/words.ts";
import { readBoardWithBlanks } from "../../notation/read-board.ts";
import { marksFaceDown } from "../../notation/screen-rows.ts";
import { sketchOf } from "../../notation/sketch.ts";
import { settled } from "./editing.ts";
import { type Entry, emptyEntry, entryOf, type Place, pilesOf, placesIn, withPile } from "./entry.ts";

/** No entry if nothing could be read. */
export interface Pasted {
  readonly entry?: Entry | undefined;
  readonly problem?: string;
}

const DEAL_NUMBER = /^\s*#?\s*[\d,]+\s*$/;
/** More than any pile can hold, so that a flood of words cannot swamp the layout. */
const MOST_PLACES = 60;
const LONGEST_UNREAD = 3;

/** `mayBeMarked` is for the columns of Klondike and Spider, which say for themselves which cards are face down. */
function placeOf(word: Word | undefined, isDealtDown: boolean, mayBeMarked: boolean): Place {
  const read = word && unlessRefused(() => readCard(word));
  const mention = read instanceof OpenhandError ? undefined : read;
  const isDown = mayBeMarked ? mention?.faceDown : isDealtDown;
  if (mention && mention.card !== UNSEEN) return { card: mention.card, isDown };
  return { isDown, unread: mention && isDown ? undefined : word?.text.slice(0, LONGEST_UNREAD) };
}

/** A board that is a fresh deal but for a card or two keeps the deal's places, so that those are seen to be empty. */
function padded(entry: Entry, fresh: Entry): Entry {
  const names = pilesOf(gameFor(entry.game));
  const shortfalls = names.map((name) => placesIn(fresh, name).length - placesIn(entry, name).length);
  if (isClearing(gameFor(entry.game)) || shortfalls.some((shortfall) => shortfall < 0)) return entry;
  const pad = (from: Entry, name: PileName) =>
    withPile(from, name, [
      ...placesIn(from, name),
      ...placesIn(fresh, name).slice(placesIn(from, name).length),
    ]);
  return names.reduce(pad, entry);
}

function sketched(id: Variant, text: string): Entry | undefined {
  const game = gameFor(id);
  const sketch = sketchOf(game, text);
  if (!sketch) return undefined;
  const fresh = emptyEntry(id);
  const placesOf = (name: PileName) =>
    (sketch.piles[name] ?? [])
      .slice(0, MOST_PLACES)
      .map((word, index) =>
        placeOf(word, Boolean(placesIn(fresh, name)[index]?.isDown), marksFaceDown(game) && isColumn(name)),
      );
  const piles = Object.fromEntries(pilesOf(game).map((name) => [name, placesOf(name)]));
  const tops = sketch.foundations.flatMap((word) => {
    const foundation = unlessRefused(() => readFoundation(word));
    return foundation instanceof OpenhandError ? [] : foundation.cards.slice(-1);
  });
  for (const card of game.family === "building" ? tops.sort((a, b) => rankOf(a) - rankOf(b)) : [])
    piles[foundationOf(card)] = [{ card }];
  const hasCards = Object.values(piles).some((places) => places.some(({ card }) => card));
  return hasCards ? settled(padded({ ...fresh, piles }, fresh)) : undefined;
}

/** A deal number, or a board as far as it can be read. */
export function readPasted(game: Variant, text: string): Pasted {
  const whole = unlessRefused(() => {
    if (DEAL_NUMBER.test(text)) return entryOf(dealPosition(game, parseDealNumber(text)));
    const { position, unknown } = readBoardWithBlanks(game, text);
    return entryOf(position, unknown);
  });
  return whole instanceof OpenhandError
    ? { entry: sketched(game, text), problem: whole.message }
    : { entry: whole };
}
