import {
  BookOpen,
  ChartColumn,
  CircleQuestionMark,
  ClipboardPen,
  Flag,
  Keyboard,
  Layers,
  LayoutGrid,
  MessageSquare,
  ScanSearch,
  Settings,
} from "lucide";
import { hasEnded, isBegun } from "../../attempt/history.ts";
import { siteUrl } from "../address.ts";
import { type OpenDialog, showDialog } from "../dialog-state.ts";
import { checkWinnable } from "../play/coaching.ts";
import type { Session } from "../play/session.ts";
import { giveUp } from "../play/turns.ts";
import { openReview } from "../review/subject.ts";
import { CopyLinkItem } from "./deals-dialog.tsx";
import { Dialog } from "./dialog.tsx";
import { MenuItem } from "./menu-item.tsx";

const opens = (dialog: OpenDialog) => () => showDialog(dialog);

/** Waits for the dialog to hand the focus back, which would scroll the page again. */
const showGuide = () => setTimeout(() => document.getElementById("guide")?.focus());

export function MenuDialog({ session }: { readonly session: Session }) {
  const isOpen = !hasEnded(session.history);
  return (
    <Dialog title="More">
      <div class="menu">
        {isOpen && <MenuItem icon={CircleQuestionMark} label="Can I still win?" action={checkWinnable} />}
        {isBegun(session.history) && (
          <MenuItem icon={ScanSearch} label="Review" action={() => openReview(session)} />
        )}
        {isOpen && <MenuItem icon={Flag} label="Give up" action={giveUp} />}
        <CopyLinkItem session={session} />
      </div>
      <div class="menu">
        <MenuItem icon={Layers} label="Choose a deal" action={opens({ name: "deals" })} />
        <MenuItem icon={ClipboardPen} label="Enter a deal" action={opens({ name: "enter" })} />
        <MenuItem icon={LayoutGrid} label="All games" action={siteUrl()} />
        <MenuItem icon={ChartColumn} label="Statistics" action={siteUrl("stats/")} />
      </div>
      <div class="menu">
        <MenuItem icon={Settings} label="Settings" action={opens({ name: "settings" })} />
        <MenuItem icon={BookOpen} label="How to play" action={showGuide} />
        <MenuItem icon={Keyboard} label="Keys" action={opens({ name: "keys" })} />
        <MenuItem
          icon={MessageSquare}
          label="Something odd, or an idea?"
          action={opens({ name: "feedback" })}
          isLong
        />
      </div>
    </Dialog>
  );
}
