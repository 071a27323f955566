import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import opentype from "opentype.js";
import { RANKS, SUITS, type Suit } from "../src/cards/card.ts";

export const readPackaged = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file));

const font = opentype.parse(
  new Uint8Array(
    readPackaged("@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff"),
  ).buffer,
);

/** The font size at which capitals are 100 high. */
const FONT_SIZE = (100 * font.unitsPerEm) / (font.tables.os2?.sCapHeight as number);
const WIDEST_RANK = 104;

/** Each fits a square of 100 round the origin. */
const SUIT_SHAPES: Record<Suit, string> = {
  C: "M0-50a23 23 0 0 0-17 38.5A23 23 0 1 0-4 20C-5 34-9 44-18 50H18C9 44 5 34 4 20A23 23 0 1 0 17-11.5A23 23 0 0 0 0-50Z",
  D: "M0-50Q19-23 42 0Q19 23 0 50Q-19 23-42 0Q-19-23 0-50Z",
  H: "M0 48C-10 33-48 7-48-21C-48-37-37-46-24-46C-12-46-3-38 0-27C3-38 12-46 24-46C37-46 48-37 48-21C48 7 10 33 0 48Z",
  S: "M0-50C9-35 45-13 45 12C45 26 35 34 25 34C16 34 8 30 4 22C5 35 9 44 18 50H-18C-9 44-5 35-4 22C-8 30-16 34-25 34C-35 34-45 26-45 12C-45-13-9-35 0-50Z",
};

/** The shortest spelling of a straight step. One with no length needs none. */
function straight(x: number, y: number): string {
  if (x === 0) return y === 0 ? "" : `v${y}`;
  return y === 0 ? `h${x}` : `l${x} ${y}`;
}

/** Each point from the one before, and no curve that rounding leaves straight. It is less than half the size. */
function pathData({ commands }: opentype.Path): string {
  let [x, y] = [0, 0];
  const steps = commands.map((command) => {
    if (command.type === "Z") return "";
    const controls = command.type === "Q" ? [command.x1, command.y1] : [];
    const point = [...controls, command.x, command.y].map(Math.round);
    const offsets = point.map((value, index) => value - (index % 2 === 0 ? x : y));
    [x, y] = point.slice(-2) as [number, number];
    if (command.type === "C") throw new Error("The font has cubic curves.");
    const [pullX = 0, pullY = 0] = offsets;
    const [stepX = 0, stepY = 0] = offsets.slice(-2);
    const isStraight = command.type !== "M" && pullX * stepY === pullY * stepX;
    return isStraight ? straight(stepX, stepY) : command.type.toLowerCase() + offsets.join(" ");
  });
  return steps.join("").replaceAll(" -", "-");
}

/** Text as an outline with its baseline at y = 0, so that pictures need no font. */
export function lettering(text: string, size: number, letterSpacing = 0) {
  const path = font.getPath(text, 0, 0, size, { letterSpacing });
  return { data: pathData(path), box: path.getBoundingBox() };
}

/** 100 high, hanging from the origin and centred on it. */
function rankGlyph(rank: string): string {
  const { data, box } = lettering(rank === "T" ? "10" : rank, FONT_SIZE, -0.02);
  const stretch = Math.min(1.1, WIDEST_RANK / (box.x2 - box.x1));
  const place = `scale(${stretch.toFixed(2)} 1)translate(${Math.round(-(box.x1 + box.x2) / 2)} 100)`;
  return `<path id="rank-${rank}" transform="${place}" d="${data}"/>`;
}

export const GLYPHS = [
  ...RANKS.map(rankGlyph),
  ...SUITS.map((suit) => `<path id="suit-${suit}" d="${SUIT_SHAPES[suit]}"/>`),
].join("");
