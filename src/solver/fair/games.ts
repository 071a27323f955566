import type { GameId } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { Instinct } from "./instinct.ts";
import golf from "./instincts/golf.json" with { type: "json" };
import klondike from "./instincts/klondike.json" with { type: "json" };
import klondikeDrawThree from "./instincts/klondike-3.json" with { type: "json" };
import tripeaks from "./instincts/tripeaks.json" with { type: "json" };
import { KlondikeFutures } from "./klondike/futures.ts";
import { PyramidFutures } from "./pyramid-futures.ts";
import { RunFutures } from "./run/futures.ts";
import type { Samples } from "./samples.ts";
import type { Futures } from "./way.ts";

/** Each serves its game under all house rules. */
const INSTINCTS: { readonly [id in GameId]?: Instinct } = {
  golf: new Instinct(golf),
  klondike: new Instinct(klondike),
  "klondike-3": new Instinct(klondikeDrawThree),
  tripeaks: new Instinct(tripeaks),
};

export function futuresFor(game: Game, samples: Samples): Futures {
  const instinct = INSTINCTS[game.id] as Instinct;
  switch (game.family) {
    case "building":
      return new KlondikeFutures(game, samples, instinct);
    case "run":
      return new RunFutures(game, samples, instinct);
    case "pairing":
      return new PyramidFutures(game, samples);
  }
}
