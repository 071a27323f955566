import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import { cardsCounted, rankOfCard, the } from "../phrases.ts";
import type { ClearingSpent, Edge, Omissions, Run, Thread } from "./facts.ts";
import { missedPairSentence, partnerSentence } from "./pairing-words.ts";

type RunSpent = ClearingSpent & { readonly kind: "run" };

/** Nobody would call a run of this many cards short, unless another is much longer. */
const LONG_RUN = 5;
const MUCH_LONGER = 3;
/** Beside a run that is still many draws away, only one as short as this looks wasteful. */
const TINY_RUN = 2;
/** More cards than this are no shortage. */
const FEW_HOSTS = 4;

const turnedFor = ([card]: Run, omit: Omissions) =>
  `the stock's ${omit.played ? rankOfCard(card) : cardSign(card)}`;

/** The mistake's own run, if it is short beside the one that it spoilt: "just the one card". */
function shortRun({ run, instead }: Thread): string | undefined {
  const lost = run.length - 1 - instead;
  if (lost < (instead < LONG_RUN ? 1 : MUCH_LONGER)) return undefined;
  return instead === 1 ? "just the one card" : `a run of only ${inWords(instead)}`;
}

/** For a card that a run of the best line played later. */
function tooSoonSentence(card: Card, { spares, hosts, thread }: RunSpent, omit: Omissions): string {
  const { run, via, goal, instead, isThisTurn } = thread;
  const [reached, short] = [via ?? goal, shortRun(thread)];
  const last = `the last ${rankOfCard(card)}${spares.inStock > 0 ? " on the table" : ""}`;
  const played = `That played ${spares.onTable === 0 ? last : the(card)}`;
  if (isThisTurn && run.length - 1 > instead)
    return `${played} too soon: starting with ${the(run[1] as Card)}, the run takes ${cardsCounted(run.length - 1)} instead of ${inWords(instead)}, and reaches ${the(reached)}.`;
  if (omit.lengths && omit.run && hosts && hosts <= FEW_HOSTS)
    return `That played ${the(card)} too soon: it was ${hosts > 1 ? `one of the last ${inWords(hosts)} cards` : "the last card"} that ${the(goal)} could go on.`;
  const start = isThisTurn ? the(run[1] as Card) : turnedFor(run, omit);
  const host = run[run.indexOf(reached) - 1];
  const through =
    omit.run && host && run.indexOf(host) > run.indexOf(card) ? `, by way of ${aRank(rankOf(host))},` : "";
  const ends = `from ${start}${through} to ${the(reached)}`;
  if (omit.lengths) return `${played} too soon: it was the link in a run ${ends}.`;
  const length = run.length - 1;
  const link =
    length > Math.max(instead, TINY_RUN) ? `in a run of ${inWords(length)} ${ends}` : `in a run ${ends}`;
  return `${played} ${short && instead <= TINY_RUN ? `for ${short}` : "too soon"}: it was the link ${link}.`;
}

/** What a run that was open would have done, as words to follow "would have". */
function gainOf({ opens, goal }: Thread, omit: Omissions): string {
  if (!opens) return `cleared ${the(goal)}`;
  const { card, covers, step, run, isLate } = opens;
  const dug = step && !omit.steps ? `uncovered ${the(step)}, and so got down to` : "dug towards";
  const opened = `${covers === 0 ? "uncovered" : dug} ${the(card)}`;
  if (run.indexOf(goal) > run.indexOf(card))
    return `${opened}, the link from ${turnedFor(run, omit)} to ${the(goal)}`;
  const length = run.length - 1;
  const user =
    length > TINY_RUN ? `a run of ${inWords(length)} from ` : run[1] === card ? "" : "the run from ";
  return `${opened} ${isLate ? "in time " : ""}for ${user}${turnedFor(run, omit)}`;
}

/** For a choice that a glance at the table could have settled. */
function edgeSentence(card: Card, { run }: Thread, { kind, played, better }: Edge, gain: string): string {
  const first = the(run[1] as Card);
  const whose = run.length > 2 ? `${first}'s run` : first;
  if (kind === "covers")
    return `That took ${the(card)}, which covers ${played > 0 ? `only ${cardsCounted(played)}` : "nothing"}, where ${first} covers ${inWords(better)} and ${run.length > 2 ? "its run " : ""}would have ${gain}.`;
  return played > 0
    ? `That turned up ${cardsCounted(played)}, where ${first} would have turned up ${inWords(better)} and${run.length > 2 ? ", with its run," : ""} ${gain}.`
    : `That turned up nothing, where ${whose} would have ${gain}.`;
}

/** For a run that was open in place of the move. A difference that shows at once comes first. */
function passedOverSentence({ card, thread, edge }: RunSpent, omit: Omissions): string {
  const { run } = thread;
  const [first, gain, short] = [the(run[1] as Card), gainOf(thread, omit), shortRun(thread)];
  const whose = run.length > 2 ? "whose run" : "which";
  if (!card) return `That turned the stock and missed ${first}, ${whose} would have ${gain}.`;
  if (short)
    return `That took ${short}, where ${first} would have run ${inWords(run.length - 1)} and ${gain}.`;
  if (edge) return edgeSentence(card, thread, edge, gain);
  return rankOf(card) === rankOf(run[1] as Card)
    ? `That took the wrong ${rankOfCard(card)}: ${first}${run.length > 2 ? "'s run" : ""} would have ${gain}.`
    : `That passed over ${first}, ${whose} would have ${gain}.`;
}

export function spentSentence(spent: ClearingSpent, omit: Omissions): string {
  switch (spent.kind) {
    case "turn": {
      const { playable, tray } = spent;
      if (!playable[0]) return "That used up a turn of the stock.";
      return tray
        ? `That turned the stock when ${the(playable[0])} could have gone on ${omit.played ? "the tray" : the(tray)}.`
        : missedPairSentence(spent, omit);
    }
    case "early":
      return `That used up ${the(spent.card)} too soon.`;
    case "choice":
      return omit.played
        ? `That spent the tray's ${rankOfCard(spent.tray)}, which ${the(spent.rival)} could have had.`
        : `That spent the tray's ${rankOfCard(spent.tray)} on ${the(spent.card)} instead of ${the(spent.rival)}.`;
    case "run":
      return spent.card && spent.thread.when === "later"
        ? tooSoonSentence(spent.card, spent, omit)
        : passedOverSentence(spent, omit);
    case "partner":
      return partnerSentence(spent, omit);
  }
}
