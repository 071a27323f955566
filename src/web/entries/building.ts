import { buildingKit } from "../table/kits/building.ts";
import { startGame } from "./game.tsx";

startGame(buildingKit);
