import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Move } from "../../games/move.ts";
import { refusal } from "../../games/referee.ts";
import { isLooseSpace, isTableInView, useKeydown } from "../widgets/keyboard.ts";
import { usePage } from "../widgets/page.ts";
import type { Controls, Intent, Spot } from "./controls/controls.ts";
import { type Cursor, livePiles } from "./cursor.ts";
import type { Glider } from "./glider.ts";
import { handleKey } from "./keys.ts";
import type { Selection } from "./marks.ts";
import { PointerInput, type PointerTarget } from "./pointer.ts";
import { dropPile, type Scene, spotAt } from "./scene.ts";
import { describeLift } from "./words.ts";

interface InputProps {
  readonly root: RefObject<HTMLElement | null>;
  readonly scene: Scene;
  readonly controls: Controls;
  readonly glider: Glider;
  readonly leavesKeys: boolean | undefined;
  readonly onMove: ((move: Move) => void) | undefined;
}

/** Drag, tap and keys, which all end in one `act`. Without `onMove` the table can only be looked at. */
export function useInput({ root, scene, controls, glider, leavesKeys, onMove }: InputProps) {
  const { notices, settings } = usePage();
  const { position } = scene;
  const [selected, select] = useState<Selection & { position?: typeof position }>({});
  const selection: Selection = selected.position === position ? selected : {};
  const [cursor, setCursor] = useState<Cursor>(() => ({
    pile: livePiles(scene, controls).all[0] ?? "t1",
    depth: 0,
  }));

  /** Gives whether it played a move. */
  function act({ move, lift, light, note, refused }: Intent): boolean {
    select({ position, lifted: lift, lit: light });
    if (refused) glider.shake(refused);
    if (note) notices.pass(note);
    if (lift)
      notices.announce(
        `${describeLift(position, lift, controls.destinations(lift).keys())} ${note ?? ""}`.trim(),
      );
    else if (selection.lifted && !move && !note) notices.announce("Put down.");
    if (!move) return false;
    const reason = refusal(position, move);
    setCursor(({ pile }) => ({ pile, depth: 0 }));
    if (reason) notices.pass(reason);
    else onMove?.(move);
    return !reason;
  }

  const tap = (spot: Spot | undefined) =>
    onMove !== undefined && act(spot ? controls.tap(spot, selection.lifted) : {});
  const lift = (spot: Spot) => (controls.lift && !selection.lifted ? act(controls.lift(spot)) : tap(spot));
  const draw = () => act({ move: "draw" });
  function putDown(): void {
    pointer.cancel();
    act({});
  }

  const latest = useRef<PointerTarget>(undefined);
  latest.current = {
    tap,
    isQuick: controls.isQuick,
    spotAt: (point) => spotAt(scene, point),
    carried: (spot) => (onMove ? controls.carried(spot) : []),
    hold(cards, shift, isDrag) {
      glider.hold(cards, shift);
      if (isDrag && selection.dragged !== cards[0]) select({ position, dragged: cards[0] });
    },
    release() {
      glider.release();
      if (selection.dragged) select({});
    },
    drop(card, shift, point) {
      const landings = (controls.landings ?? controls.destinations)(card);
      const pile = dropPile(scene, card, shift, point, landings.keys());
      const move = pile && landings.get(pile);
      act(move ? { move } : { note: controls.dropRefusal(card, pile) });
    },
  };
  const pointer = useMemo(() => new PointerInput(() => latest.current as PointerTarget), []);
  // A key or a hint can change the position under a card that is being held.
  useLayoutEffect(() => pointer.cancel(), [position]);

  useKeydown((event) => {
    // One press too many at the end of a game would scroll the result away.
    if ((!onMove || leavesKeys) && isLooseSpace(event)) event.preventDefault();
    const hasFocus = document.activeElement?.matches(".stop") ?? false;
    if (!onMove || !isTableInView() || (leavesKeys && !hasFocus)) return;
    const focus = (next: Cursor) => {
      root.current
        ?.querySelector<HTMLElement>(`[data-slot=${next.pile}] .stop`)
        ?.focus({ preventScroll: true });
      setCursor(next);
    };
    const { singleKeys } = settings.value;
    const follow = hasFocus ? focus : setCursor;
    handleKey(event, {
      scene,
      controls,
      cursor,
      hasFocus,
      singleKeys,
      focus,
      follow,
      tap,
      draw,
      lift,
      putDown,
      say: (text) => notices.announce(text),
    });
  });

  return { selection, cursor, setCursor, pointer, tap, draw };
}
