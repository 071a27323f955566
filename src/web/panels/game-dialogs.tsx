import { isBegun } from "../../attempt/history.ts";
import { movesOf } from "../../attempt/line.ts";
import { recordUrl, siteUrl } from "../address.ts";
import { closeDialog, type OpenDialog } from "../dialog-state.ts";
import { reviewing } from "../play/page.ts";
import { session } from "../play/session.ts";
import { CopyDialog } from "./copying.tsx";
import { DealsDialog } from "./deals-dialog.tsx";
import { Dialog } from "./dialog.tsx";
import { EnterDialog } from "./enter-dialog.tsx";
import { FeedbackDialog } from "./feedback-dialog.tsx";
import { KeysDialog } from "./keys-dialog.tsx";
import { MenuDialog } from "./menu-dialog.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";

function linkToPosition(): string {
  if (reviewing.value || !session.value) return location.href;
  const { attempt, history } = session.value;
  return recordUrl(attempt, movesOf(history.line), history.line.steps.length);
}

function BadAddressDialog({ text }: { readonly text: string }) {
  const hasGame = session.value && isBegun(session.value.history);
  return (
    <Dialog title="That link leads nowhere">
      <p>{text}</p>
      <div class="actions">
        <a class="button" href={siteUrl()}>
          All games
        </a>
        <button type="button" class="button primary" onClick={closeDialog}>
          {hasGame ? "Carry on with my game" : "Play another deal"}
        </button>
      </div>
    </Dialog>
  );
}

export function GameDialogs({ dialog }: { readonly dialog: OpenDialog }) {
  const current = session.value;
  switch (dialog.name) {
    case "menu":
      return current ? <MenuDialog session={current} /> : null;
    case "deals":
      return current ? <DealsDialog session={current} /> : null;
    case "enter":
      return current ? <EnterDialog session={current} /> : null;
    case "settings":
      return <SettingsDialog />;
    case "keys":
      return <KeysDialog />;
    case "feedback":
      return <FeedbackDialog link={linkToPosition()} />;
    case "error":
      return <FeedbackDialog link={linkToPosition()} error={dialog.text} />;
    case "bad-address":
      return <BadAddressDialog text={dialog.text} />;
    case "copy":
      return <CopyDialog text={dialog.text} />;
  }
}
