// The page's side of service-worker.ts. A new version waits until its tabs have closed, or until it is asked for.
import { signal } from "@preact/signals";
import type { Workbox } from "workbox-window";
import { update } from "./status";

const INSTALL_MS = 30_000;

/** Whether every screen will open offline. */
export const pageState = signal<"saving" | "saved" | "unsaved">("saving");

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

export async function registerServiceWorker(): Promise<void> {
  try {
    pageState.value = "saving";
    workbox = new (await import("workbox-window")).Workbox("service-worker.js");
    workbox.addEventListener("waiting", () => {
      if (update.peek() === "none") update.value = "offered";
    });
    const discarded = new Promise((resolve) => workbox?.addEventListener("redundant", resolve));
    registration = await workbox.register({ immediate: true });
    if (!registration?.active) await Promise.race([navigator.serviceWorker.ready, discarded]);
    const { messageSW } = await import("workbox-window");
    const whole = registration?.active && (await messageSW(registration.active, { type: "SAVE_PAGE" }));
    pageState.value = whole ? "saved" : "unsaved";
  } catch {
    pageState.value = "unsaved";
  }
}

/** An app on a home screen may stay open for weeks, and browsers look for updates only when a page loads. */
export async function checkForUpdate(): Promise<void> {
  await registration?.update().catch(() => {}); // offline, most likely
}

/** Games and settings are in storage and in the address, so they outlast this. */
export async function reloadIntoNewVersion(): Promise<void> {
  if (update.peek() === "needed") {
    if (!registration) await registerServiceWorker();
    await checkForUpdate();
    const installing = registration?.installing;
    if (installing) await stateChange(installing);
  }
  const waiting = registration?.waiting;
  if (waiting) {
    workbox?.messageSkipWaiting();
    await stateChange(waiting);
  } else if (update.peek() === "needed" && navigator.onLine) {
    // The new version could not be saved, and the old one must not serve this page again.
    await registration?.unregister();
  }
  location.reload();
}

/** Workbox stops reporting on a registration once it has seen one update, so later ones are watched directly. */
function stateChange(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", resolve);
    setTimeout(resolve, INSTALL_MS);
  });
}
