import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { OpenhandError } from "../../error.ts";
import type { GameId } from "../../games/position.ts";
import { findGame } from "../../games/registry.ts";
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

/** What the address asks for. One that cannot be followed leads to the entering of the cards, with the reason. */
interface Route {
  readonly game: GameId;
  readonly journey?: Journey | undefined;
  readonly unread?: Pasted;
}

const USUAL_GAME = "freecell";

function readRoute(lastGame: GameId | undefined): Route {
  let game = lastGame ?? USUAL_GAME;
  try {
    game = findGame(new URLSearchParams(location.search).get("game") ?? game).id;
    return { game, journey: readFragment(game, location.hash.slice(1)) };
  } catch (error) {
    if (!(error instanceof OpenhandError)) throw error;
    const board = new URLSearchParams(location.hash.slice(1)).get("board");
    const { entry, problem } = board === null ? ({} as Pasted) : readPasted(game, board);
    return { game, unread: { entry, problem: problem ?? `This link cannot be followed. ${error.message}` } };
  }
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
  const { drafts, dialogs } = useSolvePage();
  const [route, setRoute] = useState(() => readRoute(drafts.lastGame()));
  const { game, journey } = route;
  const editor = useMemo(() => new EntryEditor(game, drafts), [game]);
  useLayoutEffect(() => {
    if (route.unread) editor.fill(route.unread);
    // A reload must not paste it again, over the player's corrections.
    if (route.unread) go({ game });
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
  function chooseGame(chosen: GameId): void {
    drafts.chooseGame(chosen);
    go({ game: chosen });
  }
  function solve(board: string): void {
    go({ game, journey: resumed(game, drafts.placeIn(game, board)) ?? setOut(game, board) }, "pushState");
  }
  function edit(board: string): void {
    // A board from a link takes the draft's place, and Undo brings that back.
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
          onEdit={() => edit(journey.board)}
        />
      ) : (
        <EntryScreen editor={editor} onChooseGame={chooseGame} onSolve={solve} />
      )}
      {dialog && <CommonDialogs dialog={dialog} link={location.href} />}
    </>
  );
}

/** A place that was kept may have been damaged, or written by another release. */
function resumed(game: GameId, fragment = ""): Journey | undefined {
  try {
    return readFragment(game, fragment);
  } catch (error) {
    if (error instanceof OpenhandError) return undefined;
    throw error;
  }
}
