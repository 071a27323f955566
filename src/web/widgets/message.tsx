import { useLayoutEffect, useRef } from "preact/hooks";

/** An answer in a page or dialog that scrolls. It brings itself into view. */
export function Message({ role, text }: { readonly role: "status" | "alert"; readonly text: string }) {
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text) ref.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <p class={role === "alert" ? "message problem" : "message"} role={role} ref={ref}>
      {text}
    </p>
  );
}
