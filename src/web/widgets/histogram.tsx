/** @jsxImportSource preact */

interface HistogramProps {
  readonly title: string;
  readonly remark: string;
  /** How often each number from 0 up occurred. */
  readonly counts: readonly number[];
  readonly bins: number;
}

const WIDTH = 260;
const BARS_HEIGHT = 76;

export function Histogram({ title, remark, counts, bins }: HistogramProps) {
  const pitch = WIDTH / bins;
  const tallest = Math.max(1, ...counts);
  const ticks = Array.from({ length: bins }, (_, value) => value).filter(
    (value) => bins <= 12 || value % 5 === 0,
  );
  const inWords = counts.flatMap((count, value) => (count > 0 ? `${value}: ${count}` : [])).join(", ");
  const middleOf = (value: number) => ((value + 0.5) * pitch).toFixed(1);
  // Each bar steps on from the last, which compresses far better in a page than a place for each.
  const bars = counts.map((count) => {
    const height = Math.ceil((BARS_HEIGHT * count) / tallest);
    return `v-${height}m${pitch.toFixed(2)} ${height}`;
  });
  return (
    <figure class="histogram">
      <figcaption>
        <strong>{title}</strong> <span>{remark}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${BARS_HEIGHT + 18}`}
        role="img"
        aria-label={`Times for each number. ${inWords}`}
      >
        <path
          class="bars"
          d={`M${middleOf(0)} ${BARS_HEIGHT}${bars.join("")}`}
          stroke-width={(pitch - 2).toFixed(1)}
        />
        <path d={`M0 ${BARS_HEIGHT + 0.5}H${WIDTH}`} />
        {ticks.map((value) => (
          <text key={value} x={middleOf(value)} y={BARS_HEIGHT + 15}>
            {value}
          </text>
        ))}
      </svg>
    </figure>
  );
}
