// What comes of a spoilt run, as words to follow "Now".

import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign, rankName } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { cardsCounted, type Namer, rankOfCard, the, theCards } from "../phrases.ts";
import type { Aftermath, Omissions, Setback, Thread } from "./facts.ts";

/** "the stock's 6♥", or where there is no room to name another card, "the stock's last 6". */
export function stockCard(card: Card, { stock }: Thread, isBrief = false): string {
  const twins = stock.filter((each) => rankOf(each) === rankOf(card));
  if (!twins.includes(card)) return `the tray's ${rankOfCard(card)}`;
  if (!isBrief) return `the stock's ${cardSign(card)}`;
  if (twins.length === 1) return `the stock's ${rankOfCard(card)}`;
  const which = card === twins.at(-1) ? "last" : ["next", "second", "third"][twins.indexOf(card)];
  return `the stock's ${which} ${rankOfCard(card)}`;
}

/** Words to follow "stranded". */
export const withCardsUnder = (count: number) =>
  count > 0 ? `, with the ${count === 1 ? "card" : cardsCounted(count)} under it` : "";

/** "the A♣ and another 3". */
function rivalsInWords({ rivals, card }: Aftermath, omit: Omissions): string {
  if (!omit.rivals) return theCards(rivals);
  const kinds = [...new Set(rivals.map(rankOf))].map((rank) => {
    const { length } = rivals.filter((rival) => rankOf(rival) === rank);
    const isOwn = rank === rankOf(card);
    if (length > 1) return `${inWords(length)} ${isOwn ? "other " : ""}${rankName(rank)}s`;
    return isOwn ? `another ${rankName(rank)}` : aRank(rank);
  });
  return list(kinds);
}

/** What a card does to the next, as words to follow it. */
function harmOf(setback: Setback, thread: Thread, isFirst: boolean, name: Namer): string {
  const victim = name(setback.victim);
  if (setback.kind === "leads") return `cannot lead on to ${victim}`;
  if (setback.kind === "holds") return `needs ${victim} kept back as a link`;
  if (setback.kind === "late") {
    const turned = stockCard(setback.run[0], thread, true);
    const wait = setback.run[1] === setback.card ? turned : `a run from ${turned}`;
    return `${isFirst ? `waits for ${wait},` : "goes"} too late for ${victim} beneath`;
  }
  const { host, use } = setback;
  const prize = thread.stock.includes(host) ? stockCard(host, thread, true) : name(host);
  if (use === "direct") return `takes ${prize} from ${victim}`;
  return `needs ${use === "run" ? `the run from ${prize}` : `${prize} as a link`}, taking it from ${victim}`;
}

/** Why the stranded card gets no other chance. */
function lackOf(aftermath: Aftermath, thread: Thread, omit: Omissions): string {
  const { needs, passing, rivals, isFromStock, setbacks, isWhole } = aftermath;
  const ranks = list(needs.map(rankName), "or");
  const last = isWhole ? setbacks.at(-1) : undefined;
  const isRobbed = last?.kind === "robs" && last.use === "direct" && thread.stock.includes(last.host);
  const needed = rivals.length > 0 && `needed for ${rivalsInWords(aftermath, omit)}`;
  if (needed && isFromStock) {
    const which = `${rivals.length > 1 ? "every" : "the one"} ${isRobbed ? "other " : ""}${ranks}`;
    return `${which} ${passing ? "that the stock brings once it is uncovered" : "in the stock"} is ${needed}`;
  }
  if (isRobbed) return `the stock brings no other ${ranks} once it is uncovered`;
  const stock = passing
    ? `the stock's last ${ranks} goes by while it is covered`
    : `the stock has no ${ranks}`;
  if (setbacks.length > 0 || !isWhole) return stock;
  return needed
    ? `${stock}, and ${rivals.length > 1 ? "those in reach on the table are" : "the one in reach on the table is"} ${needed}`
    : `${stock}, so that ${thread.when === "now" && !thread.opens ? "was its chance" : "run was the way to it"}`;
}

export function aftermathClause(thread: Thread, aftermath: Aftermath, omit: Omissions): string {
  const { setbacks, isWhole, card, buries } = aftermath;
  const isEnd = (each: Card) => each === card || each === thread.goal;
  const name: Namer = (each) => (omit.steps && !isEnd(each) ? aRank(rankOf(each)) : the(each));
  const harms = setbacks.map((setback, index) => harmOf(setback, thread, index === 0, name));
  const fate = `is stranded${withCardsUnder(buries)}: ${lackOf(aftermath, thread, omit)}`;
  if (card === thread.goal) return `at best ${the(card)} ${fate}`;
  const way = `at best ${the(thread.goal)} ${harms.join(", which then ") || "has to wait"}`;
  return `${way}, ${isWhole ? "which" : `and in the end ${the(card)}`} ${fate}`;
}
