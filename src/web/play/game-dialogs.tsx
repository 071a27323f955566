import { isBegun } from "../../attempt/history.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { dealUrl, siteUrl } from "../base/address.ts";
import { writeSubject } from "../game/subject.ts";
import { useGamePage } from "../stage/game-page.ts";
import { KeysDialog } from "../stage/keys-dialog.tsx";
import { CommonDialogs } from "../widgets/common-dialogs.tsx";
import { Dialog, DialogFoot } from "../widgets/dialog.tsx";
import type { OpenDialog } from "../widgets/page.ts";
import { DealsDialog } from "./deals-dialog.tsx";
import { EnterDialog } from "./enter-dialog.tsx";
import { MenuDialog } from "./menu-dialog.tsx";
import { RulesDialog } from "./rules-dialog.tsx";

/** A review's own address is such a link already. */
function linkToPosition(current: Replayed | undefined): string {
  if (!current || location.hash.includes("moves=")) return location.href;
  const { line } = current.history;
  return dealUrl(
    current.attempt,
    writeSubject({ deal: current.attempt, line, abandoned: [], at: line.steps.length }),
  );
}

function BadAddressDialog({ text }: { readonly text: string }) {
  const { session, dialogs } = useGamePage();
  const hasGame = session.current && isBegun(session.current.history);
  return (
    <Dialog title="That link leads nowhere">
      <p>{text}</p>
      <DialogFoot>
        <a class="button" href={siteUrl()}>
          All games
        </a>
        <button type="button" class="button primary" onClick={dialogs.close}>
          {hasGame ? "Carry on with my game" : "Play another deal"}
        </button>
      </DialogFoot>
    </Dialog>
  );
}

export function GameDialogs({ dialog }: { readonly dialog: OpenDialog }) {
  const { game, session } = useGamePage();
  const { current } = session;
  switch (dialog.name) {
    case "menu":
      return current && <MenuDialog current={current} />;
    case "deals":
      return current && <DealsDialog current={current.attempt} />;
    case "rules":
      return current && <RulesDialog onTable={current.attempt.game} />;
    case "enter":
      return current && <EnterDialog current={current} />;
    case "keys":
      return (
        <KeysDialog
          game={game}
          redo="Redo"
          hint="Hint: the goal, then the move, then play it"
          newDeal="New deal"
        />
      );
    case "bad-address":
      return <BadAddressDialog text={dialog.text} />;
    default:
      return <CommonDialogs dialog={dialog} link={linkToPosition(current)} />;
  }
}
