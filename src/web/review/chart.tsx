import type { Outlook } from "../../coach/review.ts";
import type { Finding } from "./findings.ts";

interface ChartProps {
  readonly outlook: readonly Outlook[] | undefined;
  readonly chances: readonly number[] | undefined;
  readonly findings: readonly Finding[];
  readonly length: number;
  readonly at: number;
  readonly valueText: string;
  readonly onSeek: (at: number) => void;
}

const LABELS = { winnable: "Winnable", unwinnable: "Lost", unknown: "Undecided" } as const;

/** Stretches of positions with the same outlook. */
function stretches(outlook: readonly Outlook[]) {
  const starts = outlook.flatMap(({ verdict, best }, index) =>
    verdict === outlook[index - 1]?.verdict && best === outlook[index - 1]?.best ? [] : index,
  );
  return starts.map((from, index) => ({
    from,
    to: starts[index + 1] ?? outlook.length,
    ...(outlook[from] as Outlook),
  }));
}

/** A step for each position, from the left. */
function ChanceLine({ chances, length }: { readonly chances: readonly number[]; readonly length: number }) {
  const steps = chances.map((chance, count) => `V${(100 * (1 - chance)).toFixed(1)}H${count + 1}`).join("");
  return (
    <svg class="chance-line" viewBox={`0 0 ${length + 1} 100`} preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d={`M0 100${steps}V100`} />
      <path d={`M0 ${steps.slice(1)}`} />
    </svg>
  );
}

/** The whole attempt at a glance, with the slider that steps through it laid on top. */
export function Chart({ outlook = [], chances, findings, length, at, valueText, onSeek }: ChartProps) {
  const share = (count: number) => `${(100 * count) / (length + 1)}%`;
  const undoneAt = [...new Set(findings.flatMap(({ undone }) => undone?.after ?? []))];
  const par = outlook[0]?.best ?? 0;
  const worst = Math.max(par + 1, outlook.at(-1)?.best ?? 0);
  const heightOf = ({ verdict, best }: Outlook) =>
    best === undefined
      ? { winnable: 100, unknown: 70, unwinnable: 44 }[verdict]
      : 100 - (56 * (best - par)) / (worst - par);
  return (
    <div class="chart" data-chances={chances !== undefined}>
      <div aria-hidden="true">
        {stretches(outlook).map((stretch) => (
          <div
            key={stretch.from}
            class="stretch"
            data-verdict={
              stretch.best === undefined ? stretch.verdict : stretch.best === par ? "winnable" : "unwinnable"
            }
            style={{
              left: share(stretch.from),
              width: share(stretch.to - stretch.from),
              height: chances ? undefined : `${heightOf(stretch)}%`,
            }}
          >
            {stretch.best === undefined ? (
              <span class="word">{LABELS[stretch.verdict]}</span>
            ) : (
              <span>{stretch.best}</span>
            )}
          </div>
        ))}
        {chances && chances.length > 0 && <ChanceLine chances={chances} length={length} />}
        {undoneAt.map((count) => (
          <i key={count} class="pin undone" style={{ left: share(count + 1) }} />
        ))}
        {findings.map(
          ({ index, kind, undone }) =>
            !undone && <i key={index} class="pin" data-kind={kind} style={{ left: share(index) }} />,
        )}
      </div>
      <input
        type="range"
        min={0}
        max={length}
        value={at}
        aria-label="Move"
        aria-valuetext={valueText}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
      <i class="needle" style={{ left: share(at + 0.5) }} />
    </div>
  );
}
