import { Menu } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { siteUrl } from "../base/address.ts";
import { Unreachable } from "../base/fetching.ts";
import { type PuzzleQuery, parsePuzzleQuery, puzzlesUrl } from "../progress/addresses.ts";
import { Icon } from "../widgets/icon.tsx";
import { leaveFocusToGame } from "../widgets/keyboard.ts";
import { TryAgain } from "../widgets/try-again.tsx";
import { DrillScreen } from "./drill-screen.tsx";
import { usePracticePage } from "./practice-page.ts";
import type { Opened, PuzzleBook } from "./puzzle-book.ts";
import { PuzzlesDialog } from "./puzzles-dialog.tsx";

/** A puzzle that comes sooner than this needs no word first. */
const SLOW_MS = 600;

function MoreButton() {
  const { dialogs } = usePracticePage();
  return (
    <button
      type="button"
      class="tool leave"
      aria-haspopup="dialog"
      onMouseDown={leaveFocusToGame}
      onClick={() => dialogs.show({ name: "menu" })}
    >
      <Icon shape={Menu} />
      <span>More</span>
    </button>
  );
}

interface PuzzlesProps {
  readonly book: PuzzleBook;
  /** Called once, when the first puzzle is on the screen. */
  readonly onFirstDrawn: () => void;
}

/** Shows the puzzle that the address asks for, and keeps the address in step with the puzzle on the table. */
export function PuzzlesApp({ book, onFirstDrawn }: PuzzlesProps) {
  const { dialogs, notices, clock } = usePracticePage();
  const [opened, setOpened] = useState<Opened>();
  const [failure, setFailure] = useState<string>();
  const lastAsked = useRef<PuzzleQuery>(undefined);

  async function open(wanted: PuzzleQuery): Promise<void> {
    const query = { ...wanted };
    lastAsked.current = query;
    setFailure(undefined);
    notices.clear();
    const callOff = clock.after(SLOW_MS, () => notices.stand({ text: "Setting out the cards…" }));
    try {
      const found = await book.open(query);
      if (query !== lastAsked.current) return;
      history.replaceState(null, "", puzzlesUrl(found.here));
      setOpened(found);
      notices.announce(`${found.task.label}. ${found.task.opening.title}`);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      setFailure(error.message);
      notices.stand({ text: `${error.message} Try again in a moment.` });
    } finally {
      callOff();
    }
  }
  const openAddress = () => void open(parsePuzzleQuery(location.search));
  useLayoutEffect(openAddress, []);
  useLayoutEffect(() => {
    // Back can lead to another puzzle, if this one was chosen from within "Show me why".
    const follow = () => opened && location.href !== puzzlesUrl(opened.here) && openAddress();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [opened]);
  useEffect(() => opened && onFirstDrawn(), [opened !== undefined]);

  if (!opened) {
    const { note } = notices;
    return note ? (
      <div class="sheet unopened">
        {failure ? <TryAgain text={failure} onRetry={openAddress} /> : <p>{note.text}</p>}
        <a href={siteUrl()}>All games</a>
      </div>
    ) : null;
  }
  const { task, next } = opened;
  const onward = {
    label: next.mistakes === undefined ? "Next puzzle" : "Next mistake",
    run: () => void open(next),
  };
  return (
    <>
      <DrillScreen key={task} task={task} onward={onward} corner={<MoreButton />} />
      {dialogs.open.value?.name === "menu" && <PuzzlesDialog book={book} opened={opened} onOpen={open} />}
    </>
  );
}
