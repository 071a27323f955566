import { type Line, movesOf, positionAt, truncate } from "../../attempt/line.ts";
import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { positionKey } from "../../games/referee.ts";
import { isGuesswork, viewOf } from "../../games/view.ts";
import { type Effort, FairPlayer } from "../../solver/fair/player.ts";
import { type BadLuck, badLuckOf } from "./luck.ts";
import { unseenAfterEachStep, unseenAtEnd } from "./unseen.ts";
import { shortfallOf, type Weighing, weigh } from "./weighing.ts";

/** On a move, counted from 1. One that lost the actual deal and was no misjudgement is bad luck. */
export interface FairFinding extends Weighing {
  readonly index: number;
  readonly badLuck?: BadLuck;
}

/** A move that the exact review blames. */
export interface Blamed {
  readonly line: Line;
  readonly index: number;
}

export interface FairReview {
  /** One for each blamed move in turn. Nothing for one that took no guesswork, since the exact review of it is fair. */
  readonly blamed: readonly (FairFinding | undefined)[];
  /** Other moves that lowered the chance, in order. */
  readonly misjudged: readonly FairFinding[];
  /** Rough ones: at the start, then after each move. */
  readonly chances: readonly number[];
  /** From 0 to 1. The lists grow until then. */
  readonly done: number;
}

/** Enough for a chart, and to pick out the moves that deserve a closer look. */
const GLANCE: Effort = { choosing: 0.03, estimating: 0.2 };
const CLOSE_LOOK: Effort = { choosing: 0.25 };
/** A close look takes about as long as this many glances. */
const GLANCES_IN_A_LOOK = 15;
/** A review names a game's worst few misjudgements, not every one. */
const MOST_SUSPECTS = 3;

/** Looks closely at one move of a line. Yields where it can pause. */
export function* examine(
  { line, index }: Blamed,
  hasLost: boolean,
): Generator<undefined, FairFinding | undefined> {
  const from = positionAt(line, index - 1);
  const unseen = unseenAtEnd(truncate(line, index - 1));
  if (!isGuesswork(unseen)) return undefined;
  const played = movesOf(line).slice(index - 1) as [Move, ...Move[]];
  const weighing = weigh(new FairPlayer().think(viewOf(from, unseen), CLOSE_LOOK), played[0]);
  if (weighing.misjudgement || !hasLost) return { index, ...weighing };
  return { index, ...weighing, badLuck: yield* badLuckOf(from, played, unseen) };
}

/** Gives a rough chance for a position of one game, and how far a move falls short. A stock that goes round costs nothing. */
function glancing() {
  const player = new FairPlayer();
  const known = new Map<string, { chance: number; shortfall: number }>();
  return (position: Position, unseen: readonly Card[], move: Move | undefined) => {
    const key = [unseen.length, positionKey(position), move].join();
    let glance = known.get(key);
    if (!glance) {
      const thought = player.think(viewOf(position, unseen), GLANCE);
      const shortfall = move && isGuesswork(unseen) ? shortfallOf(thought, move) : 0;
      glance = { chance: thought.prospect().chance, shortfall };
      known.set(key, glance);
    }
    return glance;
  };
}

/** Tells mistakes from bad luck, the blamed moves first. Yields the review so far, or nothing where it only pauses. */
export function* reviewFairly(
  line: Line,
  toExamine: readonly Blamed[],
): Generator<FairReview | undefined, FairReview> {
  const blamed: (FairFinding | undefined)[] = [];
  const misjudged: FairFinding[] = [];
  const chances: number[] = [];
  let looks = 0;
  const work = (glances: number, closeLooks: number) => glances + GLANCES_IN_A_LOOK * closeLooks;
  const whole = work(line.steps.length + 1, toExamine.length + MOST_SUSPECTS) + 1;
  const soFar = () => ({
    blamed: [...blamed],
    misjudged: [...misjudged],
    chances: [...chances],
    done: work(chances.length, looks) / whole,
  });

  for (const move of toExamine) {
    blamed.push(yield* examine(move, true));
    looks++;
    yield soFar();
  }

  const glanceAt = glancing();
  const suspects: { index: number; shortfall: number }[] = [];
  const isBlamed = (index: number) => toExamine.some((move) => move.line === line && move.index === index);
  for (const [count, unseen] of unseenAfterEachStep(line).entries()) {
    const { chance, shortfall } = glanceAt(positionAt(line, count), unseen, line.steps[count]?.move);
    chances.push(chance);
    if (shortfall >= 1 && !isBlamed(count + 1)) suspects.push({ index: count + 1, shortfall });
    yield soFar();
  }

  const worst = suspects.sort((a, b) => b.shortfall - a.shortfall).slice(0, MOST_SUSPECTS);
  for (const { index } of worst.sort((a, b) => a.index - b.index)) {
    const finding = yield* examine({ line, index }, false);
    if (finding?.misjudgement) misjudged.push(finding);
    looks++;
    yield soFar();
  }
  return { ...soFar(), done: 1 };
}
