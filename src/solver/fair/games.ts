import type { GameId } from "../../games/position.ts";
import { countsPasses, type Game } from "../../games/registry.ts";
import { Instinct } from "./instinct.ts";
import golf from "./instincts/golf.json" with { type: "json" };
import klondike from "./instincts/klondike.json" with { type: "json" };
import klondikeDrawThree from "./instincts/klondike-3.json" with { type: "json" };
import klondikeDrawThreePasses from "./instincts/klondike-3-passes.json" with { type: "json" };
import klondikePasses from "./instincts/klondike-passes.json" with { type: "json" };
import tripeaks from "./instincts/tripeaks.json" with { type: "json" };
import { KlondikeFutures } from "./klondike/futures.ts";
import { PyramidFutures } from "./pyramid-futures.ts";
import { RunFutures } from "./run/futures.ts";
import type { Samples } from "./samples.ts";
import type { Futures } from "./way.ts";

/** Each serves its game under all house rules but Klondike's limited passes. */
const INSTINCTS: { readonly [id in GameId]?: Instinct } = {
  golf: new Instinct(golf),
  klondike: new Instinct(klondike),
  "klondike-3": new Instinct(klondikeDrawThree),
  tripeaks: new Instinct(tripeaks),
};

const WITH_LIMITED_PASSES: typeof INSTINCTS = {
  klondike: new Instinct(klondikePasses),
  "klondike-3": new Instinct(klondikeDrawThreePasses),
};

export function futuresFor(game: Game, samples: Samples): Futures {
  const instinct = (countsPasses(game) ? WITH_LIMITED_PASSES : INSTINCTS)[game.id] as Instinct;
  switch (game.family) {
    case "building":
      return new KlondikeFutures(game, samples, instinct);
    case "run":
      return new RunFutures(game, samples, instinct);
    case "pairing":
      return new PyramidFutures(game, samples);
    case "spider":
      throw new Error("No view is ever made of Spider");
  }
}
