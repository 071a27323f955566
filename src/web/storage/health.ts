import { signal } from "@preact/signals";

const TROUBLES = {
  blocked: "This browser is not letting Openhand store anything, so your games are not being saved.",
  full: "This browser's storage is full, so your games are not being saved.",
  newer:
    "Your games were stored by a newer Openhand and are left untouched, so new ones are not being saved.",
} as const;

/** Why nothing is being saved, while that is so. */
export const storageTrouble = signal<string | undefined>(undefined);

/** How many damaged records this page has set aside. */
export const setAsideCount = signal(0);

export function reportTrouble(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  storageTrouble.value =
    TROUBLES[name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked"];
}

export function describeSetAside(count: number): string {
  return `${count === 1 ? "A damaged game was" : `${count} damaged games were`} set aside. The rest are safe.`;
}
