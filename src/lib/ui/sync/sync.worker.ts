import { expose } from 'comlink';
import { Database } from '$lib/sync/device/database';
import { DexieStore } from '$lib/sync/device/dexieStore';
import { keepPeriodicSnapshot } from '$lib/sync/device/history';
import { takingTurns } from '$lib/sync/device/lock';
import { httpPc } from '$lib/sync/pc/httpPc';
import { syncRound, type Decision, type Outcome } from '$lib/sync/round';

const database = new Database();

/** All that costs as much as the notebook is large: parsing, merging, writing, History. */
const work = {
  round(book: string, language: string, decision?: Decision): Promise<Outcome> {
    const store = new DexieStore(database, book);
    const pc = httpPc({ origin: location.origin, language });
    return takingTurns(async () => {
      const outcome = await syncRound({ store, pc, now: Date.now, decision });
      // With no room left for History, the notebook itself must still sync.
      await keepPeriodicSnapshot(database, store).catch(() => undefined);
      return outcome;
    });
  },

  async snapshotBeforeRestoring(book: string): Promise<void> {
    await new DexieStore(database, book).transact('all', () => ({ snapshot: 'restore' }));
  },
};

export type Work = typeof work;

expose(work);
