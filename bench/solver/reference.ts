import { readFileSync } from "node:fs";
import { span } from "../../src/games/game.ts";
import { GAMES } from "../../src/games/registry.ts";
import type { GameId, Verdict } from "../../src/index.ts";
import type { Answer } from "./trial.ts";

const MICROSOFT_DEALS = 32_000;
const LOST_MICROSOFT_DEAL = 11_982;

function answerIn(game: GameId, line: string): Answer {
  const [deal, result] = line.split(",");
  if (!GAMES[game].hasPar) return { deal: Number(deal), verdict: result as Verdict };
  return { deal: Number(deal), verdict: result === "0" ? "winnable" : "unwinnable", par: Number(result) };
}

/** Results worked out without Openhand's code. The path is from the root of the checkout. */
export function referenceAnswers(game: GameId): Answer[] {
  if (game === "freecell") {
    return span(1, MICROSOFT_DEALS).map((deal) => ({
      deal,
      verdict: deal === LOST_MICROSOFT_DEAL ? "unwinnable" : "winnable",
    }));
  }
  const [, ...lines] = readFileSync(`test/fixtures/reference/${game}.csv`, "utf8").trim().split(/\r?\n/);
  return lines.map((line) => answerIn(game, line));
}
