import type { GameId } from "../../../games/position.ts";
import { freecell } from "./freecell.ts";
import { golf } from "./golf.ts";
import type { Guide } from "./guide.ts";
import { kingAlbert } from "./king-albert.ts";
import { klondike } from "./klondike.ts";
import { klondikeDrawThree } from "./klondike-3.ts";
import { morehead } from "./morehead.ts";
import { pyramid } from "./pyramid.ts";
import { raglan } from "./raglan.ts";
import { somerset } from "./somerset.ts";
import { spider } from "./spider.ts";
import { tripeaks } from "./tripeaks.ts";

export const GUIDES: Readonly<Record<GameId, Guide>> = {
  somerset,
  morehead,
  "king-albert": kingAlbert,
  raglan,
  freecell,
  klondike,
  "klondike-3": klondikeDrawThree,
  golf,
  tripeaks,
  pyramid,
  spider,
};
