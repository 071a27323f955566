import * as v from "valibot";
import { OpenhandError, quote } from "../../error.ts";
import type { Game } from "../../games/registry.ts";
import { list } from "../../words.ts";
import { marksFaceDown } from "../screen-rows.ts";
import type { Draft, Word } from "./draft.ts";
import { bearsOnPosition } from "./title.ts";

const Cards = v.array(v.string());

const SolvitaireDeal = v.looseObject({
  "tableau piles": v.array(Cards),
  hole: v.optional(v.string()),
  reserve: v.optional(Cards, []),
  cells: v.optional(Cards, []),
  foundations: v.optional(Cards, []),
  waste: v.optional(Cards, []),
  stock: v.optional(Cards, []),
});

/** The JSON object that starts a line of the text, and any title, comment or code fence round it. */
export function jsonIn(text: string): { json: string; surroundings: string } | undefined {
  const start = text.search(/^[ \t]*\{/m);
  if (start < 0) return undefined;
  const end = text.lastIndexOf("}") + 1;
  const json = text.slice(start, end);
  // Its line ends stay, so that later lines keep their numbers.
  return { json, surroundings: text.slice(0, start) + json.replace(/.+/g, " ") + text.slice(end) };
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

function refuseUnreadKeys(deal: object): void {
  for (const [key, value] of Object.entries(deal)) {
    if (Object.hasOwn(SolvitaireDeal.entries, key)) continue;
    if (
      !bearsOnPosition(
        `${key} ${[value]
          .flat(2)
          .filter((item) => typeof item !== "object")
          .join(", ")}`,
      )
    )
      continue;
    const keys = list(Object.keys(SolvitaireDeal.entries).map(quote));
    throw new OpenhandError(`${quote(key)} is no part of a Solvitaire deal. Its keys are ${keys}.`);
  }
}

function words(cards: readonly string[], where: string): Word[] {
  return cards.map((card) => ({ text: card.trim() || "-", where }));
}

/** Splits up a deal in Solvitaire's JSON, where a lower-case suit in a Klondike or Spider column means face down. */
export function draftOfJson(game: Game, text: string): Draft {
  const deal = parseDeal(text);
  refuseUnreadKeys(deal);
  const marked = (card: string) => (marksFaceDown(game) && /[cdhs]$/.test(card) ? `<${card}>` : card);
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
      return { where, words: words(cards.map(marked), where), heading: "columns" };
    }),
    linesAre: "columns",
  };
}
