import { OpenhandError } from "../../error.ts";
import { withCardsJoined } from "../suits.ts";
import type { Draft, Heading, Label, Line, Word } from "./draft.ts";
import { checkTitle, unknownLabel } from "./title.ts";
import { holdsCard, looksLikeCard, namesCard } from "./words.ts";

const LABELS: readonly (readonly [names: string, meaning: Label | Heading])[] = [
  ["(?:talon|stock)(?: ?pile)?", "stock"],
  ["waste(?: ?pile)?", "waste"],
  ["tray|hole", "tray"],
  ["foundations?|founds|decks", "foundations"],
  ["free ?cells|cells|fc|free ?cell(?= ?:(?!.*\\p{L}{3})(?! ?#?\\d+$))", "cells"],
  ["reserves?", "reserve"],
  ["played(?= ?:)", "played"],
  ["redeals?(?: left| remaining)?", "redeals"],
  ["rows", "rows"],
  ["columns", "columns"],
];

/** A spreadsheet may hold a label with no colon, but a title such as "Stock from Sunday" is not one. */
const LABEL_PATTERNS = LABELS.map(
  ([names, meaning]) => [new RegExp(`^(?:${names})(?: ?:|$| (?!.*\\p{L}{3}))`, "iu"), meaning] as const,
);

const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** A comment, or the marks before a line that is quoted in a reply. `Column #1:` starts no comment. */
const ASIDE = /(?!(?<=\p{L}{3} ?)#\d+:)#.*|^[>\s]+/gsu;
const SEPARATORS = /[\s,;|[\]"'`“”‘’„]+/g;
/** `*` and `-` can also be an unknown card and a gap, so they are bullets only before a word, or on every line of cards. */
const BULLET = /^\s*[*+•◦·‣-]\s+/;
const PLAIN_BULLET = /^\s*(?:[+•◦·‣]\s+|[*-]\s+(?=\p{L}{3}))/u;
/** fc-solve's converters put a Klondike stock between these. */
const BETWEEN_ARROWS = /(?<=: ?)==>(.*)<==$/;
const RULED_LINE = /^[-=_*]{3}[-=_* ]*$/;
const LINE_NUMBER = /^(?:(row|column|col|pile|t)\.? ?#?)?(\d{1,2})(?: ?[:.)]| |$)/i;
/** The 3 of `3`, `3.`, `C3` or `Column 3:`, in a line that numbers the places across. */
const PLACE_NUMBER = /(?:\p{L}+\.? ?)?(\d+)[:.)]?(?: |$)/guy;
const UNKNOWN_LABEL = /^\p{L}{3,}(?: \p{L}+){0,2} ?:/u;

interface TypedLine extends Line {
  readonly text: string;
  readonly label?: Label;
  /** A line such as `Rows:` holds no part of the table. */
  readonly onlyHeading?: boolean;
}

function parseLine(text: string, where: string): Omit<TypedLine, "text"> {
  const wordsAfter = (prefix: string) =>
    (text.slice(prefix.length).match(/\S+/g) ?? []).map((word): Word => ({ text: word, where }));

  for (const [pattern, meaning] of LABEL_PATTERNS) {
    const [prefix] = pattern.exec(text) ?? [];
    if (prefix === undefined) continue;
    const words = wordsAfter(prefix);
    if (meaning !== "rows" && meaning !== "columns") return { where, words, label: meaning };
    return { where, words, heading: meaning, onlyHeading: words.length === 0 };
  }
  if (text.startsWith(":")) return { where, words: wordsAfter(":"), heading: "columns" };
  const [prefix, noun, number] = LINE_NUMBER.exec(text) ?? [];
  if (prefix === undefined) return { where, words: wordsAfter("") };
  const heading = noun === undefined ? undefined : noun.toLowerCase() === "row" ? "rows" : "columns";
  return { where, words: wordsAfter(prefix), number: Number(number), heading };
}

/** How many places a heading such as `1 2 3 4` or `A B C D` counts; 0 for any other line. */
function placesCounted({ text }: TypedLine): number {
  const letters = text.toUpperCase().split(" ");
  if (letters.length > 2 && letters.every((letter, index) => letter === "ABCDEFGHIJ"[index]))
    return letters.length;
  const places = [...text.matchAll(PLACE_NUMBER)];
  const first = Number(places[0]?.[1]);
  const countsUp = places.every(([, number], index) => Number(number) === first + index);
  const fillsLine = places.map(([place]) => place).join("") === text;
  return places.length > 2 && first <= 1 && countsUp && fillsLine && !holdsCard(text) ? places.length : 0;
}

function isProse({ label, heading, number, words }: TypedLine): boolean {
  const isLabelled = label !== undefined || (heading !== undefined && number === undefined);
  if (isLabelled || words.every(looksLikeCard)) return false;
  return words.filter(namesCard).length < words.length / 2;
}

function typedLines(text: string): TypedLine[] {
  const raw = text.replace(/\r?\n$/, "").split(LINE_END);
  const bullet = raw.filter(holdsCard).every((line) => BULLET.test(line)) ? BULLET : PLAIN_BULLET;
  const blanksFrom = (index: number, step: number) => {
    let count = 0;
    while (raw[index + step * (count + 1)]?.trim() === "") count++;
    return count;
  };
  return raw.flatMap((line, index) => {
    const spaced = line.replace(ASIDE, "").replace(bullet, "").replace(SEPARATORS, " ").trim();
    const plain = withCardsJoined(spaced).replace(BETWEEN_ARROWS, "$1").trim();
    if (!plain || RULED_LINE.test(plain)) return [];
    const blanks = { blanksBefore: blanksFrom(index, -1), blanksAfter: blanksFrom(index, 1) };
    return { text: plain, ...blanks, ...parseLine(plain, `on line ${index + 1}`) };
  });
}

function refuseUnknownLabel({ text, where, heading }: TypedLine): void {
  const [label] = UNKNOWN_LABEL.exec(text) ?? [];
  if (label && !heading) throw unknownLabel(label, where);
}

/** A lone line between a bare label and the next label is the first one's. Any other is only noted as following it. */
function underLabels(lines: readonly TypedLine[]): TypedLine[] {
  const follows = (index: number) => {
    const [above, line] = [lines[index - 1], lines[index]];
    const isPlain = line && !line.label && !line.heading && line.number === undefined;
    return isPlain && above?.words.length === 0 ? above.label : undefined;
  };
  const isJoined = (index: number) => follows(index) && lines[index + 1]?.label;
  return lines.flatMap((line, index) => {
    if (isJoined(index)) return [];
    return isJoined(index + 1)
      ? { ...line, words: lines[index + 1]?.words ?? [] }
      : { ...line, follows: follows(index) };
  });
}

function labelledWords(lines: readonly TypedLine[]): Draft["labelled"] {
  const labelled: { [label in Label]?: readonly Word[] } = {};
  for (const { label, words, where } of lines) {
    if (label === undefined) continue;
    if (labelled[label]) throw new OpenhandError(`The label ${where} repeats an earlier one.`);
    labelled[label] = words;
  }
  return labelled;
}

/** Refuses text that lies round a board in another format, unless all of it could be a title. */
export function checkSurroundings(text: string): void {
  for (const { text: line, where, label, words } of typedLines(text)) {
    if (label && words.length > 0)
      throw new OpenhandError(`The label ${where} is outside the JSON, and cannot add to it.`);
    checkTitle(line, where);
  }
}

/** Splits typed text into labelled lines and lines of the table, leaving out comments, headings and any title. */
export function draftOfText(text: string): Draft {
  const everyLine = typedLines(text);
  const typed = everyLine.filter((line) => placesCounted(line) === 0);
  const start = typed.findIndex((line) => !isProse(line));
  const titles = start < 0 ? typed : typed.slice(0, start);
  for (const title of titles) checkTitle(title.text, title.where);
  const content = underLabels(typed.slice(titles.length));
  const lines = content.filter((line) => line.label === undefined && !line.onlyHeading);
  lines.forEach(refuseUnknownLabel);
  return {
    labelled: labelledWords(content),
    lines,
    linesAre: content.find((line) => line.heading)?.heading,
    countedAcross: everyLine.map(placesCounted).find(Boolean),
    titleWhere: titles.at(-1)?.where,
  };
}
