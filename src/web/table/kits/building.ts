import type { BuildingGame } from "../../../games/building/rules.ts";
import { isColumn, isFoundation } from "../../../games/position.ts";
import { buildingControls } from "../controls/building.ts";
import { buildingArrangements } from "../layout/building.ts";
import type { Kit } from "./kit.ts";
import { foundationSign, kingSign, stockSign, wordSign } from "./signs.tsx";

export const buildingKit: Kit<BuildingGame> = {
  arrangements: buildingArrangements,
  controls: buildingControls,
  sign({ rules }, name, position) {
    if (isFoundation(name)) return foundationSign(name);
    if (isColumn(name)) return rules.emptyColumnTakes === "king" ? kingSign() : wordSign("any");
    if (name === "s") return stockSign(position);
    return name[0] !== "r" && wordSign(name === "w" ? "waste" : "cell");
  },
};
