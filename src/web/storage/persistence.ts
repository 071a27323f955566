import type { LocalValues } from "./local.ts";

const ASKED_KEY = "openhand:asked-to-persist";

/** Whether the browser has promised not to clear the site's storage by itself. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** For when there is first a result worth keeping. Firefox puts the question to the player, so it is asked once. */
export async function askOnceToPersist(local: LocalValues): Promise<boolean> {
  if (local.read(ASKED_KEY)) return false;
  local.write(ASKED_KEY, true);
  return askToPersist();
}
