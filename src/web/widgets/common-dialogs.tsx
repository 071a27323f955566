import { CopyDialog } from "./copying.tsx";
import { FeedbackDialog } from "./feedback-dialog.tsx";
import type { OpenDialog } from "./page.ts";
import { SettingsDialog } from "./settings-dialog.tsx";

/** The dialogs that any page may open. `link` leads to what the player is looking at, for a report. */
export function CommonDialogs({ dialog, link }: { readonly dialog: OpenDialog; readonly link: string }) {
  switch (dialog.name) {
    case "settings":
      return <SettingsDialog />;
    case "feedback":
      return <FeedbackDialog link={link} />;
    case "error":
      return <FeedbackDialog link={link} error={dialog.text} />;
    case "copy":
      return <CopyDialog text={dialog.text} />;
    default:
      return null;
  }
}
