import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import { cardOrRank, cardsCounted, rankOfCard, ranksOf, the, theCards, theRank } from "../phrases.ts";
import type { ClearingSpent, Omissions, Run, Thread, Twin } from "./facts.ts";
import { LONGEST_SPELT, runUpTo, TINY_RUN } from "./facts.ts";
import { missedPairSentence, partnerSentence } from "./pairing-words.ts";
import { stockCard } from "./setback-words.ts";

type RunSpent = ClearingSpent & { readonly kind: "run" };

/** A run that is not tiny is short only beside one that has this many more cards. */
const MUCH_LONGER = 2;

const turnedFor = ([card]: Run, thread: Thread, omit: Omissions) => stockCard(card, thread, omit.played);

/** The mistake's own run, if it is short beside the one that it spoilt: "just the one card". */
function shortRun({ run, instead }: Thread): string | undefined {
  const lost = run.length - 1 - instead;
  if (lost < (instead > TINY_RUN ? MUCH_LONGER : 1)) return undefined;
  return instead === 1 ? "just the one card" : `a run of only ${inWords(instead)}`;
}

/** The part that a card had in a run from `turned`, on its way to `goal`. */
function linkIn(run: Run, card: Card, turned: string, goal: Card): string {
  const cards = runUpTo(run, goal);
  if (!cards.includes(card))
    return `a link in the run ${ranksOf(run.slice(1))} on ${turned}, which takes ${the(goal)}`;
  if (cards.length <= TINY_RUN) return `the link from ${turned} to ${the(goal)}`;
  if (cards.length > LONGEST_SPELT) return `a link in a long run from ${turned} to ${the(goal)}`;
  return `a link in the run ${ranksOf(cards)} from ${turned} to ${the(goal)}`;
}

/** Why the better of two like cards could not wait. */
function twinAim({ over, run }: Twin, thread: Thread, omit: Omissions): string {
  const when = run
    ? ` in time for ${run[1] === over ? "" : "the run on "}${stockCard(run[0], thread, omit.rivals)}`
    : "";
  return `to get at ${cardOrRank(over as Card, omit.steps)}${when}`;
}

/** For a card that a run of the best line played later. */
function tooSoonSentence(card: Card, { twin, spare, thread, edge }: RunSpent, omit: Omissions): string {
  const { run, goal, isLast } = thread;
  const played = isLast ? `the table's last ${rankOfCard(card)}` : omit.played ? theRank(card) : the(card);
  const link = linkIn(run, card, turnedFor(run, thread, omit), goal);
  const aside =
    spare && !run.includes(spare) ? ` (the other free ${rankOfCard(card)} is needed before then)` : "";
  if (!twin) return `That played ${played} too soon: it was ${link}${aside}.`;
  const aim = twin.over && twinAim(twin, thread, omit);
  const use = edge
    ? `turns up ${cardsCounted(edge.better)} and has to go early`
    : aim && `has to go early, ${aim}`;
  return `That took the wrong ${rankOfCard(card)}: ${the(twin.card)} ${use ?? "would do as well"}, while this one ${twin.isBare ? "covers nothing and " : ""}could have waited to be ${link}.`;
}

/** What a run that was open would have done, as words to follow "would have". */
function gainOf(thread: Thread, omit: Omissions): string {
  const { opens, goal } = thread;
  if (!opens) return `cleared ${the(goal)}`;
  const { card, covers, run } = opens;
  if (!run.includes(goal) && goal !== thread.run[1])
    return `cleared ${the(goal)}, to get at ${cardOrRank(card, omit.steps)} before ${turnedFor(run, thread, omit)}`;
  const leadsOn = run.indexOf(goal) > run.indexOf(card);
  const name = cardOrRank(card, omit.steps && leadsOn);
  const opened = `${covers === 0 ? "uncovered" : "dug towards"} ${name}`;
  if (leadsOn)
    return `${opened}, ${run[1] === card ? "the link" : "a link in the run"} from ${turnedFor(run, thread, omit)} to ${the(goal)}`;
  const length = run.length - 1;
  const user =
    length > TINY_RUN ? `a run of ${inWords(length)} from ` : run[1] === card ? "" : "the run from ";
  return `${opened} in time for ${user}${turnedFor(run, thread, omit)}`;
}

/** For a run that could have taken two cards, where the mistake's own can take either. */
function forkSentence({ run, goal }: Thread, fork: Card): string {
  const [, start] = run as readonly [Card, Card];
  const others = run.filter((card) => card !== start && (card === goal || card === fork));
  const taken = theCards(others.length > 1 ? others : [start, ...others]);
  const cards = runUpTo(run, others.at(-1) as Card);
  return `That began the run at the wrong place: starting with ${the(start)}, the run ${ranksOf(cards)} takes both ${taken}, but this way you must choose between the two.`;
}

/** For a run that was open in place of the move. A difference that shows at once comes first. */
function passedOverSentence({ card, couldWait, thread, edge, twin }: RunSpent, omit: Omissions): string {
  const { run, goal, opens, fork } = thread;
  const [tray, rival] = run as readonly [Card, Card];
  if (fork) return forkSentence(thread, fork);
  const turnedUp =
    edge && `That turned up ${edge.played > 0 ? `only ${cardsCounted(edge.played)}` : "nothing"}`;
  if (edge && !opens && goal === rival && thread.aftermath.outlook.kind !== "doubles")
    return `${turnedUp}${couldWait ? " and could have waited" : ""}, where ${the(rival)} would have turned up ${cardsCounted(edge.better)}.`;
  if (card && rankOf(card) === rankOf(rival) && goal === rival && !opens) {
    // The next sentence names a card that is held up.
    const over = thread.aftermath.card === goal && twin?.over;
    const aim = over ? `, ${twinAim(twin, thread, omit)}` : "";
    const own = `this one ${twin?.isBare ? "covers nothing and " : ""}could have ${couldWait ? "waited" : "stayed behind"}`;
    return `That took the wrong ${rankOfCard(card)}: ${own}, but ${the(rival)} had to go now${aim}.`;
  }
  if (goal === rival && !opens)
    return spentSentence(
      card ? { kind: "choice", tray, card, rival, couldWait } : { kind: "turn", playable: [rival], tray },
      omit,
    );
  const [first, gain, short] = [the(rival), gainOf(thread, omit), shortRun(thread)];
  const [whose, subject] = run.length > 2 ? ["whose run", `${first}'s run`] : ["which", first];
  if (!card) return `That turned the stock and missed ${first}, ${whose} would have ${gain}.`;
  if (edge && !opens)
    return `${turnedUp}, where ${first} would have turned up ${cardsCounted(edge.better)} and run ${ranksOf(runUpTo(run, goal))}, clearing ${the(goal)}.`;
  if (edge && edge.played > 0)
    return `${turnedUp}, where ${first} turns up ${inWords(edge.better)}, and ${run.length > 2 ? "its run " : ""}would have ${gain}.`;
  if (edge) return `${turnedUp}, where ${subject} would have ${gain}.`;
  if (rankOf(card) === rankOf(rival))
    return short
      ? `That took the wrong ${rankOfCard(card)}, for ${short}: ${first} would have run ${inWords(run.length - 1)} and ${gain}.`
      : `That took the wrong ${rankOfCard(card)}: ${subject} would have ${gain}.`;
  if (run.includes(card) && thread.instead < run.length - 1)
    return `That began the run at the wrong place: starting with ${first}, it takes ${cardsCounted(run.length - 1)} instead of ${inWords(thread.instead)}, and would have ${gain}.`;
  if (short)
    return `That took ${short}, where ${first} would have run ${inWords(run.length - 1)} and ${gain}.`;
  if (couldWait && !thread.reachesBetter)
    return `That spent the tray's ${rankOfCard(tray)} on ${aRank(rankOf(card))} that could have waited, when ${subject} would have ${gain}.`;
  return `That passed over ${first}, ${whose} would have ${gain}.`;
}

export function spentSentence(spent: ClearingSpent, omit: Omissions): string {
  switch (spent.kind) {
    case "turn": {
      const { playable, tray } = spent;
      if (!playable[0]) return "That used up a turn of the stock.";
      return tray
        ? `That turned the stock when ${the(playable[0])} could have gone on ${omit.played ? "the tray" : the(tray)}.`
        : missedPairSentence(spent);
    }
    case "early":
      return `That used up ${the(spent.card)} too soon.`;
    case "choice":
      if (spent.couldWait)
        return `That spent the tray's ${rankOfCard(spent.tray)} on ${omit.played ? theRank(spent.card) : the(spent.card)}, which could have waited, instead of ${the(spent.rival)}, which could not.`;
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
