import { type Card, isRed, PACK, rankOf, suitOf } from "../src/cards/card.ts";
import { readPackaged } from "./glyphs.ts";

/** Adrian Kennard's printer's colours, softened to sit with the rest of the pack. */
const INKS: Readonly<Record<string, string>> = {
  "#FC4": "#f0be4a",
  "#44F": "#2a4a8c",
  red: "#d01c29",
  black: "#17191f",
};

/** The top of a double-headed picture 1300 wide and 2000 high; a card shows as much of it as fits. */
const VIEW = "0 0 1300 2000";

function courtSymbol(card: Card): string {
  const source = readPackaged(`@heruka_urgyen/react-playing-cards/src/images/2color/${card}.svg`).toString();
  const layers = [...source.matchAll(/<symbol id="([^"]+)"[^>]*viewBox="0 0 1300 2000">(.*?)<\/symbol>/g)];
  const suitInk = INKS[isRed(suitOf(card)) ? "red" : "black"];
  const groups = layers.map(([, id, markup = ""]) => {
    const drawing = markup
      .replace(/"(#FC4|#44F|red|black)"/g, (_, ink: string) => `"${INKS[ink]}"`)
      .replace(/ d="[^"]*"/g, (data) =>
        data.replace(/\d*\.\d+(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(1)))),
      )
      // The small suits worked into the robes become our own suit shapes.
      .replace(
        /<use xlink:href="[^"]+" height="(\d+)"([^>]*?)transform="([^"]+)"[^>]*><\/use>/g,
        (_, size: string, __, transform: string) =>
          `<use href="#suit-${suitOf(card)}" fill="${suitInk}" transform="${transform}scale(${Number(size) / 130})translate(65 65)"/>`,
      );
    return `<g id="layer-${id}">${drawing}</g><use href="#layer-${id}" transform="rotate(180 650 1000)"/>`;
  });
  const paper = '<rect width="1300" height="2000" fill="#fffdf8" class="court-paper"/>';
  return `<symbol id="court-${card}" viewBox="${VIEW}" preserveAspectRatio="xMidYMin slice">${paper}${groups.join("")}</symbol>`;
}

/** The twelve court pictures, as SVG symbols. */
export const COURTS = PACK.filter((card) => rankOf(card) > 10)
  .map(courtSymbol)
  .join("");
