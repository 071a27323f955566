import { KING, rankOf, SUITS } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { type Position, pile } from "../../../games/position.ts";
import type { Frontier, Model } from "../../../solver/keyed/model.ts";
import { numberOf, suitIndex } from "../../../solver/klondike/cards.ts";
import { homeCount } from "../../../solver/klondike/home.ts";
import { deckIn, heightsIn, homeIn } from "../../../solver/klondike/key.ts";
import { LooseGame } from "../../../solver/klondike/loose-game.ts";
import { KlondikeModel, TAME_CARDS } from "../../../solver/klondike/model.ts";
import { PackedDeal } from "../../../solver/klondike/packed-deal.ts";
import { MemoryBudget } from "../../../solver/memory.ts";
import { liesInColumn, talonOf } from "../layout.ts";
import { Reached } from "../reached.ts";
import type { Possible } from "./sweep.ts";

// A stock makes too much to sweep card by card, so this walks the solver's own models of Klondike. Their rules copy
// any line with one that moves the same anchors and sends as many cards of the columns home: see "Klondike" in docs/solver.md.

const MOST_POSITIONS = 150_000;
const KEY_WORDS = 3;

/** The furthest that any line gets: each column's fewest anchors, and each foundation's most cards. */
interface Extremes {
  readonly anchors: number[];
  readonly home: number[];
  /** A bit for each card of the deck that no line takes from it. Only the real game of draw three plays every card that it can. */
  readonly undrawn: number;
  /** Whether `home` holds for the deck's cards too. Elsewhere a model holds them back until they are needed. */
  readonly countsDeck: boolean;
}

/** Nothing if there is too much to visit, or no card is shown to stay. */
function extremesOf(
  { columns, draw, limitsPasses }: PackedDeal,
  model: Pick<Model, "offerSuccessors">,
  offerStart: (frontier: Frontier) => void,
  isReal: boolean,
): Extremes | undefined {
  const countsDeck = isReal && limitsPasses;
  const reached = new Reached(KEY_WORDS, MOST_POSITIONS);
  const key = new Int32Array(KEY_WORDS);
  const bases = columns.map(({ anchors }) => anchors.length + 1);
  const [anchors, home] = [[...bases], SUITS.map(() => 0)];
  const waiting: number[] = [];
  let undrawn = draw > 1 && isReal ? -1 : 0;
  const frontier: Frontier = {
    offer(high, low, time) {
      key[0] = high;
      key[1] = low;
      key[2] = time;
      const { count } = reached;
      if (reached.add(key) !== count) return;
      waiting.push(count);
      undrawn &= deckIn(low);
      for (let column = 0, digits = heightsIn(high); column < bases.length; column++) {
        anchors[column] = Math.min(anchors[column] as number, digits % (bases[column] as number));
        digits = (digits / (bases[column] as number)) | 0;
      }
      for (let suit = 0; suit < home.length; suit++)
        home[suit] = Math.max(home[suit] as number, homeCount(homeIn(high, low), suit));
    },
  };
  const mayStay = () =>
    anchors.some((count) => count > 0) || undrawn !== 0 || (countsDeck && home.some((count) => count < KING));
  // Depth first, so as to stop soon if no card stays.
  for (offerStart(frontier); !reached.overflowed && mayStay(); ) {
    const next = waiting.pop();
    if (next === undefined) return { anchors, home, undrawn, countsDeck };
    reached.read(next, key);
    model.offerSuccessors(key[0] as number, key[1] as number, key[2] as number, frontier);
  }
  return undefined;
}

/** The real game first, and if that is too large, the looser ones. */
function* sweeps(game: BuildingGame, start: Position, deal: PackedDeal) {
  const real = new KlondikeModel(game, start, { memory: new MemoryBudget(0), without: ["loose-game"] });
  yield extremesOf(deal, real, (frontier) => real.offerStart(frontier), true);
  for (const tameCards of game.rules.draw > 1 ? [0, TAME_CARDS] : [0]) {
    const loose = new LooseGame(deal, tameCards, []);
    const offerStart = (frontier: Frontier) =>
      real.offerStart({ offer: (high, low, time) => loose.offerRelaxed(high, low, time, frontier) });
    yield extremesOf(deal, loose, offerStart, false);
  }
}

/** At least all that play can do in Klondike. Nothing if no card is shown to stay. */
export function sweepKlondike(game: BuildingGame, start: Position): Possible | undefined {
  const deal = new PackedDeal(game, start);
  for (const extremes of sweeps(game, start, deal)) {
    if (!extremes) continue;
    const unmoved = game.columns.flatMap((name, column) => {
      const anchor = deal.columns[column]?.anchors[(extremes.anchors[column] as number) - 1];
      const cards = pile(start, name);
      return cards.slice(0, cards.findIndex((card) => numberOf(card) === anchor) + 1);
    });
    const unplayable = talonOf(start).filter((_, place) => (extremes.undrawn >> place) & 1);
    return {
      moves: (card) => !unmoved.includes(card),
      goesHome: (card) =>
        extremes.countsDeck || liesInColumn(start, card)
          ? (extremes.home[suitIndex(numberOf(card))] as number) >= rankOf(card)
          : !unplayable.includes(card),
      offers: () => true,
      unplayable,
      emptiesColumn: extremes.anchors.includes(0),
      freesCell: false,
      mostRoom: game.columns.length,
      roomWithout: () => undefined,
    };
  }
  return undefined;
}
