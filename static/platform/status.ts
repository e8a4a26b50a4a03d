// What the frame shows of downloads, offline use and updates. The modules that set these are fetched later.
import { signal } from "@preact/signals";

/** What is left of the downloads that the person is waiting for, if there are any. */
export const remaining = signal<{ bytes: number; seconds: number | undefined } | undefined>(undefined);

export const offlineState = signal<"not yet" | "saving" | "ready" | "failed">("not yet");

/** "offered": a newer version is waiting. "needed": this one's files have gone from the server. */
export const update = signal<"none" | "offered" | "needed">("none");

export const pythonWasUsed = signal(false);
