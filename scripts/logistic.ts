/** Draws each weight towards 0, where the terms that never differ then stay. */
const RIDGE = 1;

/** The most that the logistic loss ever curves. A step that assumes this cannot overshoot. */
const MOST_CURVATURE = 1 / 4;

/** Logistic regression, a term at a time: the weights by which each of these gaps is likeliest to be above 0. */
export function regress(gaps: readonly (readonly number[])[], sweeps: number): number[] {
  const weights = (gaps[0] ?? []).map(() => 0);
  const margins = new Float64Array(gaps.length);
  const columns = weights.map((_, term) => Float64Array.from(gaps, (gap) => gap[term] as number));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const [term, column] of columns.entries()) {
      let slope = -RIDGE * (weights[term] as number);
      let curvature = RIDGE;
      for (let row = 0; row < column.length; row++) {
        const gap = column[row] as number;
        slope += gap / (1 + Math.exp(margins[row] as number));
        curvature += MOST_CURVATURE * gap * gap;
      }
      const step = slope / curvature;
      (weights[term] as number) += step;
      for (let row = 0; row < column.length; row++)
        (margins[row] as number) += step * (column[row] as number);
    }
  }
  return weights;
}
