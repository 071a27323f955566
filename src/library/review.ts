import { type Line, positionAt, type Step } from "../attempt/line.ts";
import type { Card } from "../cards/card.ts";
import { type FairFinding, reviewFairly } from "../coach/fair/review.ts";
import type { Misjudgement as FullMisjudgement } from "../coach/fair/weighing.ts";
import { answer, type Solver } from "../coach/inquiry.ts";
import { type Mistake as FoundMistake, type Review as FullReview, review } from "../coach/review.ts";
import { explain, type Why as FullWhy } from "../coach/why/why.ts";
import type { Move } from "../games/move.ts";
import type { Position } from "../games/position.ts";
import { replay } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { hasHiddenCards } from "../games/view.ts";
import { toEnd } from "../solver/solve.ts";

export type Why = Pick<FullWhy, "text" | "claims">;

/** The fair player's estimates, with its own move and with the one played. */
export interface Odds {
  readonly chanceBefore: number;
  readonly chanceAfter: number;
  /** Golf only: the cards to expect left. */
  readonly leftBefore?: number;
  readonly leftAfter?: number;
}

/** What could be seen to be wrong with a move. It names no unseen card. */
export interface Misjudgement extends Odds {
  readonly reason: string;
  readonly better: Move;
  readonly purpose: string;
}

export interface BadLuck extends Odds {
  readonly reason: string;
  /** The unseen card that decided it. */
  readonly card: Card;
}

export interface Mistake extends FoundMistake {
  /** What `better` is for, as a clause to follow "which": "empties a column". */
  readonly purpose: string;
  readonly why: Why;
  /** Only with hidden cards: true if the move was sound by what could be seen. */
  readonly luck?: boolean;
  /** Only if cards were still unseen when it was made. */
  readonly fair?: Misjudgement | BadLuck;
}

/** A move that lowered the chance of a win, but did not lose the actual deal. */
export interface Misjudged extends Misjudgement, Pick<FoundMistake, "index" | "move"> {}

export interface Review extends Pick<FullReview, "verdict" | "par" | "score" | "undecided"> {
  readonly mistakes: readonly Mistake[];
  /** Only with hidden cards, as are `chances`: rough ones, at the start and then after each move. */
  readonly misjudged?: readonly Misjudged[];
  readonly chances?: readonly number[];
}

function oddsOf({ before, after }: FairFinding, hasPar: boolean): Odds {
  const [leftBefore, leftAfter] = [before, after].map(({ left }) => Math.round(10 * left) / 10);
  return { chanceBefore: before.chance, chanceAfter: after.chance, ...(hasPar && { leftBefore, leftAfter }) };
}

function misjudgementIn(finding: FairFinding, hasPar: boolean): Misjudgement {
  const { reason, better, purpose } = finding.misjudgement as FullMisjudgement;
  return { ...oddsOf(finding, hasPar), reason, better, purpose };
}

function withFairness(exact: Review, line: Line): Review {
  const { hasPar } = gameOf(line.start);
  const { blamed, misjudged, chances } = toEnd(
    reviewFairly(
      line,
      exact.mistakes.map(({ index }) => ({ line, index })),
    ),
  );
  return {
    ...exact,
    mistakes: exact.mistakes.map((mistake, order) => {
      const finding = blamed[order];
      if (!finding) return { ...mistake, luck: false };
      const fair = finding.badLuck
        ? { ...oddsOf(finding, hasPar), ...finding.badLuck }
        : misjudgementIn(finding, hasPar);
      return { ...mistake, luck: finding.badLuck !== undefined, fair };
    }),
    misjudged: misjudged.map((finding) => {
      const { index } = finding;
      return { index, move: (line.steps[index - 1] as Step).move, ...misjudgementIn(finding, hasPar) };
    }),
    chances,
  };
}

export function reviewRecord(
  start: Position,
  moves: readonly Move[],
  solver: Solver,
  stockFaceDown: boolean,
): Review {
  const line = {
    start,
    steps: replay(start, moves)
      .slice(1)
      .map((position, index) => ({ move: moves[index] as Move, by: "player" as const, position })),
  };
  const { verdict, par, score, mistakes, undecided } = answer(review(line), solver);
  const explained = mistakes.map((mistake) => {
    const from = positionAt(line, mistake.index - 1);
    const { text, claims, better } = explain(positionAt(line, mistake.index), { ...mistake, from });
    // A mistake that comes with a better move is explained with one.
    const { move, purpose } = better as NonNullable<typeof better>;
    return { ...mistake, better: move, purpose, why: { text, claims } };
  });
  const exact = { verdict, ...(par !== undefined && { par }), score, mistakes: explained, undecided };
  return hasHiddenCards(start.game, stockFaceDown) ? withFairness(exact, line) : exact;
}
