import { siteUrl } from "./address.ts";

/** Has the service worker keep the whole site. A new release waits until every tab of the old one has closed. */
export function goOffline(): void {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  // Where it is refused, as in a private window, the site works as before but needs the network.
  navigator.serviceWorker.register(siteUrl("sw.js")).catch(() => undefined);
}
