import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { usePage } from "./page.ts";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus inside it, and hands it back when it closes. */
export function Dialog({ title, wide, children }: DialogProps) {
  const { close } = usePage().dialogs;
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    // Otherwise Close would take the focus, and be the first thing read out.
    dialog.focus();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class="sheet dialog"
      tabIndex={-1}
      data-wide={wide}
      aria-labelledby="dialog-title"
      onCancel={close}
      onPointerDown={(event) => event.target === ref.current && close()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="close" aria-label="Close" onClick={close}>
          <Icon shape={X} />
        </button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface FootProps {
  readonly message?: string | undefined;
  readonly isProblem?: boolean;
  readonly children: ComponentChildren;
}

/** A dialog's buttons, with what it has to say just above them. Both stay in view however the rest scrolls. */
export function DialogFoot({ message, isProblem, children }: FootProps) {
  return (
    <div class="dialog-foot">
      <p class={isProblem ? "problem" : "aside"} role="status">
        {message}
      </p>
      <div class="actions">{children}</div>
    </div>
  );
}
