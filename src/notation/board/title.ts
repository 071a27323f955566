// Text that is passed over must say nothing about the position, or another position would be solved.
import { OpenhandError, quote } from "../../error.ts";
import { ALL_GAMES, type Game } from "../../games/registry.ts";
import { CARD_EXAMPLES, holdsCard } from "./words.ts";

const LABEL_AND_VALUE = /^[^\p{L}\d]*(\p{L}[\p{L}(). -]*[:=])(?!\/\/) ?(.+)/u;
/** More words than this before a colon are a sentence, unless a number follows. */
const LONGEST_LABEL = 3;

const CAPTION_NOUNS = ["title", "name", "game", "deal", "number", "seed", "date", "source"];

/** A label that only says which deal this is: `Deal: 24`, `Golf: from Sunday`. */
const CAPTION = new RegExp(
  `\\b(?:${[...CAPTION_NOUNS, ...new Set(ALL_GAMES.map(({ title }) => title))].join("|")}) ?[:=]$`,
  "i",
);

/** What changes a verdict with no card being named. */
const SETTING =
  /\b(?:re-?deals?|recycles?|pass(?:es)?|(?:free)?cells|(?:left|remaining) \d+$|(?:wrap|kings|build|draw)(?= ?=))\b/i;

const HOW_TO_HIDE = "If this is a title or a note, put # before it.";

export const bearsOnPosition = (text: string) => holdsCard(text) || SETTING.test(text);

/** A title may name the house rules that the board is being read under, though no others. */
export function withoutOwnRules({ id, variant, name, title }: Game, text: string): string {
  return variant === id ? text : text.replaceAll(variant, title).replaceAll(name, title);
}

export function unknownLabel(label: string, where: string): OpenhandError {
  return new OpenhandError(
    `${quote(label)} ${where} is not a label. The labels are Talon, Waste, Foundations, Freecells, Reserve, Redeals and Rows. ${HOW_TO_HIDE}`,
  );
}

function labelWithValue(text: string): string | undefined {
  const [, label, value] = LABEL_AND_VALUE.exec(text) ?? [];
  if (!label || !value) return undefined;
  const isCaption = CAPTION.test(label) && /[\p{L}\d]/u.test(value);
  const isSentence = label.split(/ (?=\p{L})/u).length > LONGEST_LABEL && !/^\d/.test(value);
  return isCaption || isSentence ? undefined : label;
}

/** Refuses a line that cannot safely be passed over as a title. */
export function checkTitle(text: string, where: string): void {
  const label = labelWithValue(text);
  if (label) throw unknownLabel(label, where);
  if (!bearsOnPosition(text)) return;
  const fault = holdsCard(text)
    ? `holds a card, but is not a pile. ${CARD_EXAMPLES}`
    : 'seems to set a rule. House rules are chosen with the game, and "Redeals: 1" counts the passes left.';
  throw new OpenhandError(`${quote(text)} ${where} ${fault} ${HOW_TO_HIDE}`);
}
