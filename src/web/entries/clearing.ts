import { clearingKit } from "../table/kits/clearing.ts";
import { startGame } from "./game.tsx";

startGame(clearingKit);
