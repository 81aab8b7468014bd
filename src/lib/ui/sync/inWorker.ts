import { wrap, type Remote } from 'comlink';
import type { Work } from './sync.worker';

/** The job was dropped because he left the page. Nothing is wrong. */
export class PageLeft extends Error {}

let running: { work: Remote<Work>; failure: Promise<never> } | undefined;

function startWorker(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./sync.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    const stop = ({ type }: Event): void => {
      worker.terminate();
      running = undefined;
      removeEventListener('pagehide', stop);
      reject(type === 'pagehide' ? new PageLeft() : new Error('The sync worker has failed.'));
    };
    worker.onerror = stop;
    // In WebKit's page cache the worker would be frozen with its lock and its transaction.
    addEventListener('pagehide', stop);
  });
  return { work: wrap<Work>(worker), failure };
}

/** Rejects if the worker cannot start or is stopped; the next job then gets a new one. */
export function inWorker<Result>(job: (work: Remote<Work>) => Promise<Result>): Promise<Result> {
  running ??= startWorker();
  return Promise.race([job(running.work), running.failure]);
}
