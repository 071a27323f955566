import { useState } from "preact/hooks";
import { copyText } from "./copying.tsx";
import { Dialog } from "./dialog.tsx";

/** Both are set at build time; the address is empty unless the site's owner gives one. */
declare const OPENHAND_VERSION: string;
declare const OPENHAND_FEEDBACK: string;

/** Trackers and mail programs cut longer addresses short. */
const LONGEST_LINK = 7000;

function sendingLink(report: string): string {
  const isMail = !/^https?:/.test(OPENHAND_FEEDBACK);
  const url = new URL(isMail ? `mailto:${OPENHAND_FEEDBACK.replace(/^mailto:/, "")}` : OPENHAND_FEEDBACK);
  const title = `${isMail ? "subject" : "title"}=Openhand%20feedback`;
  const full = `${url}${url.search ? "&" : "?"}${title}&body=${encodeURIComponent(report)}`;
  return full.length > LONGEST_LINK ? url.href : full;
}

interface FeedbackProps {
  /** A link to the exact position. */
  readonly link: string;
  readonly error?: string | undefined;
}

export function FeedbackDialog({ link, error }: FeedbackProps) {
  const [words, setWords] = useState("");
  const [told, tell] = useState("");
  const facts = [error, `Openhand ${OPENHAND_VERSION}`, link, navigator.userAgent].filter(Boolean).join("\n");
  const report = `${words}\n\n${facts}`.trim();
  return (
    <Dialog title={error ? "Something went wrong" : "Something odd, or an idea?"}>
      {error && <p>That was our fault, and your game is kept. A report would help us to mend it.</p>}
      <label class="stacked">
        <span>{error ? "What were you doing?" : "Tell us about it"}</span>
        <textarea rows={4} value={words} onInput={(event) => setWords(event.currentTarget.value)} />
      </label>
      <label class="stacked">
        <span>This goes with it</span>
        <textarea class="code" readOnly rows={4} value={facts} />
      </label>
      <div class="actions">
        <p role="status">{told}</p>
        <button
          type="button"
          class={OPENHAND_FEEDBACK ? "button" : "button primary"}
          onClick={() => copyText(report, "Copied.", tell)}
        >
          Copy report
        </button>
        {OPENHAND_FEEDBACK && (
          <a class="button primary" href={sendingLink(report)} target="_blank" rel="noreferrer">
            Send report
          </a>
        )}
      </div>
    </Dialog>
  );
}
