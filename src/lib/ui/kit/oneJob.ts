import { wrap, type Remote } from 'comlink';

/** Has a new worker do one job, and ends it: its memory goes with it. Rejects if it cannot start. */
export async function oneJob<Api, Result>(
  worker: Worker,
  job: (api: Remote<Api>) => Promise<Result>,
): Promise<Result> {
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([job(wrap<Api>(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
