export type Watchdog = { reset(): void; stop(): void };

/** Times out after this many seconds with no reset. It counts ticks, so time asleep or in a frozen tab is left out. */
export function watchdog(seconds: number, onTimeout: () => void): Watchdog {
  let elapsed = 0;
  const timer = setInterval(() => {
    elapsed += 1;
    if (elapsed === seconds) onTimeout();
  }, 1000);
  return {
    reset: () => {
      elapsed = 0;
    },
    stop: () => clearInterval(timer),
  };
}
