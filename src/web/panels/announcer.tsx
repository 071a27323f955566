import { announcement } from "../notes.ts";

/** The page's one live region. Each announcement is a new node, so that repeated words are heard again. */
export function Announcer() {
  const { text, count } = announcement.value;
  return (
    <div class="unseen" role="status" aria-live="polite">
      <span key={count}>{text}</span>
    </div>
  );
}
