import { diffBetween } from '$lib/model/diff';
import type { Editor } from '$lib/model/editor';
import { newId } from '$lib/model/ids';
import { emptyNotebook } from '$lib/model/notebook';
import { saveBatches } from '$lib/sync/device/batches';
import { Database } from '$lib/sync/device/database';
import { DexieStore, NotebookGone } from '$lib/sync/device/dexieStore';
import { discardJournal, readJournals, writeJournal } from '$lib/sync/device/journal';
import { Mirror } from '$lib/sync/device/mirror';
import { Outbox } from '$lib/sync/device/outbox';
import { syncStatus } from './status.svelte';

const RETRY_MS = 2000;
/** Safari may neither finish a transaction nor fail it. */
const STUCK_MS = 20_000;

/** Gets each edit of this tab onto the device's disk, and says so when it cannot. */
export class Keeper {
  readonly database = new Database();
  /** Resolves once the stored notebook is in the editor, however many tries that takes. */
  readonly loaded: Promise<DexieStore>;
  #onLoaded: (store: DexieStore) => void = () => undefined;
  #opening?: Promise<{ store: DexieStore; mirror: Mirror }>;
  #book?: string;
  #journaled = true;
  #retry?: ReturnType<typeof setTimeout>;
  readonly #tabs = new BroadcastChannel('deroule-store');
  /** Named by its age, so that journals are replayed in the order they were written. */
  readonly #outbox: Outbox = new Outbox(newId(Date.now().toString(36)), (batches) => {
    this.#journaled = writeJournal({ tab: this.#outbox.tab, book: this.#book, batches });
  });

  constructor(private readonly editor: Editor) {
    this.loaded = new Promise((resolve) => (this.#onLoaded = resolve));
    const jottedAlready = diffBetween(emptyNotebook(), editor.notebook);
    if (jottedAlready.length > 0) this.#outbox.add(jottedAlready);
    editor.subscribe(({ origin, diff }) => {
      if (origin === 'remote' || diff.length === 0) return;
      this.#outbox.add(diff, origin === 'seed');
      syncStatus.saving = true;
      void this.catchUp();
    });
    this.#tabs.onmessage = () => void this.catchUp();
    void this.catchUp();
  }

  /** Saves this tab's edits and shows those from elsewhere. Returns whether the disk has them. */
  async catchUp(): Promise<boolean> {
    const edited = !this.#outbox.isEmpty;
    clearTimeout(this.#retry);
    const stuck = setTimeout(() => this.#report('stuck'), STUCK_MS);
    try {
      const { store, mirror } = await this.#open();
      const { book, failure } = await mirror.catchUp();
      syncStatus.book = book;
      this.#onLoaded(store);
      syncStatus.saving = !mirror.isSaved;
      if (failure) throw failure;
      syncStatus.fault = undefined;
      if (edited) this.tellOtherTabs();
      return true;
    } catch (error) {
      this.#report(error);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => void this.catchUp(), RETRY_MS);
      return false;
    } finally {
      clearTimeout(stuck);
    }
  }

  #report(error: unknown): void {
    const cause = /quota/i.test(String(error)) ? 'full' : 'lost';
    syncStatus.fault = { cause, journaled: this.#journaled && !(error instanceof NotebookGone) };
  }

  tellOtherTabs(): void {
    this.#tabs.postMessage('changed');
  }

  #open(): Promise<{ store: DexieStore; mirror: Mirror }> {
    this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  async #connect(): Promise<{ store: DexieStore; mirror: Mirror }> {
    const { database } = this;
    const current = (this.#book = await database.currentBook());
    const inherited: Outbox[] = [];
    for (const journal of readJournals()) {
      const { tab, book = current, batches } = journal;
      if (tab === this.#outbox.tab) continue;
      if (book !== current && (await database.books.get(book))) {
        await saveBatches(new DexieStore(database, book), tab, batches);
        discardJournal(journal);
      } else inherited.push(new Outbox(tab, () => discardJournal(journal), batches));
    }
    const store = new DexieStore(database, current);
    return { store, mirror: new Mirror(this.editor, store, [...inherited, this.#outbox]) };
  }
}
