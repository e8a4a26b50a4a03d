// What is kept on the device, so that the hosted site works without a network.
import { computed, signal } from "@preact/signals";
import { build, filesOf, type ListName, payloadNamed } from "./build";
import { checkSaved, isSaved, loadPayload, storeRefused } from "./payloads";
import { isSingleFile } from "./site";
import { checkForUpdate, registerServiceWorker, shell } from "./updates";

const ESSENTIALS = Object.keys(build.payloads).filter((name) => payloadNamed(name).essential);

const online = signal(true);
const saving = signal<"not yet" | "begun" | "interrupted">("not yet");

/** Browsers keep sites for offline use only over https and on localhost. */
const canBeKept = !isSingleFile && globalThis.isSecureContext;

export const offlineState = computed(() => {
  if (!canBeKept) return "not yet";
  if (shell.value === "saved" && ESSENTIALS.every((name) => isSaved(payloadNamed(name)))) return "ready";
  if (saving.value === "not yet") return "not yet";
  return storeRefused.value || shell.value === "unsaved" || saving.value === "interrupted" ? "failed" : "saving";
});

/** True when the device is offline and lacks this bundled list. */
export function missingOffline(list: ListName): boolean {
  return !isSingleFile && !online.value && !filesOf(list).every((name) => isSaved(payloadNamed(name)));
}

/** Keeps the page itself, which is small. Python is left alone: a friend's puzzle may never need it. */
export function keepPage(): void {
  if (isSingleFile) return;
  const noteConnection = () => {
    online.value = navigator.onLine;
    checkSaved();
    if (navigator.onLine && offlineState.peek() === "failed") retryKeeping();
  };
  addEventListener("online", noteConnection);
  addEventListener("offline", noteConnection);
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  noteConnection();
  registerServiceWorker();
}

/** Fetches, once, whatever else the default list needs. */
export async function keepEssentials(): Promise<void> {
  if (!canBeKept || saving.peek() !== "not yet") return;
  saving.value = "begun";
  try {
    // One at a time, to leave the network to anything that the person is waiting for.
    for (const name of ESSENTIALS) {
      if (!storeRefused.peek() && !isSaved(payloadNamed(name))) await loadPayload(name);
    }
  } catch {
    saving.value = "interrupted";
  }
}

export function retryKeeping(): void {
  storeRefused.value = false;
  saving.value = "not yet";
  if (shell.peek() === "unsaved") registerServiceWorker();
  keepEssentials();
}
