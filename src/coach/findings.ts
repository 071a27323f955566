import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { positionKey, score, status } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import type { Verdict } from "../solver/search.ts";
import type { Inquiry } from "./inquiry.ts";

/**
 * What is proved about the best result that play can reach from a position: it lies from `low`
 * to `high`. In Golf a result is a score; elsewhere it is 0 for a win and 1 for a loss.
 */
export interface Finding {
  readonly position: Position;
  low: number;
  high: number;
  asked: boolean;
  /** The solver's way to `high`, once it has been asked for one. Empty if it gave up. */
  moves?: readonly Move[];
}

export interface Outlook {
  readonly verdict: Verdict;
  /** Golf only: the best score still possible. */
  readonly best?: number;
}

/** Each unknown answer costs a whole time limit, and its neighbours are seldom easier. */
const MOST_UNKNOWNS = 6;

export const isSettled = ({ low, high }: Finding) => low === high;

const isOpen = (finding: Finding) => !finding.asked && !isSettled(finding);

export function outlookOf(finding: Finding): Outlook {
  const verdict = finding.high === 0 ? "winnable" : finding.low > 0 ? "unwinnable" : "unknown";
  return gameOf(finding.position).hasPar && isSettled(finding) ? { verdict, best: finding.low } : { verdict };
}

/** Gives the one finding for each position, so that nothing is asked twice, whichever line reaches it. */
export function findingsByPosition(keyOf = positionKey): (position: Position) => Finding {
  const known = new Map<string, Finding>();
  return (position) => {
    const key = keyOf(position);
    const high = gameOf(position).hasPar ? score(position) : Math.min(score(position), 1);
    const finding = known.get(key) ?? { position, low: 0, high, asked: false };
    known.set(key, finding);
    return finding;
  };
}

function* put(finding: Finding, line: boolean): Inquiry<void> {
  const { verdict, par, moves } = yield { position: finding.position, line };
  finding.asked = true;
  if (line || verdict === "unknown") finding.moves = moves;
  if (verdict !== "unknown") finding.low = finding.high = par ?? (verdict === "winnable" ? 0 : 1);
}

/** Asks the solver for a position's verdict, once. */
export function* ask(finding: Finding): Inquiry<void> {
  if (!finding.asked) yield* put(finding, false);
}

/** Asks for its line too, once. */
export function* askForLine(finding: Finding): Inquiry<readonly Move[]> {
  if (!finding.moves) yield* put(finding, true);
  return finding.moves ?? [];
}

/** No move improves the best result, so what one position can reach, so can all before it. */
export function propagate(findings: readonly Finding[]): void {
  let low = 0;
  for (const finding of findings) low = finding.low = Math.max(low, finding.low);
  let high = Infinity;
  for (const finding of findings.toReversed()) high = finding.high = Math.min(high, finding.high);
}

/** The last position first, since a win from there settles every one; then bisection. */
function nextToAsk(findings: readonly Finding[]): Finding | undefined {
  const last = findings.at(-1);
  if (last && isOpen(last)) return last;
  let longest = { end: -1, length: 0 };
  let length = 0;
  for (const [end, finding] of findings.entries()) {
    length = isOpen(finding) ? length + 1 : 0;
    if (length > longest.length) longest = { end, length };
  }
  return findings[longest.end - (longest.length >> 1)];
}

/** Settles what it can of positions that each lead to the next. Progress runs from 0 to 1. */
export function* settle(findings: readonly Finding[], onProgress?: (done: number) => void): Inquiry<void> {
  const last = findings.at(-1);
  if (last && status(last.position) === "over") last.low = last.high;
  propagate(findings);
  for (let unknowns = 0, next = nextToAsk(findings); next && unknowns < MOST_UNKNOWNS; ) {
    yield* ask(next);
    if (!isSettled(next)) unknowns++;
    propagate(findings);
    // Each answer halves what is open, so the logarithm falls evenly.
    onProgress?.(1 - Math.log1p(findings.filter(isOpen).length) / Math.log1p(findings.length));
    next = nextToAsk(findings);
  }
}

/** What going from one position to a later one did to the best result. */
export function judge(before: Finding, after: Finding): "kept" | "lost" | "unknown" {
  if (after.high <= before.low) return "kept";
  return isSettled(before) && isSettled(after) ? "lost" : "unknown";
}
