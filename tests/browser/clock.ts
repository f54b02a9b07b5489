// A clock for the page that moves only when it is told to, so that minutes in a lab take no time and end exactly.
// Playwright's own can run for a span, but cannot stop at the timer after which something shows.

declare global {
  /** Fires timers, each at its time, until `isDone`. Gives `false` if none is left, or after `most` milliseconds. */
  function runClockUntil(isDone: () => boolean, most: number): Promise<boolean>;
}

/** An init script. */
export function stopClock() {
  const timers = new Map<number, { due: number; fire: () => void }>();
  let [now, made] = [0, 0];
  // The app draws in microtasks. This waits for them, but seldom for a frame.
  const rendered = () => scheduler.yield();
  performance.now = () => now;
  Object.assign(globalThis, {
    setTimeout(fire: () => void, delay = 0) {
      timers.set(++made, { due: now + delay, fire });
      return made;
    },
    clearTimeout: (id: number) => timers.delete(id),
  });
  globalThis.runClockUntil = async (isDone, most) => {
    const end = now + most;
    for (await rendered(); !isDone(); await rendered()) {
      const [next] = [...timers].sort(([, a], [, b]) => a.due - b.due);
      if (!next || next[1].due > end) return false;
      timers.delete(next[0]);
      now = next[1].due;
      next[1].fire();
    }
    return true;
  };
}
