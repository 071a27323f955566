import type { ComponentChildren } from "preact";

/** Places are percentages across and pixels down, so that a plot fills any width while its text keeps its size. */
export interface Scale {
  /** A period's middle is its index plus a half. */
  x(periods: number): string;
  y(value: number): number;
}

interface PlotProps {
  readonly title: string;
  readonly remark: string;
  /** What it shows, for someone who cannot see it. */
  readonly inWords: string;
  /** One for each period. */
  readonly labels: readonly string[];
  readonly highest: number;
  readonly draw: (scale: Scale) => ComponentChildren;
  readonly children?: ComponentChildren;
}

const TOP = 8;
const FLOOR = 128;
const LABEL_HEIGHT = 20;

/** 1, 2, 5, 10, 20…: the least that covers the values in four steps. */
function stepFor(highest: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => 4 * each >= highest);
    if (step) return step;
  }
}

/** The frame of a chart over time: its caption, rules and labels. */
export function Plot({ title, remark, inWords, labels, highest, draw, children }: PlotProps) {
  const step = stepFor(highest);
  const steps = Math.max(2, Math.ceil(highest / step));
  const scale: Scale = {
    x: (periods) => `${(100 * periods) / labels.length}%`,
    y: (value) => FLOOR - ((FLOOR - TOP) * value) / (steps * step),
  };
  const last = labels.length - 1;
  // Counted back from the latest, and never more than three: that is all that a phone has room for.
  const isLabelled = (index: number) => (last - index) % Math.floor(last / 2) === 0;
  return (
    <figure class="plot">
      <figcaption>
        <strong>{title}</strong> <span class="aside">{remark}</span>
      </figcaption>
      <svg height={FLOOR + LABEL_HEIGHT} role="img" aria-label={inWords}>
        {Array.from({ length: steps + 1 }, (_, index) => index * step).map((value) => (
          <g key={value}>
            <line class="rule" x2="100%" y1={scale.y(value)} y2={scale.y(value)} />
            <text x={-6} y={scale.y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {draw(scale)}
        {labels.map(
          (label, index) =>
            isLabelled(index) && (
              <text key={label} x={scale.x(index + 0.5)} y={FLOOR + LABEL_HEIGHT - 3} text-anchor="middle">
                {label}
              </text>
            ),
        )}
      </svg>
      {children}
    </figure>
  );
}
