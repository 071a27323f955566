import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import { cardsCounted, rankOfCard, the } from "../phrases.ts";
import type { ClearingSpent, Omissions, Spares, Thread } from "./facts.ts";

// What is sure to come of a spoilt run straight away, as words to follow "Now".

const mustWait = (card: Card, turns: number) =>
  `${the(card)} must wait at least ${turns > 1 ? `${inWords(turns)} draws` : "one draw"} for another chance`;

/** For a card that was to be uncovered in time for a later run. */
function lateOpening(first: Card, { card, run, isLate, turn, wait }: NonNullable<Thread["opens"]>): string {
  if (!isLate) return `it takes a later run to dig ${the(card)} out`;
  // Further along a run, the card may be uncovered in time and lack only the cards that led to it.
  const fate = `${the(card)} ${run[1] === card ? "is uncovered too late for" : "can no longer be cleared in"} that run`;
  if (wait === 0) return fate;
  return `${wait >= turn ? `${the(first)} gets no other chance before then` : mustWait(first, wait)}, so ${fate}`;
}

/** For a later run that has lost one of its cards. */
function lostLink(
  card: Card,
  { run, isOnlyLink, standIn }: Thread,
  { onTable }: Spares,
  omit: Omissions,
): string {
  const rank = rankOfCard(card);
  const wanted = run.slice(1).filter((each) => rankOf(each) === rankOf(card)).length;
  if (onTable > 0 && onTable < wanted)
    return `that run needs ${inWords(wanted)} ${rank}s where the table has only ${inWords(onTable)}`;
  if (isOnlyLink && onTable > 0) return `no other ${rank} can be reached for that run`;
  if (!standIn)
    return onTable > 0 ? `that run needs another ${rank} to be ready for it` : "that run is broken";
  const other = omit.rivals ? `another ${rank}` : the(standIn.card);
  if (!standIn.next) return `that run has to use ${other}, so one ${rank} fewer is left for the others`;
  return `that run has to use ${other}, which was itself the link to ${omit.steps ? aRank(rankOf(standIn.next)) : the(standIn.next)}`;
}

export function setbackOf(spent: ClearingSpent | undefined, omit: Omissions): string | undefined {
  if (spent?.kind === "run") {
    const { card, thread, spares } = spent;
    const { when, goal, opens, blocked, isThisTurn, run, instead } = thread;
    if (opens) return lateOpening(run[1] as Card, opens);
    if (card && when === "later" && !isThisTurn) return lostLink(card, thread, spares, omit);
    if (blocked === goal) return `${the(goal)} must wait for a later run`;
    const behind = run.length - 1 - instead;
    return behind > 0 ? `this turn clears ${cardsCounted(behind)} fewer` : undefined;
  }
  if (spent?.kind !== "choice" && spent?.kind !== "turn") return undefined;
  const { tray, wait } = spent;
  const passed = spent.kind === "choice" ? spent.rival : spent.playable[0];
  if (!passed || !tray) return undefined;
  if (wait === Infinity) return `${the(passed)} gets no other chance`;
  return wait ? mustWait(passed, wait) : `${the(passed)} has one ${rankOfCard(tray)} fewer to go on`;
}
