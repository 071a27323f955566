import { useMemo, useState } from "preact/hooks";
import { counted } from "../../cards/names.ts";
import type { Variant } from "../../games/position.ts";
import {
  type Period,
  type Progress,
  progressOf,
  type Unit,
  WIN_KINDS,
  type WinKind,
} from "../../stats/progress.ts";
import type { Summary } from "../../stats/summary.ts";
import type { ProofOf } from "../../stats/totals.ts";
import { capitalised, formatDate, today } from "../base/format.ts";
import { GameSelect } from "./game-select.tsx";
import { Plot, type Scale } from "./plot.tsx";

/** Drawn on a tile of six pixels, so that no grade is known by its colour alone. The harder, the more ink. */
const TEXTURES: Readonly<Record<WinKind, string>> = {
  gentle: "M2 2h2v2H2z",
  easy: "M0 6V5l5-5h1v1L1 6zM0 0h1L0 1zM6 6H5l1-1z",
  medium: "M0 2h2V0h2v2h2v2H4v2H2V4H0z",
  hard: "M0 0h6v6H0z",
  other: "",
};

/** Of a period's width. */
const BAR = 0.7;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const winsIn = ({ wins }: Period, kinds: readonly WinKind[] = WIN_KINDS) =>
  sum(kinds.map((kind) => wins[kind]));
const kindsWon = ({ periods }: Progress) =>
  WIN_KINDS.filter((kind) => periods.some(({ wins }) => wins[kind] > 0));
const hasPars = ({ periods }: Progress) => periods.some(({ overPar }) => overPar !== undefined);

const labelOf = (unit: Unit, { start }: Period) =>
  unit === "month" ? formatDate(start, { month: "short", year: "numeric" }) : formatDate(start);

function Legend({ kinds }: { readonly kinds: readonly WinKind[] }) {
  return (
    <ul class="legend" aria-hidden="true">
      {kinds.map((kind) => (
        <li key={kind}>
          <svg width="20" height="20" aria-hidden="true">
            <pattern
              id={`texture-${kind}`}
              data-kind={kind}
              width="6"
              height="6"
              patternUnits="userSpaceOnUse"
            >
              <rect width="6" height="6" />
              <path d={TEXTURES[kind]} />
            </pattern>
            <rect
              class="wins"
              data-kind={kind}
              x="1"
              y="1"
              width="18"
              height="18"
              fill={`url(#texture-${kind})`}
            />
          </svg>
          {capitalised(kind)}
        </li>
      ))}
    </ul>
  );
}

function Wins(progress: Progress) {
  const { unit, periods } = progress;
  const kinds = kindsWon(progress);
  const totals = kinds.map((kind) => `${sum(periods.map(({ wins }) => wins[kind]))} ${capitalised(kind)}`);
  const bars = ({ x, y }: Scale) =>
    periods.map((period, index) =>
      kinds.map((kind, below) => {
        const top = y(winsIn(period, kinds.slice(0, below + 1)));
        return (
          period.wins[kind] > 0 && (
            <rect
              key={kind}
              class="wins"
              data-kind={kind}
              x={x(index + (1 - BAR) / 2)}
              y={top}
              width={x(BAR)}
              height={y(0) - y(period.wins[kind])}
              fill={`url(#texture-${kind})`}
            />
          )
        );
      }),
    );
  return (
    <Plot
      title="Unaided wins"
      remark={`Each ${unit}, by grade`}
      inWords={`Over ${counted(periods.length, unit)}: ${totals.join(", ")}.`}
      labels={periods.map((period) => labelOf(unit, period))}
      highest={Math.max(...periods.map((period) => winsIn(period)))}
      draw={bars}
    >
      <Legend kinds={kinds} />
    </Plot>
  );
}

function OverPar({ unit, periods }: Progress) {
  const labels = periods.map((period) => labelOf(unit, period));
  const points = periods.flatMap(({ overPar }, index) => (overPar === undefined ? [] : { index, overPar }));
  const ends = points.filter((point) => point === points[0] || point === points.at(-1));
  const line = ({ x, y }: Scale) =>
    points.map(({ index, overPar }, order) => {
      const before = points[order - 1] ?? { index, overPar };
      return (
        <g key={index} class="over-par">
          <line x1={x(before.index + 0.5)} y1={y(before.overPar)} x2={x(index + 0.5)} y2={y(overPar)} />
          <circle cx={x(index + 0.5)} cy={y(overPar)} r="4" />
        </g>
      );
    });
  return (
    <Plot
      title="Mean cards over par"
      remark={`Each ${unit}; lower is better`}
      inWords={`${ends.map(({ index, overPar }) => `${labels[index]}: ${overPar.toFixed(1)}`).join(", to ")}.`}
      labels={labels}
      highest={Math.max(...points.map(({ overPar }) => overPar))}
      draw={line}
    />
  );
}

function Figures(progress: Progress) {
  const { unit, periods } = progress;
  const kinds = kindsWon(progress);
  const inWords = ({ wins }: Period) =>
    kinds.flatMap((kind) => (wins[kind] > 0 ? `${wins[kind]}\u00a0${capitalised(kind)}` : [])).join(", ");
  return (
    <details>
      <summary>Show as a table</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{unit === "week" ? "Week from" : capitalised(unit)}</th>
            <th scope="col">Unaided wins</th>
            {hasPars(progress) && <th scope="col">Over par</th>}
          </tr>
        </thead>
        <tbody>
          {periods.map((period) => (
            <tr key={period.start}>
              <th scope="row">{labelOf(unit, period)}</th>
              <td>{inWords(period) || 0}</td>
              {hasPars(progress) && <td>{period.overPar?.toFixed(1) ?? "–"}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

interface ProgressChartProps {
  readonly summaries: readonly Summary[];
  readonly proofOf: ProofOf;
}

export function ProgressChart({ summaries, proofOf }: ProgressChartProps) {
  const [game, setGame] = useState<Variant>();
  const progress = useMemo(() => {
    const chosen = summaries.filter((summary) => !game || summary.game === game);
    // A result dated by a clock that ran ahead would push all the others off the chart.
    return progressOf(chosen, proofOf, (time) => today(Math.min(time, Date.now())));
  }, [summaries, proofOf, game]);
  return (
    <section class="panel progress">
      <div class="panel-head">
        <h2>Progress</h2>
        {summaries.length > 0 && (
          <GameSelect label="Game to chart" value={game} played={summaries} offersAll onChange={setGame} />
        )}
      </div>
      {progress ? (
        <>
          <div class="plots">
            {kindsWon(progress).length > 0 && <Wins {...progress} />}
            {hasPars(progress) && <OverPar {...progress} />}
          </div>
          <Figures {...progress} />
        </>
      ) : (
        <p class="aside">
          Games that you win without help will be charted here, and your cards over par in Golf.
        </p>
      )}
    </section>
  );
}
