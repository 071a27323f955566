import type { ReadonlySignal } from "@preact/signals";
import type { Subject } from "../game/subject.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import type { GamePage } from "../stage/game-page.ts";
import { Announcer } from "../widgets/notes.tsx";
import { PageContext } from "../widgets/page.ts";
import type { Deferred } from "./deferred.ts";

interface AppProps {
  readonly page: GamePage;
  readonly reviewing: ReadonlySignal<Subject | undefined>;
  readonly deferred: ReadonlySignal<Deferred | undefined>;
}

export function App({ page, reviewing, deferred }: AppProps) {
  const later = deferred.value;
  const subject = reviewing.value;
  const seated = page.session.seated.value;
  const dialog = page.dialogs.open.value;
  return (
    <PageContext value={page}>
      {subject && later ? (
        <later.ReviewScreen key={subject} subject={subject} />
      ) : (
        seated && <PlayScreen seated={seated} EndScreen={later?.EndScreen} />
      )}
      <Announcer />
      {dialog && later && <later.GameDialogs dialog={dialog} />}
    </PageContext>
  );
}
