import { on } from 'svelte/events';

/** Keeps the screen on, where the browser agrees. It drops the lock whenever the page is hidden. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  const request = (): void => {
    release();
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  const stop = on(document, 'visibilitychange', request);
  return () => {
    stop();
    release();
  };
}
