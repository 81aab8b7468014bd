import { transfer, wrap, type Remote } from 'comlink';
import type { Game } from '$lib/game/types';
import type { Proposals } from '$lib/model/editor';
import type { Problems, Reader } from './reader.worker';
import { fromSlices } from '../kit/slices';

export interface Reading extends Problems {
  readonly read?: { readonly game: Game; readonly sketches: Proposals };
}

async function ask(
  reader: Remote<Reader>,
  master: Uint8Array,
  profile?: Uint8Array,
): Promise<Reading> {
  const problems = await reader.read(transfer(master, [master.buffer]), profile);
  if (problems.problem) return problems;
  const { sketches, ...game } = await fromSlices<Game & { sketches: Proposals }>(() =>
    reader.nextSlice(),
  );
  return { ...problems, read: { game, sketches } };
}

/** A worker for each reading: masters are rare, and its memory goes with it. It takes the bytes. */
export async function readInWorker(master: Uint8Array, profile?: Uint8Array): Promise<Reading> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([ask(wrap<Reader>(worker), master, profile), failure]);
  } finally {
    worker.terminate();
  }
}
