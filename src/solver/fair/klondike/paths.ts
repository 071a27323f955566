import { ALL_HOME } from "../../klondike/home.ts";
import { highWord, lowWord } from "../../klondike/key.ts";
import { PackedPosition } from "../../klondike/packed-position.ts";
import { cardIn, isHomeward, sendSafeCardsHome } from "../../klondike/steps.ts";
import { type Instinct, WEIGHT_UNIT } from "../instinct.ts";
import type { KlondikeChoices } from "./choices.ts";
import { DRAW, playOrDraw } from "./draws.ts";
import { choicesIn } from "./pass-choices.ts";
import { faceDownCount } from "./playout.ts";

const MOST_PATHS = 10;
const MOST_NODES = 4000;
/** How much less than the best a path may be liked, and still get a trial. */
const WIDEST_GAP = 8 * WEIGHT_UNIT;
/** Wider than any gap. A take-back that is only ever a last resort cannot lead round in a circle. */
const TAKE_BACK = 1 << 20;
/** Drawing one, the deck keeps for ever, so what is on the table may as well go first. */
const DRAWING = WEIGHT_UNIT / 2;

export interface Path {
  readonly steps: readonly number[];
  /** How much lower instinct rates its steps than the best at each turn, in all. */
  readonly gap: number;
}

interface Node extends Path {
  /** Before its last step, if that makes progress. */
  readonly packed: PackedPosition;
  readonly hasArrived: boolean;
}

export function isTakeBack(packed: PackedPosition, step: number): boolean {
  return step !== DRAW && !isHomeward(step) && !packed.anchors.has(step) && !packed.inDeck.has(step);
}

/** Best first, over what can be done without seeing another card. */
class PathSearch {
  /** Widest gap first. */
  private readonly waiting: Node[] = [];
  private readonly visited = new Set<string>();
  private readonly choices: KlondikeChoices;
  private readonly faceDown: number;

  constructor(
    private readonly start: PackedPosition,
    private readonly instinct: Instinct,
    isStockUnseen: boolean,
  ) {
    this.choices = choicesIn(start, isStockUnseen);
    this.faceDown = faceDownCount(start);
  }

  paths(): Path[] {
    const found: Path[] = [];
    this.offer(this.start, [], 0);
    for (let node = this.waiting.pop(); node && this.visited.size < MOST_NODES; node = this.waiting.pop()) {
      const gap = node.gap - (found[0]?.gap ?? node.gap);
      if (gap > WIDEST_GAP || found.length === MOST_PATHS) break;
      const { heights, home, waste, deck } = node.packed;
      const key = [
        highWord(heights, home, waste),
        lowWord(deck, home),
        node.hasArrived && node.steps.at(-1),
      ].join();
      if (this.visited.has(key)) continue;
      this.visited.add(key);
      if (node.hasArrived) found.push(node);
      else this.expand(node);
    }
    return found.map(({ steps, gap }) => ({ steps, gap: gap - (found[0] as Path).gap }));
  }

  private expand({ packed, steps, gap }: Node): void {
    const { choices, instinct } = this;
    choices.packed = packed;
    const rated = Array.from({ length: choices.list() }, (_, choice) => {
      const step = choices.steps[choice] as number;
      return { step, rating: instinct.rate(choices, choice), canWait: this.canWait(packed, step) };
    });
    const bestOf = (some: typeof rated) => Math.max(...some.map(({ rating }) => rating));
    const [best, bestOnTable] = [bestOf(rated), bestOf(rated.filter(({ canWait }) => !canWait))];
    for (const { step, rating, canWait } of rated) {
      const shortfall = canWait ? best - rating + DRAWING : bestOnTable - rating;
      this.offer(packed, steps, gap + (isTakeBack(packed, step) ? TAKE_BACK : shortfall), step);
    }
  }

  private canWait(packed: PackedPosition, step: number): boolean {
    return packed.deal.draw === 1 && !packed.deal.limitsPasses && packed.inDeck.has(cardIn(step));
  }

  /** Queues a step with the safe ones that follow it, as far as the first that makes progress. */
  private offer(from: PackedPosition, earlier: readonly number[], gap: number, step?: number): void {
    const further = step === undefined ? [] : [step];
    const ahead = new PackedPosition(from.deal).copy(from);
    if (step !== undefined) playOrDraw(ahead, step);
    sendSafeCardsHome(ahead, from.deal.limitsPasses && from.deal.draw === 1, further);
    const packed = new PackedPosition(from.deal).copy(from);
    const arrival = further.findIndex((next) => {
      playOrDraw(ahead.copy(packed), next);
      if (next === DRAW || this.isProgress(ahead)) return true;
      packed.copy(ahead);
      return false;
    });
    const hasArrived = arrival >= 0;
    const steps = [...earlier, ...(hasArrived ? further.slice(0, arrival + 1) : further)];
    this.waiting.splice(this.waiting.findLastIndex((other) => other.gap > gap) + 1, 0, {
      packed,
      steps,
      gap,
      hasArrived,
    });
  }

  private isProgress(packed: PackedPosition): boolean {
    const tookFromDeck = packed.deck !== this.start.deck;
    if (this.faceDown === 0) return tookFromDeck || packed.home === ALL_HOME;
    return faceDownCount(packed) < this.faceDown || (tookFromDeck && packed.deal.limitsPasses);
  }
}

/**
 * The likeliest ways to turn up a card, or with none face down, to play one from the deck or win. With limited
 * passes, a draw or a play from the waste is always progress.
 */
export function pathsToProgress(start: PackedPosition, instinct: Instinct, isStockUnseen: boolean): Path[] {
  return new PathSearch(start, instinct, isStockUnseen).paths();
}
