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
        {counts.map((count, value) => {
          const height = count === 0 ? 0 : Math.max(1, Math.round((BARS_HEIGHT * count) / tallest));
          const x = (value * pitch + 1).toFixed(1);
          return (
            <rect
              key={x}
              x={x}
              y={BARS_HEIGHT - height}
              width={(pitch - 2).toFixed(1)}
              height={height}
              rx="1.5"
            />
          );
        })}
        <path d={`M0 ${BARS_HEIGHT + 0.5}H${WIDTH}`} />
        {ticks.map((value) => (
          <text key={value} x={((value + 0.5) * pitch).toFixed(1)} y={BARS_HEIGHT + 15}>
            {value}
          </text>
        ))}
      </svg>
    </figure>
  );
}
