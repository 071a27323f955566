import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import type { Frontier } from "../../../solver/keyed/model.ts";
import type { State } from "../../../solver/keyed/state-table.ts";
import { numberOf } from "../../../solver/klondike/cards.ts";
import { deckIn, heightsIn } from "../../../solver/klondike/key.ts";
import { KlondikeModel } from "../../../solver/klondike/model.ts";
import { PackedDeal } from "../../../solver/klondike/packed-deal.ts";
import { MemoryBudget } from "../../../solver/memory.ts";
import { type Route, routeOf } from "../../route.ts";
import { Reached } from "../reached.ts";

/** A way that lies further off than this is too long to explain anything. */
const MOST_POSITIONS = 20_000;
const KEY_WORDS = 3;

interface Node extends State {
  readonly before?: Node;
}

const pathTo = (node?: Node): State[] => (node ? [...pathTo(node.before), node] : []);

/** Tells from a key whether any of some cards has left the deck, or as an anchor its column. */
function leavingTest(
  { columns, deck }: PackedDeal,
  cards: readonly Card[],
): (high: number, low: number) => boolean {
  const numbers = cards.map(numberOf);
  const inDeck = deck.reduce((bits, card, place) => bits | (Number(numbers.includes(card)) << place), 0);
  const highest = columns.map(({ anchors }) =>
    [...anchors].findLastIndex((anchor) => numbers.includes(anchor)),
  );
  return (high, low) => {
    let digits = heightsIn(high);
    return (
      (deckIn(low) & inDeck) !== inDeck ||
      columns.some(({ anchors }, column) => {
        const height = digits % (anchors.length + 1);
        digits = (digits / (anchors.length + 1)) | 0;
        return height <= (highest[column] as number);
      })
    );
  };
}

/** The few ways to move any of some cards in the fewest steps of the solver's model, in which draws are free. */
export function shortestKlondikeWays(
  game: BuildingGame,
  start: Position,
  cards: readonly Card[],
  count: number,
): Route[] {
  const model = new KlondikeModel(game, start, { memory: new MemoryBudget(0), without: ["loose-game"] });
  const hasLeft = leavingTest(new PackedDeal(game, start), cards);
  const reached = new Reached(KEY_WORDS, MOST_POSITIONS);
  const key = new Int32Array(KEY_WORDS);
  const [waiting, ends]: [Node[], Node[]] = [[], []];
  let before: Node | undefined;
  const frontier: Frontier = {
    offer(high, low, time) {
      key.set([high, low, time]);
      const known = reached.count;
      if (reached.add(key) === known) (hasLeft(high, low) ? ends : waiting).push({ high, low, time, before });
    },
  };
  model.offerStart(frontier);
  for (before of waiting) {
    if (ends.length >= count || reached.overflowed) break;
    model.offerSuccessors(before.high, before.low, before.time, frontier);
  }
  return ends.slice(0, count).map((end) => routeOf(start, model.line(pathTo(end))));
}
