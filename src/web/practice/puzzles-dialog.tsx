import { CalendarDays, GraduationCap, History, Keyboard, Link, MessageSquare, Play, Settings } from "lucide";
import { useState } from "preact/hooks";
import { PUZZLE_GAMES, type PuzzleGame } from "../../coach/practice/puzzle.ts";
import { THEMES } from "../../coach/practice/themes.ts";
import { gameFor } from "../../games/registry.ts";
import { siteUrl } from "../base/address.ts";
import { type PuzzleQuery, puzzlesUrl } from "../progress/addresses.ts";
import { waitingMistakes } from "../progress/mistakes.ts";
import { useCopy } from "../widgets/copying.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Choice } from "../widgets/fields.tsx";
import { MenuItem } from "../widgets/menu-item.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import { usePracticePage } from "./practice-page.ts";
import { type Opened, type PuzzleBook, puzzleGameOf } from "./puzzle-book.ts";

interface PuzzlesDialogProps {
  readonly book: PuzzleBook;
  readonly opened: Opened;
  readonly onOpen: (query: PuzzleQuery) => void;
}

interface SelectProps {
  readonly label: string;
  readonly value: string | undefined;
  /** What choosing nothing is called. */
  readonly none: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly onChange: (value: string | undefined) => void;
}

function Select({ label, value, none, options, onChange }: SelectProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
        <option value="">{none}</option>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Specials({ onOpen }: PuzzlesDialogProps) {
  const { practice, clock } = usePracticePage();
  const { value: mistakes = [] } = useLoaded(() => practice.load("mistake"), []);
  const { length } = waitingMistakes(mistakes, clock.now());
  return (
    <div class="menu">
      <MenuItem icon={CalendarDays} label="Puzzle of the day" action={() => onOpen({ daily: "" })} />
      <MenuItem
        icon={History}
        label={length > 0 ? `Your mistakes (${length})` : "Your mistakes"}
        action={() => onOpen({ mistakes: "" })}
      />
    </div>
  );
}

function Others({ opened: { task, link } }: PuzzlesDialogProps) {
  const { dialogs } = usePracticePage();
  const copy = useCopy();
  const { game } = task.deal;
  return (
    <div class="menu">
      {link && (
        <MenuItem
          icon={Link}
          label="Copy link"
          action={() => copy(puzzlesUrl(link), "Link to this puzzle copied.")}
        />
      )}
      <MenuItem icon={GraduationCap} label="Lessons" action={siteUrl("learn/")} />
      <MenuItem icon={Settings} label="Settings" action={() => dialogs.show({ name: "settings" })} />
      <MenuItem icon={Keyboard} label="Keys" action={() => dialogs.show({ name: "keys" })} />
      <MenuItem icon={Play} label={`Play ${gameFor(game).title}`} action={siteUrl(`${game}/`)} />
      <MenuItem
        icon={MessageSquare}
        label="Something odd?"
        action={() => dialogs.show({ name: "feedback" })}
      />
    </div>
  );
}

/** Offers only the levels and themes that have a puzzle together. */
export function PuzzlesDialog(props: PuzzlesDialogProps) {
  const { book, opened, onOpen } = props;
  const { dialogs } = usePracticePage();
  const [game, setGame] = useState<PuzzleGame>(puzzleGameOf(opened.task.deal.game) ?? PUZZLE_GAMES[0]);
  const [filter, setFilter] = useState<PuzzleQuery>(opened.next);
  const { level, theme } = filter;
  const { value: loaded, failure } = useLoaded(
    async () => ({ game, puzzles: await book.puzzlesOf(game), ownLevel: await book.levelIn(game) }),
    [game],
  );
  const { puzzles = [], ownLevel } = loaded?.game === game ? loaded : {};
  const levels = new Set(
    puzzles.filter((each) => (theme ?? each.theme) === each.theme).map((each) => `${each.level}`),
  );
  const themes = new Set(
    puzzles.filter((each) => Number(level ?? each.level) === each.level).map((each) => each.theme),
  );
  function chooseGame(chosen: PuzzleGame): void {
    setGame(chosen);
    setFilter({});
  }
  function start(): void {
    dialogs.close();
    onOpen({ game, level, theme });
  }
  return (
    <Dialog title="Puzzles">
      <Specials {...props} />
      <Choice
        label="Game"
        value={game}
        options={PUZZLE_GAMES.map((id) => [id, gameFor(id).title])}
        onChange={chooseGame}
      />
      <Select
        label="Level"
        value={level}
        none={`Follows you${ownLevel ? `: now ${ownLevel}` : ""}`}
        options={[...levels].sort().map((each) => [each, `Level ${each}`])}
        onChange={(chosen) => setFilter({ level: chosen, theme })}
      />
      <Select
        label="Theme"
        value={theme}
        none="Any"
        options={[...themes].sort().map((each) => [each, THEMES[each].title])}
        onChange={(chosen) => setFilter({ level, theme: chosen })}
      />
      <div class="inline-form">
        <p class={failure ? "problem" : "aside"} role="status">
          {failure ?? "Levels come from simulated players, and are no rating."}
        </p>
        <button type="button" class="button primary" onClick={start}>
          Start
        </button>
      </div>
      <Others {...props} />
    </Dialog>
  );
}
