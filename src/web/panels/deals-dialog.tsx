import { CalendarDays, ClipboardPen, LandPlot, Link } from "lucide";
import { useState } from "preact/hooks";
import { parseDealNumber } from "../../cards/shuffle.ts";
import { OpenhandError } from "../../error.ts";
import { dealUrl } from "../address.ts";
import { closeDialog, showDialog } from "../dialog-state.ts";
import { today } from "../format.ts";
import { dealAttempt, leaveFor, newDeal } from "../play/attempts.ts";
import { dealOfDay, newId, shuffledDeal } from "../play/deals.ts";
import { GAME } from "../play/page.ts";
import { attemptAt } from "../play/routing.ts";
import type { Session } from "../play/session.ts";
import type { Settings } from "../storage/preferences.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { copyText } from "./copying.tsx";
import { Dialog } from "./dialog.tsx";
import { MenuItem } from "./menu-item.tsx";

const GRADE_CHOICES: readonly [Settings["grade"], string, string][] = [
  ["easy", "Easy", "Can be won, and forgives slips"],
  ["medium", "Medium", "Can be won, with some planning"],
  ["hard", "Hard", "Can be won, by a narrow path"],
  ["any", "Any deal", "A true shuffle, win or not"],
];

function startRound(): void {
  leaveFor(dealAttempt(shuffledDeal({ kind: "round", round: newId(), hole: 1 })));
}

function dealGrade(grade: Settings["grade"]): void {
  changeSettings({ grade });
  closeDialog();
  newDeal();
}

function NumberForm() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  async function submit(event: Event) {
    event.preventDefault();
    try {
      leaveFor(await attemptAt({ start: parseDealNumber(text), origin: { kind: "link" } }));
      closeDialog();
    } catch (error) {
      if (!(error instanceof OpenhandError)) throw error;
      setProblem(error.message);
    }
  }
  return (
    <form onSubmit={submit}>
      <div class="inline-form">
        <label for="deal-number">Deal number</label>
        <input
          id="deal-number"
          type="text"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={problem !== ""}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Play
        </button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}

export function CopyLinkItem({ session }: { readonly session: Session }) {
  const copy = () => copyText(dealUrl(session.attempt), "Link to this deal copied.");
  return <MenuItem icon={Link} label="Copy link" action={copy} />;
}

export function DealsDialog({ session }: { readonly session: Session }) {
  return (
    <Dialog title="Choose a deal">
      <div class="grades">
        {GRADE_CHOICES.map(([grade, name, about]) => (
          <button
            type="button"
            key={grade}
            aria-current={grade === settings.value.grade}
            onClick={() => dealGrade(grade)}
          >
            <strong>{name}</strong> <span>{about}</span>
          </button>
        ))}
      </div>
      <NumberForm />
      <div class="menu">
        <MenuItem
          icon={CalendarDays}
          label="Today’s deal"
          action={async () => leaveFor(await attemptAt(await dealOfDay(today())))}
        />
        {GAME === "golf" && <MenuItem icon={LandPlot} label="Round of nine holes" action={startRound} />}
        <MenuItem icon={ClipboardPen} label="Enter a deal" action={() => showDialog({ name: "enter" })} />
        <CopyLinkItem session={session} />
      </div>
    </Dialog>
  );
}
