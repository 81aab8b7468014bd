import { changeAt, recordAt, type Change } from '$lib/model/diff';
import type { Editor } from '$lib/model/editor';
import { canonicalJson } from '$lib/model/notebookFile';
import { splitKey, type Row } from '../rows';
import { saveBatches } from './batches';
import type { Outbox } from './outbox';
import type { Book, Store } from './store';

/** Rows read at a time: a large notebook loads in steps short enough to let keystrokes through. */
const PAGE = 500;

/** Keeps a tab's editor and the device's store equal. */
export class Mirror {
  #seen = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly editor: Editor,
    private readonly store: Store,
    private readonly outbox: Outbox,
  ) {}

  /**
   * Saves this tab's edits, then shows what a merge or another tab has stored. Calls take turns,
   * so a row read before an edit is never shown after it. On failure the edits stay in the outbox.
   */
  catchUp(): Promise<Book> {
    const turn = this.#queue.then(async () => {
      try {
        await this.#save();
      } catch (error) {
        // A full disk can still be read.
        await this.#read();
        throw error;
      }
      return this.#read();
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  async #save(): Promise<void> {
    if (this.outbox.isEmpty) return;
    const batches = this.outbox.seal();
    await saveBatches(this.store, this.outbox.tab, batches);
    this.outbox.confirm(batches);
  }

  async #read(): Promise<Book> {
    for (;;) {
      const { book, rows } = await this.store.changesSince(this.#seen, PAGE);
      // A record with an unsaved edit is read again once that edit is saved.
      const unsaved = this.outbox.keys;
      this.editor.receive(rows.flatMap((row) => (unsaved.has(row.key) ? [] : this.#change(row))));
      this.#seen = rows.at(-1)?.revision ?? this.#seen;
      if (rows.length < PAGE) return book;
    }
  }

  #change({ key, current: { record } }: Row): Change[] {
    const where = splitKey(key);
    const shown = recordAt(this.editor.notebook, where);
    const same = shown && record && canonicalJson(shown) === canonicalJson(record);
    return same ? [] : [changeAt(where, shown, record)];
  }
}
