import type { BuildingGame } from "../../src/games/building/rules.ts";
import type { Position } from "../../src/games/position.ts";
import { gameOf } from "../../src/games/registry.ts";
import type { RunGame } from "../../src/games/run/family.ts";
import { faceDownCards } from "../../src/games/view.ts";
import type { Chooser } from "../../src/solver/fair/instinct.ts";
import { NO_STEP } from "../../src/solver/fair/klondike/choices.ts";
import { choicesIn } from "../../src/solver/fair/klondike/pass-choices.ts";
import { cardsToFree, playOn } from "../../src/solver/fair/klondike/playout.ts";
import { SampledDeal } from "../../src/solver/fair/klondike/sampled-deal.ts";
import { RunChoices } from "../../src/solver/fair/run/choices.ts";
import { RunTable } from "../../src/solver/fair/run/table.ts";
import { Samples } from "../../src/solver/fair/samples.ts";
import { PackedPosition } from "../../src/solver/klondike/packed-position.ts";

/** One deal, to be played again and again, a choice at a time. */
export interface Rehearsal {
  readonly chooser: Chooser;
  restart(): void;
  take(choice: number): void;
  /** 0 is a win. */
  left(): number;
}

function klondike(game: BuildingGame, start: Position, samples: Samples): Rehearsal {
  const sampled = new SampledDeal(game, start, samples);
  sampled.dealSample(0);
  const packed = new PackedPosition(sampled.deal);
  const chooser = choicesIn(packed, true);
  const make = (step: number) => {
    playOn(packed, step);
    chooser.lastStep = step;
  };
  return {
    chooser,
    restart() {
      packed.copy(sampled.start);
      make(NO_STEP);
    },
    take: (choice) => make(chooser.steps[choice] as number),
    left: () => cardsToFree(packed),
  };
}

function run(game: RunGame, start: Position, samples: Samples): Rehearsal {
  const table = new RunTable(game, start, samples);
  const chooser = new RunChoices(table);
  return {
    chooser,
    restart: () => table.deal(0),
    take: (choice) => chooser.follow(chooser.columnsOf(choice)),
    left: () => table.left,
  };
}

export function rehearsalOf(start: Position): Rehearsal {
  const game = gameOf(start);
  const samples = new Samples(faceDownCards(start));
  if (game.family === "pairing") throw new Error("Pyramid's trials are solved, not played by instinct");
  return game.family === "run" ? run(game, start, samples) : klondike(game, start, samples);
}
