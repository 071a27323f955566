import { useState } from "preact/hooks";
import { fetchText } from "../base/fetching.ts";
import { useCopy } from "./copying.tsx";
import { Dialog, DialogFoot } from "./dialog.tsx";
import { feedbackLink } from "./feedback-link.ts";
import { useDraft } from "./use-draft.ts";
import { useLoaded } from "./use-loaded.ts";

/** Both are set at build time; the address is empty unless the site's owner gives one. */
declare const OPENHAND_VERSION: string;
declare const OPENHAND_FEEDBACK: string;

const NO_ADDRESS = "This site has no address for reports. You can pass yours on to whoever runs it.";
const TOO_LONG = "This is too long for a link, so sending also copies the whole report, for you to paste.";

/** Whoever serves the site may name another address than it was built with. */
function loadAddress(): Promise<string> {
  return fetchText("feedback.json")
    .then((text) => String(JSON.parse(text).address))
    .catch(() => OPENHAND_FEEDBACK);
}

interface FeedbackProps {
  /** A link to the exact position. */
  readonly link: string;
  readonly error?: string | undefined;
}

export function FeedbackDialog({ link, error }: FeedbackProps) {
  const [words, setWords] = useDraft("feedback");
  const [told, tell] = useState("");
  const copy = useCopy(tell);
  const { value: address = OPENHAND_FEEDBACK || undefined } = useLoaded(loadAddress, []);
  const facts = [error, `Openhand ${OPENHAND_VERSION}`, link, navigator.userAgent].filter(Boolean).join("\n");
  const report = `${words}\n\n${facts}`.trim();
  const sending = address ? feedbackLink(address, report) : undefined;
  const caveat = address === "" ? NO_ADDRESS : sending?.isWhole === false ? TOO_LONG : "";
  // It rejects when the player closes the sheet without sharing.
  const share = () => navigator.share({ title: "Openhand feedback", text: report }).catch(() => undefined);
  return (
    <Dialog title={error ? "Something went wrong" : "Something odd, or an idea?"}>
      {error && <p>That was our fault, and your game is kept. A report would help us to mend it.</p>}
      <label class="stacked">
        <span>{error ? "What were you doing?" : "Tell us about it"}</span>
        <textarea rows={4} value={words} onInput={(event) => setWords(event.currentTarget.value)} />
      </label>
      <label class="stacked">
        <span>This goes with it</span>
        <textarea class="code" readOnly rows={3} value={facts} />
      </label>
      <DialogFoot message={`${told} ${caveat}`.trim()}>
        {!sending && "share" in navigator && (
          <button type="button" class="button" onClick={share}>
            Share
          </button>
        )}
        <button
          type="button"
          class={sending ? "button" : "button primary"}
          onClick={() => copy(report, "Copied.")}
        >
          Copy report
        </button>
        {sending && (
          <a
            class="button primary"
            href={sending.href}
            target="_blank"
            rel="noreferrer"
            onClick={() => sending.isWhole || copy(report, "Copied.")}
          >
            Send report
          </a>
        )}
      </DialogFoot>
    </Dialog>
  );
}
