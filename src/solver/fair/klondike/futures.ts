import type { BuildingGame } from "../../../games/building/rules.ts";
import { type Move, movedCard, targetOf } from "../../../games/move.ts";
import { type Position, pile, topCard } from "../../../games/position.ts";
import { itemsOf } from "../../bits.ts";
import { cardOf, numberOf, rankIndex, suitIndex } from "../../klondike/cards.ts";
import { isSafe } from "../../klondike/home.ts";
import { moveTowards } from "../../klondike/line.ts";
import { PackedPosition } from "../../klondike/packed-position.ts";
import { cardIn, HOMEWARD, isHomeward, play } from "../../klondike/steps.ts";
import { type Instinct, WEIGHT_UNIT } from "../instinct.ts";
import type { Samples } from "../samples.ts";
import type { Futures, Way } from "../way.ts";
import { KlondikeChoices } from "./choices.ts";
import { DRAW } from "./draws.ts";
import { isTakeBack, pathsToProgress } from "./paths.ts";
import { Playout } from "./playout.ts";
import { SampledDeal } from "./sampled-deal.ts";

/** In games won, for each factor of e by which instinct likes a way less. */
const HANDICAP = 0.4;
/** The start that a move which is at hand gets over drawing, since on trial the two often tie. */
const SHORT_CUT = 0.6;

/** Those that take no draw, and no card back from home. */
function stepsAtHand(position: Position, packed: PackedPosition): number[] {
  const choices = new KlondikeChoices(packed);
  const isAtHand = (step: number) =>
    packed.inDeck.has(cardIn(step))
      ? cardOf(cardIn(step)) === topCard(position, "w")
      : !isTakeBack(packed, step);
  return [...choices.steps.subarray(0, choices.list())].filter(isAtHand);
}

function isSafeStep({ home }: PackedPosition, step: number): boolean {
  return isHomeward(step) && isSafe(home, suitIndex(cardIn(step)), rankIndex(cardIn(step)));
}

function movesFor(game: BuildingGame, start: Position, steps: readonly number[]): Move[] {
  const moves: Move[] = [];
  for (let position = start, done = 0; done < steps.length; ) {
    // A draw ends a way, and the player thinks again after each.
    if (steps[done] === DRAW) return [...moves, "draw"];
    const move = moveTowards(game, position, steps.slice(done));
    moves.push(move);
    position = game.apply(position, move);
    if (move !== "draw" && movedCard(move) === cardOf(cardIn(steps[done] as number))) done++;
  }
  return moves;
}

/** One position, packed for trials. */
class Crossroads {
  readonly sampled: SampledDeal;
  private readonly playout: Playout;
  /** What the steps of a way cannot change, but its trials depend on. */
  private readonly setting: string;
  private readonly deck: readonly number[];
  /** With the stand-ins, which trials replace. */
  private readonly start: PackedPosition;

  constructor(
    private readonly game: BuildingGame,
    private readonly position: Position,
    samples: Samples,
    instinct: Instinct,
  ) {
    this.sampled = new SampledDeal(game, position, samples);
    const { deal, start, unseenPlaces } = this.sampled;
    this.playout = new Playout(deal, instinct, unseenPlaces !== 0);
    this.deck = [...deal.deck];
    this.start = new PackedPosition(deal).copy(start);
    this.setting = game.columns
      .map((name) => (position.faceDown[name] ? pile(position, name)[position.faceDown[name]] : ""))
      .join();
  }

  wayOf(steps: readonly number[], handicap = 0): Way {
    const { sampled, playout } = this;
    const before = new PackedPosition(sampled.deal).copy(this.start);
    for (const step of steps.slice(0, -1)) play(before, step);
    const { home, waste, deck, anchors } = before;
    return {
      key: [
        this.setting,
        this.position.redeals,
        home,
        waste,
        anchors.first,
        anchors.second,
        itemsOf(this.deck, deck),
        steps.at(-1),
      ].join("/"),
      handicap,
      moves: () => movesFor(this.game, this.position, steps),
      trial(sample) {
        sampled.dealSample(sample);
        return playout.run(sampled.start, steps);
      },
    };
  }
}

export class KlondikeFutures implements Futures {
  readonly budget = 1000;
  readonly cardCost = 0.002;

  constructor(
    private readonly game: BuildingGame,
    private readonly samples: Samples,
    private readonly instinct: Instinct,
  ) {}

  waysFrom(position: Position): Way[] {
    const crossroads = this.crossroadsAt(position);
    const { start, unseenPlaces } = crossroads.sampled;
    const { limitsPasses, draw } = start.deal;
    if (unseenPlaces !== 0 && !limitsPasses) return this.waysBeforeLooking(position, crossroads);
    const paths = pathsToProgress(start, this.instinct, unseenPlaces !== 0);
    const ways = paths.map(({ steps, gap }) => crossroads.wayOf(steps, (HANDICAP * gap) / WEIGHT_UNIT));
    if (draw > 1 || limitsPasses || ways.length === 0) return ways;
    // Drawing one, a card can always be fetched later, but to take it now saves a turn of the whole stock.
    const offered = stepsAtHand(position, start).filter((step) => start.inDeck.has(cardIn(step)));
    return [...ways, ...offered.map((step) => crossroads.wayOf([step], -SHORT_CUT))];
  }

  wayThrough(position: Position, move: Move): Way {
    if (move === "draw") {
      return { ...this.crossroadsAt(this.game.apply(position, move)).wayOf([]), moves: () => [move] };
    }
    const step = numberOf(movedCard(move)) | (targetOf(move) === "f" ? HOMEWARD : 0);
    return { ...this.crossroadsAt(position).wayOf([step]), moves: () => [move] };
  }

  private crossroadsAt(position: Position): Crossroads {
    return new Crossroads(this.game, position, this.samples, this.instinct);
  }

  /** Until the stock has been seen, no plan is longer than a step. */
  private waysBeforeLooking(position: Position, crossroads: Crossroads): Way[] {
    const { start } = crossroads.sampled;
    const look = { ...this.wayThrough(position, "draw"), handicap: SHORT_CUT };
    const isFreeLook = start.waste === 0;
    const drawsThree = this.game.rules.draw > 1;
    const steps = stepsAtHand(position, start);
    const regroups = (step: number) => drawsThree && start.inDeck.has(cardIn(step));
    const safe = steps.find((step) => isFreeLook && isSafeStep(start, step) && !regroups(step));
    if (safe !== undefined) return [crossroads.wayOf([safe])];
    // In threes, the order of play decides what can be reached, and a look first gives nothing up.
    return isFreeLook && drawsThree ? [look] : [...steps.map((step) => crossroads.wayOf([step])), look];
  }
}
