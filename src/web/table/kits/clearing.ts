import type { PairingGame } from "../../../games/pairing/family.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { pairingControls, runControls } from "../controls/clearing.ts";
import { pairingArrangements, runArrangements } from "../layout/clearing.ts";
import type { Kit } from "./kit.ts";
import { kingSign, stockSign, wordSign } from "./signs.tsx";

export const clearingKit: Kit<RunGame | PairingGame> = {
  arrangements: (game) => (game.family === "run" ? runArrangements(game) : pairingArrangements(game)),
  controls: (game, position) =>
    game.family === "run" ? runControls(game, position) : pairingControls(game, position),
  sign(_game, name, position) {
    if (name === "s") return stockSign(position);
    return name === "f" ? kingSign() : name === "w" && wordSign("waste");
  },
};
