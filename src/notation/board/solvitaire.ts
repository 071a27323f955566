import * as v from "valibot";
import { OpenhandError } from "../../error.ts";
import type { Game } from "../../games/registry.ts";
import type { Draft, Word } from "./draft.ts";

const Cards = v.array(v.string());

const SolvitaireDeal = v.object({
  "tableau piles": v.array(Cards),
  hole: v.optional(v.string()),
  reserve: v.optional(Cards, []),
  cells: v.optional(Cards, []),
  foundations: v.optional(Cards, []),
  waste: v.optional(Cards, []),
  stock: v.optional(Cards, []),
});

/** The JSON object that starts a line of the text, without any title, comment or code fence round it. */
export function jsonIn(text: string): string | undefined {
  const start = text.search(/^[ \t]*\{/m);
  return start < 0 ? undefined : text.slice(start, text.lastIndexOf("}") + 1);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new OpenhandError("This starts like a Solvitaire deal, but it is not valid JSON.");
  }
}

function parseDeal(text: string) {
  const result = v.safeParse(SolvitaireDeal, parseJson(text));
  if (result.success) return result.output;
  const key = String(result.issues[0].path?.[0].key);
  const wanted = { "tableau piles": "a list of lists of cards", hole: "one card" }[key] ?? "a list of cards";
  throw new OpenhandError(`In a Solvitaire deal, "${key}" must be ${wanted}.`);
}

function words(cards: readonly string[], where: string): Word[] {
  return cards.map((card) => ({ text: card.trim() || "-", where }));
}

/** Splits up a deal in Solvitaire's JSON, where a lower-case suit in a Klondike column means face down. */
export function draftOfJson(game: Game, text: string): Draft {
  const deal = parseDeal(text);
  const hidesCards = game.family === "building" && game.rules.dealsFaceDown;
  const marked = (card: string) => (hidesCards && /[cdhs]$/.test(card) ? `<${card}>` : card);
  return {
    labelled: {
      stock: words(deal.stock.toReversed(), "in the stock"),
      waste: words(deal.waste, "in the waste"),
      tray: words(deal.hole === undefined ? [] : [deal.hole], "in the hole"),
      home: words(deal.foundations, "in the foundations"),
      cells: words(deal.cells, "in the cells"),
      reserve: words(deal.reserve, "in the reserve"),
    },
    lines: deal["tableau piles"].map((cards, index) => {
      const where = `in pile ${index + 1}`;
      return { where, words: words(cards.map(marked), where) };
    }),
    linesAre: "columns",
  };
}
