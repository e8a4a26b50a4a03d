// Work that the person is waiting for has the network to itself: saving for use offline waits until there is none.
import { signal } from "@preact/signals";

/** Long enough for an answer to be drawn, and for the request that follows from it to begin. */
const PAUSE_MS = 1000;

const idle = signal(false);
let underWay = 0;
let pause = startPause();

function startPause() {
  return setTimeout(() => (idle.value = true), PAUSE_MS);
}

export function inForeground<T>(work: Promise<T>): Promise<T> {
  underWay += 1;
  idle.value = false;
  clearTimeout(pause);
  return work.finally(() => {
    underWay -= 1;
    if (underWay === 0) pause = startPause();
  });
}

export function whenIdle(): Promise<void> {
  if (idle.peek()) return Promise.resolve();
  return new Promise((resolve) => {
    const stop = idle.subscribe((isIdle) => {
      if (!isIdle) return;
      stop();
      resolve();
    });
  });
}
