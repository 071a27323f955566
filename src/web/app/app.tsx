import { PlayScreen } from "../play/play-screen.tsx";
import type { GamePage } from "../stage/game-page.ts";
import { Announcer } from "../widgets/notes.tsx";
import { PageContext } from "../widgets/page.ts";
import type * as Deferred from "./deferred.ts";
import type { Loader } from "./loader.ts";
import type { Router } from "./router.ts";

interface AppProps {
  readonly page: GamePage;
  readonly router: Router;
  readonly deferred: Loader<typeof Deferred>;
}

export function App({ page, router, deferred }: AppProps) {
  const later = page.coaching.value && deferred.loaded.value;
  const subject = router.reviewing.value;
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
