import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Move } from "../../games/move.ts";
import { refusal } from "../../games/referee.ts";
import { isLooseSpace, isTableInView, useKeydown } from "../keyboard.ts";
import { announce, passNote } from "../notes.ts";
import { settings } from "../storage/settings.ts";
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
  readonly onMove: ((move: Move) => void) | undefined;
}

/** Drag, tap and keys, which all end in one `act`. Without `onMove` the table can only be looked at. */
export function useInput({ root, scene, controls, glider, onMove }: InputProps) {
  const { position } = scene;
  const [selected, select] = useState<Selection & { position?: typeof position }>({});
  const selection: Selection = selected.position === position ? selected : {};
  const [cursor, setCursor] = useState<Cursor>(() => ({
    pile: livePiles(scene, controls).all[0] ?? "t1",
    depth: 0,
  }));

  function act({ move, lift, light, note, refused }: Intent): void {
    select({ position, lifted: lift, lit: light });
    if (refused) glider.shake(refused);
    if (note) passNote(note);
    else if (lift) announce(describeLift(position, lift, controls.destinations(lift).keys()));
    else if (selection.lifted && !move) announce("Put down.");
    if (!move) return;
    const reason = refusal(position, move);
    setCursor(({ pile }) => ({ pile, depth: 0 }));
    if (reason) passNote(reason);
    else onMove?.(move);
  }

  const tap = (spot: Spot | undefined) => onMove && act(spot ? controls.tap(spot, selection.lifted) : {});
  const draw = () => act({ move: "draw" });

  const latest = useRef<PointerTarget>(undefined);
  latest.current = {
    tap(spot, isSecondClick) {
      if (!(spot && isSecondClick && !selection.lifted && controls.absorbsSecondClick?.(spot))) tap(spot);
    },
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
    drop(card, shift) {
      const landings = (controls.landings ?? controls.destinations)(card);
      const landing = dropPile(scene, card, shift, landings.keys());
      if (landing) act({ move: landings.get(landing) });
      else act({ note: controls.dropRefusal(card, dropPile(scene, card, shift, scene.layout.slots.keys())) });
    },
  };
  const pointer = useMemo(() => new PointerInput(() => latest.current as PointerTarget), []);
  // A key or a hint can change the position under a card that is being held.
  useLayoutEffect(() => pointer.cancel(), [position]);

  useKeydown((event) => {
    // One press too many at the end of a game would scroll the result away.
    if (!onMove && isLooseSpace(event)) event.preventDefault();
    if (!onMove || !isTableInView()) return;
    const hasFocus = document.activeElement?.matches(".stop") ?? false;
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
      say: announce,
    });
  });

  return { selection, cursor, setCursor, pointer, tap, draw };
}
