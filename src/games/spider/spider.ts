import { span, usual } from "../game.ts";
import { spiderGame } from "./family.ts";

export const spider = spiderGame(usual("spider", "Spider"), {
  rows: [...span(1, 5).map(() => span(1, 10)), span(1, 4)],
  suits: 1,
});
