import { chosenValue } from "../../games/choosing.ts";
import type { OptionName } from "../../games/game.ts";
import type { Option } from "../../games/house-rules.ts";
import type { Game } from "../../games/registry.ts";
import { optionsOf } from "../../games/registry.ts";
import { inWords } from "../../words.ts";

interface OptionWords {
  readonly label: string;
  /** The rule, under one of the option's values. */
  rule(value: string): string;
}

function describeCells(count: string): string {
  if (count === "0") return "There are no cells.";
  const cells = count === "1" ? "is one cell. It holds" : `are ${inWords(Number(count))} cells. Each holds`;
  return `There ${cells} any one card, which stays free to play.`;
}

function describePasses(count: string): string {
  if (count === "1")
    return "There is one pass through the stock. When it runs out, the waste stays as it is.";
  const limit =
    count === "any"
      ? "as often as you like"
      : `${count === "2" ? "once" : "twice"} at most, for ${inWords(Number(count))} passes in all`;
  return `When the stock runs out, you may turn the waste back over and go through it again, ${limit}.`;
}

const SUIT_RULES: Readonly<Record<string, string>> = {
  1: "All 104 cards are spades, so any cards in sequence move together.",
  2: "Half of the 104 cards are spades and half are hearts. Cards in sequence move together only if they are of one suit.",
  4: "The 104 cards are two full packs. Cards in sequence move together only if they are of one suit.",
};

export const OPTION_WORDS: Readonly<Record<OptionName, OptionWords>> = {
  build: {
    label: "Build by",
    rule: (value) =>
      "A card may go on a column whose last card is one rank higher and of " +
      (value === "suit" ? "the same suit. This is Baker’s Game." : "the opposite colour."),
  },
  cells: { label: "Cells", rule: describeCells },
  draw: {
    label: "Draw",
    rule: (value) =>
      value === "1"
        ? "Draw from the stock to turn one card on to the waste. The top card of the waste may go to a column or a foundation."
        : "Draw from the stock to turn three cards on to the waste, or as many as are left. Only the top one may be played; playing it frees the one beneath.",
  },
  kings: {
    label: "Kings",
    rule: (value) =>
      value === "stop"
        ? "A King ends the run: nothing goes on it until you turn the stock."
        : "A King does not end the run: a Queen may go on it.",
  },
  passes: { label: "Passes", rule: describePasses },
  suits: { label: "Suits", rule: (value) => SUIT_RULES[value] as string },
  wrap: {
    label: "Wrap",
    rule: (value) =>
      value === "yes"
        ? "The ranks wrap round. King and Ace are neighbours, so a run may go Queen, King, Ace, 2."
        : "The ranks do not wrap round. An Ace joins only a 2, and a King only a Queen.",
  },
};

export function describeRule(game: Game, name: OptionName): string {
  const option = optionsOf(game).find((each) => each.name === name) as Option;
  return OPTION_WORDS[name].rule(chosenValue(game, option));
}

/** Counts rise, with "any" above them all; other values have the usual one first. */
export function valuesInOrder({ choices }: Option): string[] {
  const size = (value: string) => (/\d/.test(value) ? Number(value) : Number.MAX_VALUE);
  return choices.map(({ value }) => value).sort((a, b) => size(a) - size(b));
}

export type Scheme = "off" | "standard" | "vegas";

export function describePoints(game: Game, scheme: Scheme): string {
  if (scheme === "off") return "No points are shown. They change no rule.";
  if (scheme === "vegas")
    return "−52 for each deal that you begin, and 5 for each card at home. A running total is kept. It is played with one pass in draw one, and three in draw three.";
  if (game.family === "spider")
    return "500 at the start, 1 off for each move or draw, and 100 for each finished run.";
  if (game.family !== "building")
    return "1 for the first card of a run, 2 for the second, and so on, and 15 for each peak.";
  const turning = game.rules.draw === 1 ? " Turning the waste over costs 100." : "";
  return `10 for a card sent home, and 5 for one turned up or moved from the waste to a column. Taking one back from home costs 15.${turning}`;
}
