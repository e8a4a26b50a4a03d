// Serves the page offline, and carries what a device has saved from one version to the next.
// The page saves and reads payloads itself (payloads.ts), so they never pass through here.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { build, type Payload, payloadNamed } from "./build";
import { download, openStore } from "./download";

/** The build puts this before the script. Each entry has a digest, so a version is stored whole or not at all. */
declare const SHELL: PrecacheEntry[];

// TypeScript cannot load the types of both a page and a service worker.
declare const self: {
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
};

const payloads = Object.values(build.payloads);
const addressOf = ({ path }: Payload) => new URL(path, location.href).href;
const withoutHash = (address: string) => address.replace(/\.\w+\.bin$/, "");

precacheAndRoute(SHELL, { ignoreURLParametersMatching: [/./] });
self.addEventListener("install", (event) => event.waitUntil(renewSaved()));
self.addEventListener("activate", (event) => event.waitUntil(dropOutdated()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));

/** Whatever worked offline before an update must work after it. If this fails, the old version stays. */
async function renewSaved(): Promise<void> {
  if (!self.registration.active) return; // a first visit, not an update
  const store = await openStore();
  const saved = (await store.keys()).map((request) => request.url);
  const savedInAnyVersion = new Set(saved.map(withoutHash));
  const wasSaved = (payload: Payload) => savedInAnyVersion.has(withoutHash(addressOf(payload)));
  const hadPython = wasSaved(payloadNamed("runtime"));
  for (const payload of payloads) {
    const address = addressOf(payload);
    const wanted = wasSaved(payload) || (payload.essential && hadPython);
    if (wanted && !saved.includes(address)) await store.put(address, (await download(payload, "reload")).gzipped);
  }
}

async function dropOutdated(): Promise<void> {
  const store = await openStore();
  const current = new Set(payloads.map(addressOf));
  for (const request of await store.keys()) if (!current.has(request.url)) await store.delete(request);
}
