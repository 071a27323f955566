import { Ellipsis } from "lucide";
import { GAMES, gameFor } from "../../games/registry.ts";
import { Header } from "../stage/header.tsx";
import { type FrameProps, PanelFrame } from "../stage/panel-frame.tsx";
import { Icon } from "../widgets/icon.tsx";
import { isLooseSpace, useKeydown } from "../widgets/keyboard.ts";
import { usePage } from "../widgets/page.ts";

/** Every screen that follows the entering of the cards is laid out in this. */
export function SolveFrame({ deal, ...parts }: FrameProps) {
  const { dialogs } = usePage();
  const header = (
    <>
      <Header deal={deal} label={`Solve ${GAMES[gameFor(deal.game).id].name.match(/\(.*/) ?? ""}`} />
      <button
        type="button"
        class="tool leave"
        aria-haspopup="dialog"
        onClick={() => dialogs.show({ name: "menu" })}
      >
        <Icon shape={Ellipsis} />
        <span>More</span>
      </button>
    </>
  );
  return <PanelFrame label="Solution" header={header} {...parts} />;
}

interface StepButtonsProps {
  readonly onBack: (() => void) | undefined;
  readonly onNext: (() => void) | undefined;
}

/** Large, for someone whose other hand holds the cards. Never `disabled`, which would drop the keyboard's focus. */
export function StepButtons({ onBack, onNext }: StepButtonsProps) {
  useKeydown((event) => {
    if (!isLooseSpace(event)) return;
    event.preventDefault();
    onNext?.();
  });
  return (
    <>
      <button type="button" class="button step" aria-disabled={!onBack} onClick={onBack}>
        Back
      </button>
      <button type="button" class="button primary step next" aria-disabled={!onNext} onClick={onNext}>
        Next
      </button>
    </>
  );
}
