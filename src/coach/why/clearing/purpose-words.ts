import { rankOf } from "../../../cards/card.ts";
import { aRank } from "../../../cards/names.ts";
import { list, rankOfCard, ranksOf, the } from "../phrases.ts";
import type { Merit, Run } from "./facts.ts";

const READYING = { uncovers: "uncovers", approaches: "digs towards", links: "saves" } as const;

/** "the stock's 6", "the later run 6-5-4" or "the later runs J-Q and 2-3". */
function comingRuns(runs: readonly Run[]): string {
  const [first, second] = runs as [Run, ...Run[]];
  if (!second && first.length === 2) return `the stock's ${rankOfCard(first[0])}`;
  return `the later ${second ? "runs" : "run"} ${list(runs.map(ranksOf))}`;
}

function meritClause(merit: Merit): string {
  switch (merit.kind) {
    case "starts":
      return `starts the run ${ranksOf(merit.run)}`;
    case "uncovers":
    case "approaches":
    case "links": {
      const upshot = merit.clears ? `, clearing ${the(merit.clears)}` : "";
      return `${READYING[merit.kind]} ${the(merit.card)} for ${comingRuns(merit.runs)}${upshot}`;
    }
    case "last-chance":
      return `takes ${merit.chances === 1 ? "the last chance" : "one of the last chances"} to clear ${aRank(rankOf(merit.card))}`;
    case "takes":
      return `clears ${the(merit.card)} while it can`;
    case "frees":
      return `frees ${the(merit.card)}`;
    case "digs":
      return `digs towards ${the(merit.card)}`;
    case "brings-up":
      return `works round to ${the(merit.card)}`;
    case "saves":
      return `saves ${list(merit.pairs.map(([card, partner]) => `${the(card)} for ${the(partner)}`))}`;
  }
}

/** A clause to follow "which". */
export const clearingPurposeInWords = (merits: readonly Merit[]) => list(merits.map(meritClause));
