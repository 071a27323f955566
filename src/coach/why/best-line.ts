import { type Move, sameMove } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { positionAfter, refusal } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { arrival, cardsOf, goesHome, type Leg, type Route, routeOf } from "../route.ts";
import type { Misstep } from "./facts.ts";
import { guide } from "./guide.ts";

export interface MoveToExplain extends Leg {
  /** A move that is known to lose nothing. One that teaches more may be shown in its place. */
  readonly better?: Move;
  /** Moves that lose nothing and that the explanation must go by, such as an exercise's solution. */
  readonly opening?: readonly Move[];
  /** The solver's line from before the move, if it is to hand, which spares a search. */
  readonly solution?: readonly Move[];
}

/** Several openings may be tried in turn, and there is a win already to fall back on. */
const TRIAL_NODES = 20_000;
/** Without the best line there is little to say, so the few positions that need this many get them. */
const LINE_NODES = 400_000;

const bestMoves = (position: Position) => guide(position, { nodes: LINE_NODES }).moves;

/**
 * A Pyramid win that begins with the real choice, if the solver's only comes to it later: the other partner for a card of
 * the pair removed, or else whatever follows the Kings, which can always go.
 */
function otherPairing(mistake: Leg, solved: Route): Route | undefined {
  const { from } = mistake;
  const isOpen = ({ move }: Leg) => !refusal(from, move) && !sameMove(move, mistake.move);
  const rivals = solved.filter((leg) => cardsOf(leg).some((card) => cardsOf(mistake).includes(card)));
  const later = [...rivals, ...solved.filter((leg) => !goesHome(leg)).slice(0, 1)].find(isOpen);
  return later && later !== solved[0] ? winAfter([{ from, move: later.move }]) : undefined;
}

/** A route with the rest of a win after it, if one is soon found. */
export function winAfter(route: Route): Route | undefined {
  const end = arrival(route.at(-1) as Leg);
  const { verdict, moves } = guide(end, { nodes: TRIAL_NODES });
  return verdict === "winnable" ? [...route, ...routeOf(end, moves)] : undefined;
}

/** Moves, and after them the best that is soon found. */
function continuing(from: Position, moves: readonly Move[]): Route {
  return routeOf(from, [...moves, ...bestMoves(positionAfter(from, moves))]);
}

export function withBestLine({ from, move, better, opening, solution }: MoveToExplain): Misstep {
  if (opening) return { from, move, better: opening[0], best: continuing(from, opening), isGiven: true };
  if (better && gameOf(from).family === "run")
    return { from, move, better, best: continuing(from, [better]) };
  const solved = routeOf(from, solution ?? bestMoves(from));
  const paired = gameOf(from).family === "pairing" && otherPairing({ from, move }, solved);
  if (paired) return { from, move, better: paired[0]?.move, best: paired };
  // In a building game the diagnosis picks the better move from any win.
  const isEnough = gameOf(from).family === "building" ? solved.length > 0 : solved[0]?.move === better;
  const best = better && !isEnough ? continuing(from, [better]) : solved;
  return { from, move, better: best[0]?.move, best };
}
