import type { Batch } from './batches';

/** A tab's unconfirmed edits, in `localStorage`: written at once, they outlive a killed page. */
export interface Journal {
  readonly tab: string;
  /** Absent while the database has not opened: the edits then belong to the current notebook. */
  readonly book?: string;
  readonly batches: readonly Batch[];
}

const PREFIX = 'deroule:journal:';

/** Returns whether the journal now holds these edits. With none, it is removed. */
export function writeJournal(journal: Journal): boolean {
  try {
    if (journal.batches.length === 0) localStorage.removeItem(PREFIX + journal.tab);
    else localStorage.setItem(PREFIX + journal.tab, JSON.stringify(journal));
    return true;
  } catch {
    return false;
  }
}

function readJournal(key: string): Journal[] {
  try {
    const journal = JSON.parse(localStorage.getItem(key) ?? '') as Journal;
    return Array.isArray(journal.batches) ? [journal] : [];
  } catch {
    return [];
  }
}

/** Every tab's journal, the oldest tab first. */
export function readJournals(): Journal[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.sort().flatMap(readJournal);
  } catch {
    return [];
  }
}

/** Removes a replayed journal, unless its tab is alive and has written more since. */
export function discardJournal({ tab, batches }: Journal): void {
  const [now] = readJournal(PREFIX + tab);
  if (now?.batches.at(-1)?.number === batches.at(-1)?.number) writeJournal({ tab, batches: [] });
}
