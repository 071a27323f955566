import type { Game } from "../../../games/registry.ts";
import { buildingKit } from "./building.ts";
import { clearingKit } from "./clearing.ts";
import { type Kit, kitName } from "./kit.ts";
import { spiderKit } from "./spider.ts";

const KITS = { building: buildingKit, clearing: clearingKit, spider: spiderKit };

/** For pages that can show any game. */
export const kitFor = (game: Game): Kit => KITS[kitName(game)];
