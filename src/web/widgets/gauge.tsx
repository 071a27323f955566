import type { ComponentChildren } from "preact";

export function Gauge({ label, children }: { readonly label: string; readonly children: ComponentChildren }) {
  return (
    <div class="gauge">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
