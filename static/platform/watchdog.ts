export type Watchdog = { feed(): void; stop(): void };

/** Calls `bark` after this many seconds unfed. It counts ticks, so time asleep or in a frozen tab does not trip it. */
export function watchdog(seconds: number, bark: () => void): Watchdog {
  let hungry = 0;
  const timer = setInterval(() => {
    hungry += 1;
    if (hungry === seconds) bark();
  }, 1000);
  return {
    feed: () => {
      hungry = 0;
    },
    stop: () => clearInterval(timer),
  };
}
