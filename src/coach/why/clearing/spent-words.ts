import { type Card, rankOf } from "../../../cards/card.ts";
import { cardSign } from "../../../cards/names.ts";
import { list, number, rankOfCard, the } from "../phrases.ts";
import type { ClearingSpent, Run, Thread } from "./facts.ts";

/** What a text leaves unnamed to keep its cards few: the cards played and turned, and those that compete with the stranded one. */
export interface Omissions {
  readonly played?: boolean;
  readonly rivals?: boolean;
  /** The lengths of runs, which a player who could not see them had no way to compare. */
  readonly lengths?: boolean;
}

type RunSpent = ClearingSpent & { readonly kind: "run" };

/** Nobody would call a run of this many cards short, unless another is much longer. */
const LONG_RUN = 5;
const MUCH_LONGER = 3;
/** Beside a run that is still many draws away, only one as short as this looks wasteful. */
const TINY_RUN = 2;

const turnedFor = ([card]: Run, omit: Omissions) =>
  `the stock's ${omit.played ? rankOfCard(card) : cardSign(card)}`;

export const cardsCounted = (count: number) => `${number(count)} ${count > 1 ? "cards" : "card"}`;

/** The mistake's own run, if it is short beside the one that it spoilt: "just the one card". */
function shortRun({ run, instead }: Thread): string | undefined {
  const lost = run.length - 1 - instead;
  if (lost < (instead < LONG_RUN ? 1 : MUCH_LONGER)) return undefined;
  return instead === 1 ? "just the one card" : `a run of only ${number(instead)}`;
}

/** For a card that a run of the best line played later. */
function tooSoonSentence(card: Card, { isLast, thread }: RunSpent, omit: Omissions): string {
  const { run, via, goal, instead, isThisTurn } = thread;
  const [reached, short] = [via ?? goal, shortRun(thread)];
  const played = `That played ${isLast ? `the last ${rankOfCard(card)}` : the(card)}`;
  if (isThisTurn && short)
    return `${played} too soon: starting with ${the(run[1] as Card)}, the run takes ${cardsCounted(run.length - 1)} instead of ${number(instead)}, and reaches ${the(reached)}.`;
  const start = isThisTurn ? the(run[1] as Card) : turnedFor(run, omit);
  const ends = `from ${start} to ${the(reached)}`;
  if (omit.lengths) return `${played} too soon: it was the link in a run ${ends}.`;
  const length = run.length - 1;
  const link =
    length > Math.max(instead, TINY_RUN) ? `${ends}, in a run of ${number(length)}` : `in a run ${ends}`;
  return `${played} ${short && instead <= TINY_RUN ? `for ${short}` : "too soon"}: it was the link ${link}.`;
}

/** What a run that was open would have done, as words to follow "would have". */
function gainOf({ opens, goal }: Thread, omit: Omissions): string {
  if (!opens) return `cleared ${the(goal)}`;
  const { card, covers, run, isLate } = opens;
  const opened = `${covers === 0 ? "uncovered" : "dug towards"} ${the(card)}`;
  if (run.indexOf(goal) > run.indexOf(card))
    return `${opened}, the link from ${turnedFor(run, omit)} to ${the(goal)}`;
  const length = run.length - 1;
  const user =
    length > TINY_RUN ? `a run of ${number(length)} from ` : run[1] === card ? "" : "the run from ";
  return `${opened} ${isLate ? "in time " : ""}for ${user}${turnedFor(run, omit)}`;
}

/** For a run that was open in place of the move. A difference that shows at once comes first. */
function passedOverSentence({ card, thread, turnsUp }: RunSpent, omit: Omissions): string {
  const { run } = thread;
  const [first, gain, short] = [the(run[1] as Card), gainOf(thread, omit), shortRun(thread)];
  const whose = run.length > 2 ? "whose run" : "which";
  if (!card) return `That turned the stock and missed ${first}, ${whose} would have ${gain}.`;
  if (short)
    return `That took ${short}, where ${first} would have run ${number(run.length - 1)} and ${gain}.`;
  if (turnsUp && run.length === 2)
    return `That turned up ${turnsUp[0] > 0 ? cardsCounted(turnsUp[0]) : "nothing"}, where ${first} would have ${turnsUp[0] > 0 ? `turned up ${number(turnsUp[1])} and ` : ""}${gain}.`;
  return rankOf(card) === rankOf(run[1] as Card)
    ? `That took the wrong ${rankOfCard(card)}: ${first}${run.length > 2 ? "'s run" : ""} would have ${gain}.`
    : `That passed over ${first}, ${whose} would have ${gain}.`;
}

function partnerSentence(
  { card, pile, partner, rival, over, isInWaste, thinsStock }: ClearingSpent & { kind: "partner" },
  omit: Omissions,
): string {
  const inPile = pile && `the ${pile}'s ${omit.played ? rankOfCard(card) : cardSign(card)}`;
  const spent = `That spent ${the(partner)} on ${inPile ?? (omit.played ? `the wrong ${rankOfCard(card)}` : the(card))}`;
  if (!rival)
    return thinsStock
      ? `That paired ${the(card)} with ${the(partner)}, when each could have taken a card out of the stock, and so brought others within reach.`
      : `${spent}.`;
  return over
    ? `${spent}, when it could have taken ${the(rival)} off ${the(over)}${isInWaste ? " in the waste" : ""}.`
    : `${spent} instead of ${the(rival)}.`;
}

export function spentSentence(spent: ClearingSpent, omit: Omissions): string {
  switch (spent.kind) {
    case "turn": {
      const { playable, tray, over } = spent;
      if (playable.length === 0) return "That used up a turn of the stock.";
      const done = tray
        ? `gone on ${omit.played ? "the tray" : the(tray)}`
        : playable.length > 1
          ? "been paired"
          : "been played";
      return `That turned the stock when ${list(playable.map(the))} could have ${done}${over ? `, to dig towards ${the(over)}` : ""}.`;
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

/** What is sure to come of a spoilt run straight away. */
export interface Setback {
  readonly words: string;
  /** The card that the run was to reach. */
  readonly card: Card;
  /** Whether the words are about that card, so that "it" can follow them. */
  readonly isNamed: boolean;
}

const fateOf = (card: Card, fate: string): Setback => ({
  card,
  words: `${the(card)} ${fate}`,
  isNamed: true,
});

function runSetback({ card, isLast, thread }: RunSpent): Setback | undefined {
  const { when, goal, opens, blocked, isBroken, isThisTurn, run, instead } = thread;
  const besides = (words: string) => ({ card: goal, words, isNamed: goal === opens?.card && opens.isLate });
  if (opens?.isLate)
    return besides(`${the(opens.card)} misses that ${opens.run.length - 1 > TINY_RUN ? "run" : "chance"}`);
  if (opens) return besides("that digging uses up a later run");
  if (card && when === "later" && !isThisTurn)
    return besides(
      isBroken || isLast ? "that run is broken" : `that run has to use up another ${rankOfCard(card)}`,
    );
  if (blocked === goal) return fateOf(goal, "must wait for a later run");
  const behind = run.length - 1 - instead;
  return behind > 0 ? besides(`you are ${cardsCounted(behind)} behind`) : undefined;
}

export function setbackOf(spent?: ClearingSpent): Setback | undefined {
  if (spent?.kind === "run") return runSetback(spent);
  if (spent?.kind !== "choice" && spent?.kind !== "turn") return undefined;
  const passed = spent.kind === "choice" ? spent.rival : spent.playable[0];
  return passed && spent.tray && fateOf(passed, `has one ${rankOfCard(spent.tray)} fewer to go on`);
}
