import { usual } from "../game.ts";
import { buildingGame } from "./family.ts";
import { somerset } from "./somerset.ts";

export const morehead = buildingGame(usual("morehead", "Morehead"), {
  ...somerset.rules,
  buildsOn: "other-suit",
});
