import { OpenhandError, quote } from "../../error.ts";
import type { Draft, Label, Line, Word } from "./draft.ts";
import { looksLikeCard, namesCard } from "./words.ts";

type Heading = NonNullable<Draft["linesAre"]>;

const LABELS: readonly (readonly [names: string, meaning: Label | Heading])[] = [
  ["talon|stock", "stock"],
  ["waste", "waste"],
  ["tray|hole", "tray"],
  ["foundations?|founds", "foundations"],
  ["free ?cells|cells|fc", "cells"],
  ["reserves?", "reserve"],
  ["redeals?", "redeals"],
  ["rows", "rows"],
  ["columns", "columns"],
];

/** A spreadsheet may hold a label with no colon, but a title such as "Stock from Sunday" is not one. */
const LABEL_PATTERNS = LABELS.map(
  ([names, meaning]) => [new RegExp(`^(?:${names})(?: ?:|$| (?!.*\\p{L}{3}))`, "iu"), meaning] as const,
);

const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** A comment, or the marks before a line that is quoted in a reply. */
const ASIDE = /#.*|^[>\s]+/gs;
const SEPARATORS = /[\s,;|[\]"'`“”‘’„]+/g;
const RULED_LINE = /^[-=_*]{3}[-=_* ]*$/;
const LINE_NUMBER = /^(?:(row|column|col|pile|t)\.? ?)?(\d{1,2})(?: ?[:.)]| |$)/i;

interface TypedLine extends Line {
  readonly label?: Label;
  /** What the line says about all the lines of the table. */
  readonly heading?: Heading;
  /** A line such as `Rows:` holds no part of the table. */
  readonly onlyHeading?: boolean;
}

function parseLine(text: string, where: string): TypedLine {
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

function isTitle({ label, words }: TypedLine): boolean {
  if (label !== undefined || words.every(looksLikeCard)) return false;
  return words.filter(namesCard).length < words.length / 2;
}

function typedLines(text: string): TypedLine[] {
  return text.split(LINE_END).flatMap((line, index) => {
    const plain = line.replace(ASIDE, "").replace(SEPARATORS, " ").trim();
    return plain && !RULED_LINE.test(plain) ? parseLine(plain, `on line ${index + 1}`) : [];
  });
}

function refuseUnknownLabel({ words: [first] }: Line): void {
  if (!first || !/^\p{L}{3,}:/u.test(first.text)) return;
  throw new OpenhandError(
    `${quote(first.text)} ${first.where} is not a label. The labels are Talon, Waste, Foundations, Freecells, Reserve, Redeals and Rows.`,
  );
}

/** Splits typed text into labelled lines and lines of the table, leaving out comments and any title. */
export function draftOfText(text: string): Draft {
  const typed = typedLines(text);
  const start = typed.findIndex((line) => !isTitle(line));
  const content = start < 0 ? [] : typed.slice(start);
  const labelled: { [label in Label]?: readonly Word[] } = {};
  for (const { label, words, where } of content) {
    if (label === undefined) continue;
    if (labelled[label]) throw new OpenhandError(`The label ${where} repeats an earlier one.`);
    labelled[label] = words;
  }
  const lines = content.filter((line) => line.label === undefined && !line.onlyHeading);
  lines.forEach(refuseUnknownLabel);
  const linesAre = content.find((line) => line.heading)?.heading;
  return { labelled, lines, linesAre, titleWhere: typed[start - 1]?.where };
}
