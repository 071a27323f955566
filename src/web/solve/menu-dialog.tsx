import { Copy, Pencil, Play, Printer, Settings, Share2 } from "lucide";
import { hasStandardNotation, writeStandard } from "../../notation/standard.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { dealUrl } from "../base/address.ts";
import { useCopy } from "../widgets/copying.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { MenuItem } from "../widgets/menu-item.tsx";
import { usePage } from "../widgets/page.ts";
import { instructionsAsText } from "./instructions.ts";
import type { Journey, Standing } from "./journey.ts";

interface MenuProps {
  readonly journey: Journey;
  readonly standing: Standing;
  readonly link: string;
  readonly onEdit: () => void;
}

export function MenuDialog({
  journey: { game, solution },
  standing: { position, unknown },
  link,
  onEdit,
}: MenuProps) {
  const { dialogs } = usePage();
  const copy = useCopy();
  const copyLink = () => copy(link, "Link copied.");
  const isCalledOff = (error: unknown) => error instanceof DOMException && error.name === "AbortError";
  const share = () =>
    navigator
      .share?.({ url: link })
      .catch((error: unknown) => (isCalledOff(error) ? undefined : copyLink())) ?? copyLink();
  return (
    <Dialog title="More">
      <div class="menu">
        <MenuItem icon={Pencil} label="Change the cards" action={onEdit} />
        <MenuItem icon={Share2} label="Share a link" action={share} />
        {solution.length > 0 && (
          <>
            <MenuItem
              icon={Copy}
              label="Copy the moves"
              action={() => copy(instructionsAsText(position, solution), "Moves copied.")}
            />
            {/* Once the dialog has gone, or it would be printed too. */}
            <MenuItem icon={Printer} label="Print" action={() => setTimeout(print)} />
            {hasStandardNotation(position.game) && (
              <MenuItem
                icon={Copy}
                label="Copy in standard notation"
                action={() => copy(writeStandard(position, solution), "Moves copied.")}
                isLong
              />
            )}
          </>
        )}
        {unknown.length === 0 && (
          <MenuItem
            icon={Play}
            label="Play it as a game"
            action={dealUrl({ game, start: writeBoard(position) })}
          />
        )}
        <MenuItem icon={Settings} label="Settings" action={() => dialogs.show({ name: "settings" })} />
      </div>
    </Dialog>
  );
}
