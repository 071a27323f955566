import type { SpiderGame } from "../../../games/spider/family.ts";
import { spiderControls } from "../controls/spider.ts";
import { spiderArrangements } from "../layout/spider.ts";
import { glideSpider } from "../spider-motion.ts";
import type { Kit } from "./kit.ts";
import { stockSign, wordSign } from "./signs.tsx";

export const spiderKit: Kit<SpiderGame> = {
  arrangements: spiderArrangements,
  controls: (_game, position) => spiderControls(position),
  sign(_game, name, position) {
    if (name === "s") return stockSign(position);
    return wordSign(name === "f" ? "K to A" : "any");
  },
  glide: glideSpider,
};
