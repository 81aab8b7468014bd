import { wrap } from 'comlink';
import type { Read, Reading } from './reader.worker';

/** A worker for each reading: masters are rare, and its memory goes with it. */
export async function readInWorker(master: Uint8Array, profile?: Uint8Array): Promise<Reading> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([wrap<Read>(worker)(master, profile), failure]);
  } finally {
    worker.terminate();
  }
}
