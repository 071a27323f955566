// Of the many true stories of a mistake in Golf or TriPeaks, the one to tell has the fewest faults.

import { type Card, rankOf } from "../../../cards/card.ts";
import { type Ousting, spoiltRun, type Thread } from "./facts.ts";
import type { KnockOns } from "./knock-ons.ts";

/** What each fault takes from a story's mark out of ten. For how they were set, see "Why a move lost" in docs/coach.md. */
const WEIGHTS = {
  /** It gives no reason but a delay, or one that is less than proof that the card is stranded. */
  onlyWaits: 4.8,
  notProved: 1.6,
  onlySplits: 1.3,
  onlyOusts: 1.7,
  onlyDoubles: 2.6,
  /** The way told is not the first that there is, uses up a card of the table, or does so though the stock could take the card. */
  notSoonest: 1,
  byLink: 0.3,
  overlooksStock: 1,
  /** It says that two like cards are spent, though a third lies free. */
  overlooksThird: 1,
  /** It tells of a later run, though a card could have been played instead, or though that card is the goal. */
  overlooksBetter: 1.5,
  circuitous: 2,
  /** The card is cleared after all, or its rival is, or the goal even goes in time. */
  notLeft: 0.35,
  rivalNotLeft: 0.9,
  notLate: 2,
  /** It is said to wait, but only for a turn or two. */
  briefWait: 1.5,
  /** For the share of the cost that does not follow from the card. */
  unexplained: 2.2,
  /** The mistake's own run can take the cards said to be missed, or what is blamed is proved to lose nothing by itself. */
  inSight: 2,
  harmless: 0.7,
  /** The goal comes before the card played in its run, or after a card that had first to be uncovered. */
  backwards: 4,
  twoSteps: 0.75,
  /** The goal can go straight on the card of the stock that the one played is said to link it to. */
  shortcut: 2,
  /** A card on the way to the goal is covered at its turn in any case. */
  moot: 0.4,
  /** For each card that lies on the goal, that is left on the card to be uncovered, or that lies between the goal and its victim. */
  depth: 0.3,
  distant: 0.55,
  between: 0.35,
  /** The goal could go in time for its victim, or goes only by a run, or the stock has more for the victim afterwards. */
  loosely: 2.2,
  byRun: 0.55,
  laterChance: 1.2,
  /** The victim does not begin its run. */
  midRun: 0.2,
  /** For each card on the way to the goal, and each other chance that a rival has. */
  roundabout: 0.15,
  otherChance: 0.25,
  // These count in a story's favour: it names a victim, or a rival beneath, and for each card buried and each turn waited.
  namesVictim: -4,
  rivalBeneath: -0.65,
  buries: -0.25,
  turns: -0.06,
};
/** More than this many of each are no worse, or no better. */
const MOST = { depth: 4, between: 3, otherChance: 3, buries: 3, turns: 8 };
/** In turns. */
const BRIEF = 2;

export type Faults = { readonly [Fault in keyof typeof WEIGHTS]?: number | boolean };

/** In the first sentence. */
function faultsOnTheWay(knockOns: KnockOns, thread: Thread): Faults {
  const { opens, played, goal } = thread;
  const run: readonly Card[] = spoiltRun(thread) ?? [];
  const [start, end] = [run.indexOf(opens?.card ?? (played as Card)), run.indexOf(goal)];
  const isHeldDown = (card: Card) => knockOns.coversOf(card).some((cover) => knockOns.holdsDown(cover, card));
  return {
    backwards: end >= 0 && end < start,
    shortcut: thread.when === "later" && knockOns.runsOn(thread.run[0]).some(([first]) => first === goal),
    twoSteps: !!opens && end > start,
    moot: run.slice(start + 1, end + 1).some(isHeldDown),
    depth: Math.min(knockOns.coversOf(goal).length, MOST.depth),
    distant: opens?.covers,
    overlooksBetter: thread.when === "later" && !!knockOns.better,
    circuitous: thread.when === "later" && goal === knockOns.better,
  };
}

function faultsOfVictim(knockOns: KnockOns, { goal, stock, aftermath }: Thread): Faults {
  const { card, run, needs, wait, outlook } = aftermath;
  const between = knockOns.coversOf(card).filter((cover) => knockOns.coversOf(cover).includes(goal));
  const later = wait.until ? stock.slice(stock.indexOf(wait.until) + 1) : [];
  return {
    namesVictim: outlook.kind === "waits",
    between: Math.min(between.length, MOST.between),
    loosely: !wait.until,
    midRun: run[1] !== card,
    byRun: !!wait.until && wait.until !== wait.host,
    laterChance: later.some((host) => needs.includes(rankOf(host))),
  };
}

/** How many cards of the stock could take this one, apart from the one contested. */
const otherChances = (knockOns: KnockOns, card: Card, contested: Card) =>
  Math.min(knockOns.chancesOf(card).filter((host) => host !== contested).length, MOST.otherChance);

function faultsOfOusting(
  knockOns: KnockOns,
  card: Card,
  { way, host, rival, isLeft, isBeneath }: Ousting,
): Faults {
  const byLink = host !== way[0];
  return {
    onlyOusts: true,
    rivalNotLeft: !isLeft,
    rivalBeneath: isBeneath,
    roundabout: way.length - 2,
    notSoonest: way[0] !== knockOns.soonestWayTo(card)?.[0],
    byLink,
    overlooksStock: byLink && knockOns.chancesOf(card).length > 0,
    otherChance: otherChances(knockOns, rival, host),
  };
}

/** Whether a card of the stock can take this one before the best line wants any that it covers. */
function canGoLater(knockOns: KnockOns, card: Card): boolean {
  const [[host], [over]] = [knockOns.chancesOf(card), knockOns.under(card)];
  const { stock } = knockOns;
  return !!host && !!over && stock.indexOf(host) < stock.indexOf(knockOns.runOf(over)[0]);
}

function faultsOfOutlook(knockOns: KnockOns, { goal, run, aftermath }: Thread): Faults {
  const { card, outlook, wait, buries, sufferer, cost } = aftermath;
  const sufferers = "rival" in outlook ? [card, outlook.rival] : [card];
  const isStranded = outlook.kind === "left" && outlook.isStranded;
  const common = {
    notLeft: !knockOns.isLost(card),
    notLate: !wait.isLate && sufferers.length === 1,
    unexplained: Math.max(0, 1 - Math.max(...sufferers.map((each) => knockOns.lostThrough(each))) / cost),
    turns: wait.until && !isStranded ? Math.min(knockOns.leastDelayOf(goal), MOST.turns) : 0,
  };
  switch (outlook.kind) {
    case "left":
    case "either":
      return { ...common, notProved: !isStranded };
    case "splits":
      return {
        ...common,
        onlySplits: true,
        notLeft: !sufferers.some((each) => knockOns.isLost(each)),
        otherChance: Math.max(...sufferers.map((each) => otherChances(knockOns, each, run[0]))),
      };
    case "doubles":
      return {
        onlyDoubles: true,
        overlooksStock: canGoLater(knockOns, card),
        overlooksThird: "later" in outlook && knockOns.freeLike(card).length > 2,
      };
    case "ousts":
      return { ...common, ...faultsOfOusting(knockOns, card, outlook) };
    case "waits":
      return {
        ...common,
        onlyWaits: true,
        briefWait: card === goal && knockOns.leastDelayOf(goal) <= BRIEF,
        buries: sufferer ? Math.min(buries, MOST.buries) : 0,
      };
  }
}

/** Lower is plainer. `known` are the faults that only the runs open to the mistake show. */
export function weigh(knockOns: KnockOns, thread: Thread, known: Faults): number {
  const faults = {
    ...known,
    ...faultsOnTheWay(knockOns, thread),
    ...faultsOfOutlook(knockOns, thread),
    ...(thread.aftermath.card === thread.goal ? {} : faultsOfVictim(knockOns, thread)),
  };
  const names = Object.keys(WEIGHTS) as (keyof Faults)[];
  return names.reduce((sum, name) => sum + WEIGHTS[name] * Number(faults[name] ?? 0), 0);
}
