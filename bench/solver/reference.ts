import { existsSync, readFileSync } from "node:fs";
import { span } from "../../src/games/game.ts";
import type { Variant, Verdict } from "../../src/index.ts";
import type { Answer } from "./trial.ts";

const MICROSOFT_DEALS = 32_000;
const LOST_MICROSOFT_DEAL = 11_982;

function answerIn(line: string, hasPar: boolean): Answer {
  const [deal, result] = line.split(",");
  if (!hasPar) return { deal: Number(deal), verdict: result as Verdict };
  return { deal: Number(deal), verdict: result === "0" ? "winnable" : "unwinnable", par: Number(result) };
}

/** Results worked out without Openhand's code, which only some house rules have. The path is from the root of the checkout. */
export function referenceAnswers(game: Variant): Answer[] {
  if (game === "freecell") {
    return span(1, MICROSOFT_DEALS).map((deal) => ({
      deal,
      verdict: deal === LOST_MICROSOFT_DEAL ? "unwinnable" : "winnable",
    }));
  }
  const isVaried = game.includes(":");
  const path = `test/fixtures/reference/${isVaried ? `variants/${game.replace(":", ".")}` : game}.csv`;
  if (isVaried && !existsSync(path)) return [];
  const [heading, ...lines] = readFileSync(path, "utf8").trim().split(/\r?\n/);
  return lines.map((line) => answerIn(line, heading === "deal,par"));
}
