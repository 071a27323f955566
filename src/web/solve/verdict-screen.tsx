import type { Deal } from "../../attempt/attempt.ts";
import type { Line } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import type { Why } from "../../coach/why/why.ts";
import { RecordTable } from "../stage/record-table.tsx";
import { Signs } from "../widgets/signs.tsx";
import { SolveFrame } from "./frame.tsx";
import type { Finding, Search } from "./search.ts";

interface VerdictProps {
  readonly deal: Deal;
  readonly line: Line;
  readonly search: Search;
  readonly onShowWhy: (why: Why) => void;
  /** Takes back the last move that was made, or with none, returns to the cards. */
  readonly back: { readonly label: string; run(): void };
}

const duration = (seconds: number) =>
  seconds < 60 ? counted(seconds, "second") : counted(Math.round(seconds / 60), "minute");

function wordsFor(finding: Finding): [title: string, detail: string] {
  switch (finding.kind) {
    case "searching":
      return [
        "Searching…",
        finding.spent > 0 ? `This one is hard. The search has ${duration(finding.seconds)}.` : "",
      ];
    case "undecided":
      return ["Not decided yet", finding.text];
    case "lost":
      return ["This cannot be won", finding.why?.text ?? ""];
    case "solved":
      return [
        finding.par > 0 ? `The best play leaves ${counted(finding.par, "card")}` : "This can be won",
        "Finding a short way…",
      ];
  }
}

/** A position with no line to follow, or none yet. */
export function VerdictScreen({ deal, line, search, onShowWhy, back }: VerdictProps) {
  const finding = search.finding.value;
  const [title, detail] = wordsFor(finding);
  const why = finding.kind === "lost" ? finding.why : undefined;
  const more = finding.kind === "undecided" ? finding.seconds : undefined;
  const action = (label: string, run: () => void, isPrimary = true) => (
    <button type="button" key={label} class={isPrimary ? "button primary" : "button"} onClick={run}>
      {label}
    </button>
  );
  return (
    <SolveFrame
      deal={deal}
      table={<RecordTable deal={deal} line={line} count={0} annotations={{ named: why?.cards }} />}
      actions={[
        action(back.label, back.run, false),
        finding.kind === "searching" && finding.spent > 0 && action("Stop", () => search.stop(), false),
        more && action(`Search for ${duration(more)}`, () => search.start(more)),
        why && action("Show me why", () => onShowWhy(why)),
      ]}
    >
      <div class="verdict" role="status" data-result={finding.kind}>
        <h2>{title}</h2>
        <p class={why && "why"}>
          <Signs text={detail} />
        </p>
      </div>
      {finding.kind === "searching" && finding.spent > 0 && (
        <progress value={finding.spent} max={finding.seconds} aria-label="Time spent" />
      )}
      {finding.kind === "solved" && <progress aria-label="Shortening" />}
    </SolveFrame>
  );
}
