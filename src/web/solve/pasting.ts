import { rankOf } from "../../cards/card.ts";
import { parseDealNumber } from "../../cards/shuffle.ts";
import { OpenhandError } from "../../error.ts";
import { foundationOf, type GameId, type PileName } from "../../games/position.ts";
import { dealPosition } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { UNSEEN } from "../../games/view.ts";
import type { Word } from "../../notation/board/draft.ts";
import { readCard, readFoundation } from "../../notation/board/words.ts";
import { readBoardWithBlanks } from "../../notation/read-board.ts";
import { liesInRows } from "../../notation/screen-rows.ts";
import { sketchOf } from "../../notation/sketch.ts";
import { type Entry, emptyEntry, entryOf, type Place, pilesOf, placesIn, withPile } from "./entry.ts";

/** No entry if nothing could be read. */
export interface Pasted {
  readonly entry?: Entry | undefined;
  readonly problem?: string;
}

const DEAL_NUMBER = /^\s*#?\s*[\d,]+\s*$/;
/** More than any pile can hold, so that a flood of words cannot swamp the layout. */
const MOST_PLACES = 52;
const LONGEST_UNREAD = 3;

function unlessRefused<T>(read: () => T): T | OpenhandError {
  try {
    return read();
  } catch (error) {
    if (error instanceof OpenhandError) return error;
    throw error;
  }
}

function placeOf(word: Word | undefined, isDealtDown: boolean): Place {
  const mention = word && unlessRefused(() => readCard(word));
  if (!mention || mention instanceof OpenhandError)
    return { isDown: isDealtDown, unread: word?.text.slice(0, LONGEST_UNREAD) };
  return {
    card: mention.card === UNSEEN ? undefined : mention.card,
    isDown: isDealtDown || mention.faceDown,
  };
}

/** A board that is a fresh deal but for a card or two keeps the deal's places, so that those are seen to be empty. */
function padded(entry: Entry, fresh: Entry): Entry {
  const names = pilesOf(GAMES[entry.game]);
  const shortfalls = names.map((name) => placesIn(fresh, name).length - placesIn(entry, name).length);
  if (shortfalls.some((shortfall) => shortfall < 0) || liesInRows(GAMES[entry.game])) return entry;
  const pad = (from: Entry, name: PileName) =>
    withPile(from, name, [
      ...placesIn(from, name),
      ...placesIn(fresh, name).slice(placesIn(from, name).length),
    ]);
  return GAMES[entry.game].family === "building" ? names.reduce(pad, entry) : entry;
}

function sketched(id: GameId, text: string): Entry | undefined {
  const game = GAMES[id];
  const sketch = sketchOf(game, text);
  if (!sketch) return undefined;
  const fresh = emptyEntry(id);
  // Only Klondike's columns say for themselves which cards are face down.
  const isDealtDown = (name: PileName, index: number) =>
    (game.family !== "building" || name === "s") && Boolean(placesIn(fresh, name)[index]?.isDown);
  const piles = Object.fromEntries(
    pilesOf(game).map((name) => [
      name,
      sketch.piles[name]
        ?.slice(0, MOST_PLACES)
        .map((word, index) => placeOf(word, isDealtDown(name, index))) ?? [],
    ]),
  );
  const tops = sketch.foundations.flatMap((word) => {
    const foundation = unlessRefused(() => readFoundation(word));
    return foundation instanceof OpenhandError ? [] : foundation.cards.slice(-1);
  });
  for (const card of game.family === "building" ? tops.sort((a, b) => rankOf(a) - rankOf(b)) : [])
    piles[foundationOf(card)] = [{ card }];
  const hasCards = Object.values(piles).some((places) => places.some(({ card }) => card));
  return hasCards ? padded({ ...fresh, piles }, fresh) : undefined;
}

/** A deal number, or a board as far as it can be read. */
export function readPasted(game: GameId, text: string): Pasted {
  const whole = unlessRefused(() => {
    if (DEAL_NUMBER.test(text)) return entryOf(dealPosition(game, parseDealNumber(text)));
    const { position, unknown } = readBoardWithBlanks(game, text);
    return entryOf(position, unknown);
  });
  return whole instanceof OpenhandError
    ? { entry: sketched(game, text), problem: whole.message }
    : { entry: whole };
}
