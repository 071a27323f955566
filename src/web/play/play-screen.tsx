import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasEnded } from "../../attempt/history.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import type { Seated } from "../game/session.ts";
import type { Opening } from "../game/subject.ts";
import { CoachedTable } from "../stage/coached-table.tsx";
import { useGamePage } from "../stage/game-page.ts";
import { Header } from "../stage/header.tsx";
import { useShortcuts } from "../stage/shortcuts.ts";
import { useSkippable } from "../stage/use-skippable.ts";
import { isTableInView } from "../widgets/keyboard.ts";
import { NoteStrip } from "./note-strip.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { Toolbar } from "./toolbar.tsx";

interface PlayProps {
  readonly seated: Seated;
  /** Once it has been fetched. */
  readonly EndScreen: FunctionComponent<{ seated: Seated }> | undefined;
}

export function PlayScreen({ seated, EndScreen }: PlayProps) {
  const { session, lobby, dialogs, withCoaching } = useGamePage();
  const { attempt, play } = seated;
  const history = play.history.value;
  const isEnded = hasEnded(history);
  const review = (opening?: Opening) =>
    withCoaching(({ reviews }) => reviews.open(session.current as Replayed, opening));
  const commands = {
    newDeal: () => lobby.newDeal(),
    restart: () => lobby.restart(),
    undo: () => play.undo(),
    redo: () => play.redo(),
    hint: () => withCoaching(({ coach }) => coach.hint()),
    review: () => review(),
    showWhy: (at: number) => review({ at, showsWhy: true }),
    more: () => dialogs.show({ name: "menu" }),
    listKeys: () => dialogs.show({ name: "keys" }),
  };
  useShortcuts(commands);
  useSkippable(isEnded);
  const shown = useRef(play);
  useLayoutEffect(() => {
    if (shown.current !== play && !isTableInView()) scrollTo(0, 0);
    shown.current = play;
  }, [play]);
  return (
    <div class="screen playing">
      <Header deal={attempt} canChoose />
      <Scoreboard replayed={{ attempt, history }} />
      <CoachedTable deal={attempt} play={play} as="game" exits={commands} />
      {isEnded && EndScreen && <EndScreen key={play} seated={seated} />}
      <NoteStrip />
      <Toolbar play={play} commands={commands} />
    </div>
  );
}
