import { wrap, type Remote } from 'comlink';
import type { Work } from './sync.worker';

let running: { work: Remote<Work>; failure: Promise<never> } | undefined;

function startWorker(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./sync.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  failure.catch(() => {
    worker.terminate();
    running = undefined;
  });
  return { work: wrap<Work>(worker), failure };
}

/** Rejects if the worker cannot start or dies; the next job then gets a new one. */
export function inWorker<Result>(job: (work: Remote<Work>) => Promise<Result>): Promise<Result> {
  running ??= startWorker();
  return Promise.race([job(running.work), running.failure]);
}
