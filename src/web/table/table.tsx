import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { refusal, score, status } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { animationPace } from "../widgets/appearance.ts";
import { usePage } from "../widgets/page.ts";
import { Glider } from "./glider.ts";
import { spotOf } from "./keys.ts";
import type { Kit } from "./kits/kit.ts";
import type { Size } from "./layout/geometry.ts";
import { layOut } from "./layout/layout.ts";
import { type Annotations, marksOf } from "./marks.ts";
import { PileView } from "./pile-view.tsx";
import { sceneOf } from "./scene.ts";
import type { Trimmings } from "./trimmings.tsx";
import { useInput } from "./use-input.ts";
import { type Arrival, useMotion } from "./use-motion.ts";

interface TableProps {
  readonly kit: Kit;
  readonly position: Position;
  readonly arrival: Arrival;
  /** The deal's number, if it has one. */
  readonly deal: number | undefined;
  readonly held: ReadonlySet<Card>;
  readonly annotations: Annotations;
  /** For a screen with its own use for the keys: the table then takes them only while it has the focus. */
  readonly leavesKeys?: boolean;
  readonly trimmings: Trimmings | undefined;
  /** Gets only legal moves. Without it the cards cannot be moved. */
  readonly onMove?: ((move: Move) => void) | undefined;
}

/** A click this soon after a press belongs to it; any other comes from assistive technology. */
const CLICK_ECHO_MS = 400;

function Felt({
  kit,
  position,
  arrival,
  deal,
  held,
  annotations,
  leavesKeys,
  trimmings,
  onMove,
  size,
}: TableProps & { readonly size: Size }) {
  const { settings, stockFaceDown = settings.value.stockFaceDown } = usePage();
  const root = useRef<HTMLElement>(null);
  const game = gameOf(position);
  const { leftHanded, largeIndex } = settings.value;
  const layout = useMemo(
    () => layOut(kit.arrangements(game), size, { leftHanded, largeIndex }),
    [game, size, leftHanded, largeIndex],
  );
  const scene = useMemo(() => sceneOf(position, layout, stockFaceDown), [position, layout, stockFaceDown]);
  const controls = useMemo(() => kit.controls(game, position, held), [position]);
  const glider = useMemo(() => new Glider(), []);
  const { selection, cursor, setCursor, pointer, tap, draw } = useInput({
    root,
    scene,
    controls,
    glider,
    leavesKeys,
    onMove,
  });
  useMotion(kit, glider, scene, size, arrival, animationPace(settings), (delay) =>
    trimmings?.celebrate(glider, scene, size, delay),
  );
  const marks = marksOf(scene, controls, selection, annotations);
  const { drawButton } = layout;

  return (
    <section
      ref={root}
      class="table"
      aria-label={`${game.name} table`}
      data-status={status(position)}
      data-deal={deal}
      data-score={score(position)}
      data-family={game.family}
      data-live={onMove !== undefined}
      onPointerDown={pointer.down}
      onPointerMove={pointer.move}
      onPointerUp={pointer.up}
      onPointerCancel={pointer.lost}
      onLostPointerCapture={(event) => event.target === root.current && pointer.lost(event)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {[...layout.slots.keys()].map((pile) => {
        const stop = spotOf(controls, pile === cursor.pile ? cursor : { pile, depth: 0 });
        return (
          <PileView
            key={pile}
            scene={scene}
            stop={stop}
            sign={kit.sign(game, pile, position)}
            isTabStop={pile === cursor.pile}
            marks={marks}
            glider={glider}
            onActivate={(event) => event.timeStamp - pointer.endedAt > CLICK_ECHO_MS && tap(stop)}
            onFocus={() => pile !== cursor.pile && setCursor({ pile, depth: 0 })}
          />
        );
      })}
      {drawButton && onMove && (
        <button
          type="button"
          class="button draw"
          aria-disabled={refusal(position, "draw") !== undefined}
          style={{ left: `${drawButton.x}px`, top: `${drawButton.y}px`, width: `${drawButton.width}px` }}
          onPointerDown={(event) => event.stopPropagation()}
          onClick={draw}
        >
          Draw
        </button>
      )}
      {trimmings && <trimmings.Overlay scene={scene} selection={selection} {...annotations} />}
    </section>
  );
}

function useSize(frame: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0)
        setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Draws a position in whatever room it is given, and reports the moves that the player means. */
export function Table(props: TableProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  return (
    <div class="table-frame" ref={frame}>
      {size && <Felt {...props} size={size} />}
    </div>
  );
}
