import { buildingGame } from "./family.ts";
import { somerset } from "./somerset.ts";

export const morehead = buildingGame("morehead", "Morehead", { ...somerset.rules, buildsOn: "other-suit" });
