import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { ranksOf, the } from "../phrases.ts";
import type { Merit, Run } from "./facts.ts";
import { digInWords } from "./pairing-words.ts";

const READYING = {
  uncovers: "uncovers",
  approaches: "digs towards",
  links: "saves",
  leaves: "leaves",
} as const;

/** Only the cards played, so that a run of five lists five. */
const playedIn = (run: Run) => ranksOf(run.slice(1));

/** "the stock's 6" or "the run 5-4 on the stock's 6". */
function comingRun(run: Run, card: Card): string {
  const turned = `the stock's ${cardSign(run[0])}`;
  if (run.length > 2) return `the run ${playedIn(run)} on ${turned}`;
  return run[1] === card ? turned : `${the(run[1] as Card)} on ${turned}`;
}

function meritClause(merit: Merit): string {
  switch (merit.kind) {
    case "starts":
      return `starts the run ${playedIn(merit.run)}`;
    case "uncovers":
    case "approaches":
    case "links":
    case "leaves":
      return `${READYING[merit.kind]} ${the(merit.card)} for ${comingRun(merit.run, merit.card)}`;
    case "last-chance":
      return merit.chances === 1
        ? `takes the last chance to clear ${aRank(rankOf(merit.card))}`
        : `clears ${aRank(rankOf(merit.card))} while there is a card for it`;
    case "takes":
      return `clears ${the(merit.card)} while it can`;
    case "digs":
      return `digs towards ${the(merit.card)}`;
    case "opens-waste":
      return `${merit.dig.isNext ? "uncovers" : "digs towards"} ${digInWords(merit.dig)}`;
    case "saves":
      return `saves ${list(merit.pairs.map(([card, partner]) => `${the(card)} for ${the(partner)}`))}`;
  }
}

/** A clause to follow "which". */
export const clearingPurposeInWords = (merits: readonly Merit[]) => list(merits.map(meritClause));
