/** Where and when a pointer was pressed. */
export interface Press {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** Long enough for unsteady hands. */
const DOUBLE_MS = 450;
const DRIFT = { mouse: 6, finger: 16 };

const LAST_PRESS_KEY = "openhand:last-press";
const CONTROLS = "button, a, label, input, select, textarea, dialog, .table";

export const pressOf = ({ clientX, clientY }: PointerEvent): Press => ({
  x: clientX,
  y: clientY,
  time: Date.now(),
});

/** Whether a pointer coming down is the second half of a double tap or click, whose first half ended at `first`. */
export function repeats(first: Press | undefined, event: PointerEvent): boolean {
  if (!first) return false;
  const { x, y, time } = pressOf(event);
  const drift = event.pointerType === "mouse" ? DRIFT.mouse : DRIFT.finger;
  return time >= first.time && time - first.time < DOUBLE_MS && Math.hypot(x - first.x, y - first.y) < drift;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A press on a link is handed on to the page that it opens. Without storage that page merely goes unguarded. */
function handOver(press?: Press): Press | undefined {
  try {
    const handed = JSON.parse(sessionStorage.getItem(LAST_PRESS_KEY) ?? "null") ?? undefined;
    if (press) sessionStorage.setItem(LAST_PRESS_KEY, JSON.stringify(press));
    return handed;
  } catch {
    return undefined;
  }
}

/**
 * Keeps the second half of a double tap, click or Enter from whatever the first half brought up in its place:
 * a dialog, the next deal, another page. Two presses on one control, such as Undo, both count.
 */
export function guardAgainstDoublePresses(): void {
  let first: { readonly press: Press | undefined; readonly control?: Element | null } | undefined = {
    press: handOver(),
  };
  let pressed: Element | null = null;
  let isSwallowing = false;
  let lastEnter: KeyboardEvent | undefined;
  const listen = <K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, hear, { capture: true });

  listen("pointerdown", (event) => {
    const press = first?.press;
    const isReplaced = press && controlOf(document.elementFromPoint(press.x, press.y)) !== first?.control;
    isSwallowing = repeats(press, event) && Boolean(isReplaced);
    pressed = controlOf(event.target);
    if (isSwallowing) swallow(event);
  });
  listen("pointerup", (event) => {
    if (isSwallowing) swallow(event);
    first = isSwallowing ? undefined : { press: pressOf(event), control: pressed };
    if (pressed?.matches("a")) handOver(first?.press);
  });
  listen("click", (event) => {
    // A click with no count comes from a key or a screen reader.
    if (isSwallowing && event.detail > 0) swallow(event);
    isSwallowing = false;
  });
  listen("keydown", (event) => {
    const before = lastEnter;
    first = undefined;
    if (event.key === "Enter" && before && event.target !== before.target) {
      if (event.repeat || event.timeStamp - before.timeStamp < DOUBLE_MS) return swallow(event);
    }
    lastEnter = event.key === "Enter" ? event : undefined;
  });
}
