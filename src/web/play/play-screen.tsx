import { hasEnded } from "../../attempt/history.ts";
import { endOf } from "../../attempt/line.ts";
import { useKeydown } from "../keyboard.ts";
import { Header } from "../panels/header.tsx";
import { NoteStrip } from "../panels/note-strip.tsx";
import { Scoreboard } from "../panels/scoreboard.tsx";
import { Toolbar } from "../panels/toolbar.tsx";
import { Table } from "../table/table.tsx";
import { extras } from "./later.ts";
import type { Session } from "./session.ts";
import { handleShortcut } from "./shortcuts.ts";
import { playMove, shownHint } from "./turns.ts";

export function PlayScreen({ session }: { readonly session: Session }) {
  const { attempt, history, arrival } = session;
  const EndScreen = extras.value?.EndScreen;
  const hint = shownHint.value;
  useKeydown(handleShortcut);
  return (
    <div class="screen playing">
      <Header deal={attempt} canChoose />
      <Scoreboard history={history} />
      <Table
        position={endOf(history.line)}
        arrival={arrival}
        deal={typeof attempt.start === "number" ? attempt.start : undefined}
        drawn={hint && [{ move: hint.move, tone: "advice" }]}
        onMove={hasEnded(history) ? undefined : playMove}
      />
      {hasEnded(history) && EndScreen && <EndScreen key={attempt.id} session={session} />}
      <NoteStrip />
      <Toolbar history={history} />
    </div>
  );
}
