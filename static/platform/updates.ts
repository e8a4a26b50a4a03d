// The page's side of service-worker.ts. A new version waits until its tabs have closed, or until it is asked for.
import { signal } from "@preact/signals";
import type { Payload } from "./build";

const CHECK_MS = 5000;
const INSTALL_MS = 30_000;

/** Whether the page itself will open offline. */
export const shell = signal<"saving" | "saved" | "unsaved">("saving");
/** "offered": a newer version is waiting. "needed": this one's files have gone from the server. */
export const update = signal<"none" | "offered" | "needed">("none");

let registration: ServiceWorkerRegistration | undefined;

export async function registerServiceWorker(): Promise<void> {
  try {
    const found = await navigator.serviceWorker.register("service-worker.js");
    registration = found;
    const look = async () => {
      const replacing = Boolean(found.active);
      const arrived = found.waiting ?? (found.installing && (await reaches(found.installing, "installed")));
      shell.value = replacing || arrived ? "saved" : "unsaved";
      if (replacing && arrived && update.peek() === "none") update.value = "offered";
    };
    if (found.active) shell.value = "saved";
    found.onupdatefound = look;
    await look();
  } catch {
    shell.value = "unsaved";
  }
}

/** An app on a home screen may stay open for weeks, and browsers look for updates only when a page loads. */
export async function checkForUpdate(): Promise<void> {
  await registration?.update().catch(() => {}); // offline, most likely
}

/** Whether the server now has a version without this payload. If so, a reload is offered. */
export async function isWithdrawn({ path }: Payload): Promise<boolean> {
  try {
    const response = await fetch("payloads.json", { cache: "no-store", signal: AbortSignal.timeout(CHECK_MS) });
    const current: string[] = await response.json();
    if (current.includes(path)) return false;
  } catch {
    return false;
  }
  update.value = "needed";
  return true;
}

/** Games and settings are in storage and in the address, so they outlast this. */
export async function reloadIntoNewVersion(): Promise<void> {
  const needed = update.peek() === "needed";
  if (needed) await Promise.race([installNewest(), new Promise((resolve) => setTimeout(resolve, INSTALL_MS))]);
  const waiting = registration?.waiting;
  if (waiting) {
    waiting.postMessage("take over");
    await reaches(waiting, "activated");
  } else if (needed && navigator.onLine) {
    // The new version could not be saved, and the old one must not serve this page again.
    await registration?.unregister();
  }
  location.reload();
}

async function installNewest(): Promise<void> {
  await checkForUpdate();
  if (registration?.installing) await reaches(registration.installing, "installed");
}

/** Resolves to false if the worker is discarded first. */
function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === state || worker.state === "redundant") resolve(worker.state === state);
    });
  });
}
