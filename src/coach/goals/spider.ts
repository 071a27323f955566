import type { Piece } from "../../cards/card.ts";
import { type Position, pileOf } from "../../games/position.ts";
import { COLUMNS } from "../../games/spider/legality.ts";
import type { Leg, Route } from "../route.ts";
import { type Deed, deedOf, emptyColumns, faceUpIn, hasOneSuit } from "../spider/deed.ts";
import type { Account, Accounts } from "./goal.ts";

/** What each column emptied on the way adds to an account's weakness, since it would make a good goal itself. */
const COLUMN_PASSED_OVER = 0.8;
/** What a move before a draw adds, unless it fills a column. */
const TIDYING_MOVE = 0.6;

/** The card, and the column that it starts in, if it is face up then. */
function lookingAt(start: Position, card: Piece | undefined) {
  const pile = card && COLUMNS.find((column) => column === pileOf(start, card));
  return card && pile && faceUpIn(start, pile).includes(card) ? { card, pile } : undefined;
}

function drawing(start: Position, earlier: readonly Deed[]): Account {
  const tidying = earlier.filter(({ shift }) => shift?.parent).length;
  const goal = { kind: "draw", tidies: tidying > 0, fills: emptyColumns(start).length } as const;
  return { goal, weakness: tidying * TIDYING_MOVE };
}

/** Every goal that the last of some moves achieves. */
function achievements(start: Position, earlier: readonly Deed[], { shift, finishes }: Deed): Account[] {
  if (!shift) return [drawing(start, earlier)];
  if (finishes)
    return [{ goal: { kind: "finish-run", suit: finishes, ...lookingAt(start, shift.parent) }, weakness: 0 }];
  const { source: pile, piece, parent } = shift;
  const [card] = faceUpIn(start, pile);
  if (shift.turnsUp) {
    const count = 1 + earlier.filter(({ shows }) => shows).length;
    return [{ goal: { kind: "turn-up", count, piles: [pile], pile, card }, weakness: 0 }];
  }
  if (shift.empties && card) return [{ goal: { kind: "empty-column", pile, card }, weakness: 0 }];
  const [moved, host] = [lookingAt(start, piece), lookingAt(start, parent)];
  if (!moved) return [];
  if (!shift.isJoin || !host) return [{ goal: { kind: "move", ...moved }, weakness: 3 }];
  const goal = hasOneSuit(start)
    ? ({ kind: "build-run", ...host } as const)
    : ({ kind: "join", ...moved } as const);
  return [{ goal, weakness: 1 }];
}

/** The accounts of Spider's moves. A stage ends at a draw, a finished run, or the last card turned up in one column. */
export function spiderAccounts(route: Route): Accounts {
  const deeds = route.map(deedOf);
  return (from, to) => {
    const earlier = deeds.slice(from, to - 1);
    const last = deeds[to - 1] as Deed;
    const isDug = ({ shift }: Deed) =>
      shift?.turnsUp && shift.source === last.shift?.source && last.shift.turnsUp && !last.finishes;
    if (earlier.some((deed) => deed.finishes || (deed.shows && !isDug(deed)))) return [];
    const passedOver = earlier.filter(({ shift }) => shift?.empties).length * COLUMN_PASSED_OVER;
    return achievements((route[from] as Leg).from, earlier, last).map(({ goal, weakness }) => ({
      goal,
      weakness: weakness + passedOver,
    }));
  };
}
