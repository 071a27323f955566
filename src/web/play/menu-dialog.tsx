import {
  BookOpen,
  ChartColumn,
  CircleQuestionMark,
  ClipboardPen,
  Flag,
  GraduationCap,
  Keyboard,
  Layers,
  LayoutGrid,
  MessageSquare,
  Puzzle,
  ScanSearch,
  Settings,
  WandSparkles,
} from "lucide";
import { hasEnded, isBegun } from "../../attempt/history.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { siteUrl } from "../base/address.ts";
import { puzzlesUrl, solveUrl } from "../progress/addresses.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { MenuItem } from "../widgets/menu-item.tsx";
import type { OpenDialog } from "../widgets/page.ts";
import { CopyLinkItem, RulesItem } from "./deals-dialog.tsx";
import { showRules } from "./note-strip.tsx";

/** Waits for the dialog to hand the focus back, which would scroll the page again. */
const showGuide = () => setTimeout(showRules);

export function MenuDialog({ current }: { readonly current: Replayed }) {
  const { game, session, dialogs } = useGamePage();
  const { coach, reviews } = useCoaching();
  const opens = (dialog: OpenDialog) => () => dialogs.show(dialog);
  const giveUp = () => session.seated.value?.play.giveUp();
  const isOpen = !hasEnded(current.history);
  return (
    <Dialog title="More">
      <div class="menu">
        {isOpen && (
          <MenuItem icon={CircleQuestionMark} label="Can I still win?" action={() => coach.checkWinnable()} />
        )}
        {isBegun(current.history) && (
          <MenuItem icon={ScanSearch} label="Review" action={() => reviews.open(current)} />
        )}
        {isOpen && <MenuItem icon={Flag} label="Give up" action={giveUp} />}
        <CopyLinkItem deal={current.attempt} />
      </div>
      <div class="menu">
        <MenuItem icon={Layers} label="Choose a deal" action={opens({ name: "deals" })} />
        <MenuItem icon={ClipboardPen} label="Enter a deal" action={opens({ name: "enter" })} />
        <MenuItem icon={GraduationCap} label="Lessons" action={siteUrl("learn/")} />
        <MenuItem icon={Puzzle} label="Puzzles" action={puzzlesUrl({ game: game.id })} />
        <MenuItem icon={WandSparkles} label="Solve a deal" action={solveUrl(current.attempt.game)} />
        <MenuItem icon={LayoutGrid} label="All games" action={siteUrl()} />
        <MenuItem icon={ChartColumn} label="Statistics" action={siteUrl("stats/")} />
      </div>
      <div class="menu">
        <MenuItem icon={Settings} label="Settings" action={opens({ name: "settings" })} />
        <RulesItem />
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
