import { X } from "lucide";
import { useCoaching } from "../stage/game-page.ts";
import { Header } from "../stage/header.tsx";
import { type FrameProps, PanelFrame } from "../stage/panel-frame.tsx";
import { Icon } from "../widgets/icon.tsx";

/** Every part of the review is laid out in this. */
export function ReviewFrame({ deal, ...parts }: FrameProps) {
  const { reviews } = useCoaching();
  const header = (
    <>
      <Header deal={deal} />
      <button type="button" class="tool leave" onClick={() => reviews.close()}>
        <Icon shape={X} />
        <span>Close</span>
      </button>
    </>
  );
  return <PanelFrame label="Review" header={header} {...parts} />;
}
