import { KING } from "../../cards/card.ts";
import { type Position, pile } from "../../games/position.ts";
import { isWon, legalMoves, score } from "../../games/referee.ts";
import { COLUMNS } from "../../games/spider/legality.ts";
import { faceDownPieces } from "../../games/view.ts";
import { inWords, list } from "../../words.ts";
import { reasonFor } from "../reason.ts";
import { arrival, faceDownCount, type Route } from "../route.ts";
import { shapeOf } from "../shape.ts";
import type { Claim, Misstep } from "../why/facts.ts";
import { capital, withSigns } from "../why/phrases.ts";
import { endingSentence, unforeseen } from "../why/words.ts";
import { emptyColumns } from "./deed.ts";
import { spentBy } from "./spent.ts";

const MOST_POSITIONS = 3000;
const LONGEST_ATTEMPT = 10;

interface Reached {
  readonly position: Position;
  readonly route: Route;
}

/** Every position that can be reached, nearest first, or as many as there is time for. */
function sweep(start: Position): { reached: Reached[]; isWhole: boolean } {
  const reached: Reached[] = [{ position: start, route: [] }];
  const seen = new Set([shapeOf(start)]);
  for (const { position: from, route } of reached) {
    for (const move of legalMoves(from)) {
      const position = arrival({ from, move });
      if (seen.size === seen.add(shapeOf(position)).size) continue;
      if (seen.size > MOST_POSITIONS) return { reached, isWhole: false };
      reached.push({ position, route: [...route, { from, move }] });
    }
  }
  return { reached, isWhole: true };
}

/** What holds in all of these positions, as a clause and as claims. */
function limitsOf(start: Position, positions: readonly Position[]): { clause: string; claims: Claim[] } {
  const cards = [...COLUMNS, "s" as const].flatMap((name) => pile(start, name));
  const count = score(start) - Math.min(...positions.map(score));
  const hasSpace = positions.some((position) => emptyColumns(position).length > 0);
  const claims: Claim[] = [
    { kind: "at-most", cards, count },
    ...(hasSpace ? [] : [{ kind: "no-space" } as const]),
  ];
  if (pile(start, "s").length > 0 && cards.length - pile(start, "s").length < COLUMNS.length)
    return { clause: "too few cards are left to fill every column, so the stock can never be drawn", claims };
  if (legalMoves(start).length === 0) return { clause: "no card can move, and the stock is used up", claims };
  const hidden = faceDownCount(start);
  const limits = [
    hidden > 0 &&
      positions.every((position) => faceDownCount(position) === hidden) &&
      "no card can be turned up",
    !hasSpace && "no column can be emptied",
    count === 0
      ? "no run can be finished"
      : `only ${inWords(count / KING)} of the ${inWords(cards.length / KING)} runs left can be finished`,
  ];
  return { clause: list(limits.filter((limit) => limit !== false)), claims };
}

const unseenCount = (position: Position) => faceDownPieces(position).length;

/** `isInView` if the proof needs no card that was unseen when the move was made. */
function blame(mistake: Misstep, clause: string, isInView: boolean): string {
  const text = `${spentBy(mistake)} Now ${clause}.`;
  return isInView ? text : unforeseen(text);
}

function betterThan({ best: [first, ...ahead] }: Misstep) {
  return first && { move: first.move, purpose: withSigns(reasonFor(first, ahead)) };
}

/** Why a position of Spider is lost, which must already be proved. It names no card that is unseen. */
export function explainSpider(position: Position, mistake?: Misstep) {
  const { reached, isWhole } = sweep(position);
  const positions = reached.map((each) => each.position);
  const { clause, claims } =
    isWhole && !positions.some(isWon)
      ? limitsOf(position, positions)
      : { clause: "every line loses, though no one card is to blame", claims: [] };
  const showsNoMore = (each: Position) => unseenCount(each) === unseenCount(mistake?.from ?? position);
  const standing = (each: Reached) => score(each.position) + faceDownCount(each.position);
  const best = reached
    .filter(({ route }) => route.length <= LONGEST_ATTEMPT)
    .reduce((a, b) => (standing(b) < standing(a) ? b : a));
  return {
    text: mistake
      ? blame(mistake, clause, unseenCount(mistake.from) === 0 || (isWhole && positions.every(showsNoMore)))
      : `${capital(clause)}.`,
    claims,
    cards: [],
    attempt: best.route.map(({ move }) => move),
    ending: endingSentence({ kind: "stalled", left: score(best.position) }),
    better: mistake && betterThan(mistake),
  };
}
