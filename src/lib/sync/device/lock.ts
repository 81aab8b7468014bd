const NAME = 'deroule-sync';
const PATIENCE_MS = 8000;

/**
 * Runs a round once the other tabs have finished theirs. A tab that the system froze keeps its
 * lock for good, so it is taken after a while: rounds that overlap waste work, and lose nothing.
 */
export async function takingTurns<Result>(round: () => Promise<Result>): Promise<Result> {
  let running: Promise<Result> | undefined;
  const run = (): Promise<Result> => (running ??= round());
  const ask = (options: LockOptions): Promise<unknown> =>
    navigator.locks.request(NAME, options, run).catch(() => undefined);
  // Web Locks need a secure context.
  if ('locks' in navigator) {
    await ask({ signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!running) await ask({ steal: true });
  }
  return run();
}
