// A tally holds a cost and two small counts in one number, so that one addition adds all three.

const COUNT_BITS = 4;
const COUNT = (1 << COUNT_BITS) - 1;
const COST_SHIFT = 2 * COUNT_BITS;

export const AN_EMPTY_COLUMN = 1;
export const AN_EMPTY_CELL = 1 << COUNT_BITS;
export const tallyOfCost = (cost: number) => Math.round(cost) << COST_SHIFT;

export const emptyColumnsIn = (tally: number) => tally & COUNT;
export const emptyCellsIn = (tally: number) => (tally >> COUNT_BITS) & COUNT;
export const costIn = (tally: number) => tally >> COST_SHIFT;
