import { ACE, type Card, rankOf } from "../../cards/card.ts";
import { type Column, isCell, isColumn } from "../../games/position.ts";
import type { Account, Goal } from "./goal.ts";
import type { Play, Table } from "./plays.ts";

/** The plays of a would-be stage, up to the one that would achieve its goal. */
export interface Stretch {
  readonly start: Table;
  readonly plays: readonly Play[];
  readonly last: Play;
}

/** An account, before counting the moves that do nothing for it, with the plays that bring it about. */
export interface Achievement extends Account {
  readonly by: readonly Play[];
}

const FEWEST_IN_A_RUN = 3;
const MOST_COLUMNS_NAMED = 3;

const timesMoved = (plays: readonly Play[], card: Card) => plays.filter((play) => play.card === card).length;

function emptying({ start, plays, last }: Stretch): Achievement | undefined {
  const { source } = last;
  if (!last.empties || !isColumn(source)) return undefined;
  const [card, ...above] = start.faceUp(source);
  if (!card || plays.find((play) => play.empties && play.source === source) !== last) return undefined;
  const weakness = (last.isSourceReused ? 0 : 2.5) + (above.length === 0 ? 0.5 : 0);
  return { goal: { kind: "empty-column", pile: source, card }, weakness, by: [last] };
}

function digging({ start, plays, last }: Stretch): Achievement | undefined {
  const { card } = last;
  // Cards that travel with it, as a run, did not have to be dug off.
  const depth = start.depthOf(card) - last.carried;
  if (depth <= 0 || timesMoved(plays, card) > 1) return undefined;
  const dullness = last.goesHome ? 0.5 : 1.75;
  return {
    goal: { kind: "dig", card },
    weakness: rankOf(card) === ACE ? 0 : dullness + 1 / depth,
    by: [last],
  };
}

function uncoveringParent({ start, plays, last }: Stretch): Achievement | undefined {
  const { parent: card, card: child } = last;
  if (!card || start.depthOf(card) === 0 || timesMoved(plays, card) > 0) return undefined;
  if (!start.inView(child) || start.pileOf(child) === start.pileOf(card)) return undefined;
  return { goal: { kind: "dig", card, child }, weakness: 2, by: [last] };
}

function building({ start, plays, last }: Stretch): Achievement | undefined {
  const firstLaid = last.run.findIndex((card, index) => index > 0 && timesMoved(plays, card) > 0);
  if (firstLaid < 0) return undefined;
  const card = last.run[firstLaid - 1] as Card;
  const laid = last.run.slice(firstLaid);
  const by = plays.filter((play) => laid.includes(play.card));
  if (laid.length < 2 || by.length < 2 || !start.inView(card)) return undefined;
  const wasRun = laid.slice(1).every((child, index) => start.cardUnder(child) === laid[index]);
  const weakness = laid.length < FEWEST_IN_A_RUN ? 1.5 : 0.5;
  return { goal: { kind: wasRun ? "rebuild-run" : "build-run", card }, weakness, by };
}

function turningUp({ start, plays, last }: Stretch): Achievement | undefined {
  if (!last.turnsUp) return undefined;
  const by = plays.filter(({ turnsUp }) => turnsUp);
  const piles = [...new Set(by.map(({ source }) => source as Column))];
  if (piles.length > MOST_COLUMNS_NAMED) return undefined;
  const pile = piles[0] as Column;
  const goal: Goal = {
    kind: "turn-up",
    count: by.length,
    piles: piles.toSorted(),
    pile,
    card: start.faceUp(pile)[0],
  };
  return { goal, weakness: piles.length - 1, by };
}

function playingFromStock({ start, plays, last }: Stretch): Achievement | undefined {
  if (last.source !== "w") return undefined;
  const by = plays.filter(({ source }) => source === "w");
  const cards = by.map(({ card }) => card);
  return {
    goal: { kind: "from-stock", cards, ...start.lookingAt(cards[0]) },
    weakness: 1 + cards.length / 2,
    by,
  };
}

function freeingCells({ start, plays, last }: Stretch): Achievement | undefined {
  if (!isCell(last.source)) return undefined;
  const by = plays.filter(({ source }) => isCell(source));
  const count = by.length - plays.filter(({ fillsCell }) => fillsCell).length;
  if (count < 2) return undefined;
  return { goal: { kind: "free-cells", count, ...start.lookingAt(by[0]?.card) }, weakness: 1, by };
}

function placing({ start, last }: Stretch): Achievement | undefined {
  if (last.goesHome) return undefined;
  return {
    goal: { kind: "place", cards: [last.card], ...start.lookingAt(last.card) },
    weakness: 3,
    by: [last],
  };
}

const READINGS = [
  emptying,
  digging,
  uncoveringParent,
  building,
  turningUp,
  playingFromStock,
  freeingCells,
  placing,
];

/** Every goal that the last play of a stretch achieves. */
export function achievementsOf(stretch: Stretch): Achievement[] {
  return READINGS.map((read) => read(stretch)).filter((achievement) => achievement !== undefined);
}
