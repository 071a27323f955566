import { openDialog } from "../dialog-state.ts";
import { Announcer } from "../panels/announcer.tsx";
import { extras } from "./later.ts";
import { reviewing } from "./page.ts";
import { PlayScreen } from "./play-screen.tsx";
import { session } from "./session.ts";

function Screen() {
  const ReviewScreen = extras.value?.ReviewScreen;
  if (reviewing.value && ReviewScreen)
    return <ReviewScreen key={reviewing.value} subject={reviewing.value} />;
  return session.value ? <PlayScreen session={session.value} /> : null;
}

export function App() {
  const GameDialogs = extras.value?.GameDialogs;
  return (
    <>
      <Screen />
      <Announcer />
      {openDialog.value && GameDialogs && <GameDialogs dialog={openDialog.value} />}
    </>
  );
}
