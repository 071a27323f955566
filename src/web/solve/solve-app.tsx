import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { OpenhandError, unlessRefused } from "../../error.ts";
import { withOptions } from "../../games/choosing.ts";
import { findGame } from "../../games/find.ts";
import type { Variant } from "../../games/position.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { optionsIn } from "../base/address.ts";
import { solveUrl } from "../progress/addresses.ts";
import { CommonDialogs } from "../widgets/common-dialogs.tsx";
import { EntryEditor } from "./entry-editor.ts";
import { EntryScreen } from "./entry-screen.tsx";
import { ExactScreens, type JourneyProps } from "./exact-screens.tsx";
import { GuidedScreen } from "./guided-screen.tsx";
import { type Journey, readFragment, setOut, standingOf, writeFragment } from "./journey.ts";
import { MenuDialog } from "./menu-dialog.tsx";
import { type Pasted, readPasted } from "./pasting.ts";
import { readEntry } from "./reading.ts";
import { useSolvePage } from "./solve-page.ts";
import { useWakeLock } from "./use-wake-lock.ts";

/** What the address asks for. Of one that is damaged, it is as much as can be followed, with what is wrong. */
interface Route {
  readonly game: Variant;
  readonly journey?: Journey | undefined;
  readonly unread?: Pasted;
}

const USUAL_GAME = "freecell";

function readRoute(lastGame: Variant | undefined): Route {
  const query = new URLSearchParams(location.search);
  const named = query.get("game");
  const usual = lastGame ?? USUAL_GAME;
  const game =
    named === null ? usual : unlessRefused(() => withOptions(findGame(named), optionsIn(query)).variant);
  if (game instanceof OpenhandError) return { game: usual, unread: { problem: game.message } };
  const fragment = location.hash.slice(1);
  const journey = unlessRefused(() => readFragment(game, fragment));
  if (!(journey instanceof OpenhandError)) return { game, journey };
  const board = new URLSearchParams(fragment).get("board") ?? "";
  const { entry, problem } = readPasted(game, board);
  const whole = entry && !problem && readEntry(entry).board;
  return whole
    ? {
        game,
        journey: setOut(game, whole),
        unread: { problem: "The link’s moves could not be followed, so this is its start." },
      }
    : {
        game,
        unread: { entry, problem: `The link’s board could not be read. ${problem ?? journey.message}` },
      };
}

const urlOf = ({ game, journey }: Route) => solveUrl(game, journey && writeFragment(journey));

function Solving({ journey, onGo, onEdit }: Omit<JourneyProps, "deal" | "standing">) {
  const { dialogs } = useSolvePage();
  const { game, board, played, told } = journey;
  const key = [game, board, played, told].join("/");
  const standing = useMemo(() => standingOf(journey), [key]);
  useWakeLock();
  const props = { deal: { game, start: board }, journey, standing, onGo, onEdit };
  return (
    <>
      {standing.unknown.length > 0 ? <GuidedScreen {...props} /> : <ExactScreens key={key} {...props} />}
      {dialogs.open.value?.name === "menu" && <MenuDialog {...props} link={urlOf({ game, journey })} />}
    </>
  );
}

export function SolveApp() {
  const { drafts, dialogs, notices } = useSolvePage();
  const [route, setRoute] = useState(() => readRoute(drafts.lastGame()));
  const { game, journey } = route;
  const editor = useMemo(() => new EntryEditor(game, drafts), [game]);
  useLayoutEffect(() => {
    const { entry, problem = "" } = route.unread ?? {};
    if (!route.unread) return;
    if (journey) notices.pass(problem);
    // A faulty board never takes the place of cards that the player has entered.
    else editor.fill({ entry: editor.isBlank ? entry : undefined, problem });
    go({ game, journey });
  }, [route]);
  useLayoutEffect(() => {
    function follow(): void {
      const next = readRoute(drafts.lastGame());
      dialogs.close();
      setRoute((old) => (urlOf(old) === urlOf(next) && !next.unread ? old : next));
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function go(next: Route, how: "pushState" | "replaceState" = "replaceState"): void {
    setRoute(next);
    if (next.journey) drafts.keepPlace(next.game, next.journey.board, writeFragment(next.journey));
    try {
      history[how](null, "", urlOf(next));
    } catch {
      // Safari refuses a burst of changes, as from a key held down. The next step brings the address up to date.
    }
  }
  function chooseGame(chosen: Variant): void {
    drafts.chooseGame(chosen);
    go({ game: chosen });
  }
  function solve(board: string): void {
    // A place that was kept may have been damaged.
    const kept = unlessRefused(() => readFragment(game, drafts.placeIn(game, board) ?? ""));
    go({ game, journey: kept && !(kept instanceof OpenhandError) ? kept : setOut(game, board) }, "pushState");
  }
  /** The cards as they lie before the solution, with all that have been named. Undo brings the draft back. */
  function edit(from: Journey): void {
    const { position, unknown } = standingOf(from);
    const board = from.played.length > 0 ? writeBoard(position, unknown) : from.board;
    if (readEntry(editor.editing.peek().entry).board !== board) editor.fill(readPasted(game, board));
    go({ game }, "pushState");
  }

  const dialog = dialogs.open.value;
  return (
    <>
      {journey ? (
        <Solving
          journey={journey}
          onGo={(next) => go({ game, journey: next })}
          onEdit={() => edit(journey)}
        />
      ) : (
        <EntryScreen editor={editor} onChooseGame={chooseGame} onSolve={solve} />
      )}
      {dialog && <CommonDialogs dialog={dialog} link={location.href} />}
    </>
  );
}
