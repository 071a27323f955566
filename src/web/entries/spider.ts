import { spiderKit } from "../table/kits/spider.ts";
import { startGame } from "./game.tsx";

startGame(spiderKit);
