/** @jsxImportSource preact */
import type { IconNode } from "lucide";
import { h } from "preact";

export function Icon({ shape }: { readonly shape: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

interface IconButtonProps {
  readonly label: string;
  readonly icon: IconNode;
  readonly onClick: () => void;
}

export function IconButton({ label, icon, onClick }: IconButtonProps) {
  return (
    <button type="button" class="button round" aria-label={label} onClick={onClick}>
      <Icon shape={icon} />
    </button>
  );
}

/** Openhand's mark: a fan of three cards. */
export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 48 48" aria-hidden="true">
      {[-22, 0, 22].map((angle) => (
        <g key={angle} transform={`rotate(${angle} 24 46)`}>
          <rect
            x="13"
            y="8"
            width="22"
            height="31"
            rx="3.5"
            fill="#fffdf8"
            stroke="#0c3b2b"
            stroke-width="1.5"
          />
          {angle > 0 && <use href="#suit-H" fill="#d21f2c" transform="translate(24 23.5)scale(.14)" />}
        </g>
      ))}
    </svg>
  );
}
