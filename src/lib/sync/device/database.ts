import { Dexie, type Table } from 'dexie';
import { newId } from '$lib/model/ids';
import type { Master } from '../pc/master';
import type { Key } from '../rows';
import { newBook, type Book, type SnapshotReason, type StoredRow } from './store';

export interface Snapshot {
  readonly id: number;
  readonly book: string;
  readonly at: number;
  readonly reason: SnapshotReason;
  readonly revision: number;
  readonly cards: number;
  readonly size: number;
}

/** Every notebook that this device has been served, each with its rows, master and history. */
export class Database extends Dexie {
  declare settings: Table<string, 'current'>;
  declare books: Table<Book, string>;
  declare rows: Table<StoredRow & { book: string }, [string, Key]>;
  declare masters: Table<Master, string>;
  declare snapshots: Table<Snapshot, number, Omit<Snapshot, 'id'>>;
  /** Apart, so that listing History does not read it all. */
  declare snapshotTexts: Table<string, number>;

  constructor(name = 'deroule') {
    super(name);
    this.version(1).stores({
      settings: '',
      books: 'id',
      rows: '[book+key], [book+revision]',
      masters: '',
      snapshots: '++id, book',
      snapshotTexts: '',
    });
  }

  /** Safari loses its connection now and then: a failed job gets one more try on a new one. */
  async retrying<Result>(job: () => Promise<Result>): Promise<Result> {
    try {
      return await job();
    } catch {
      this.close({ disableAutoOpen: false });
      await this.open();
      return job();
    }
  }

  /** The id of the notebook in use. A first launch makes one that no server has named yet. */
  currentBook(): Promise<string> {
    return this.retrying(
      async () =>
        (await this.settings.get('current')) ??
        this.transaction('rw', this.settings, this.books, async () => {
          return (await this.settings.get('current')) ?? this.#use(newBook(newId('')));
        }),
    );
  }

  /** Makes current the notebook of this name. `from` is the one that he may bring work from. */
  switchTo(served: string, from?: string): Promise<string> {
    return this.retrying(() =>
      this.transaction('rw', this.settings, this.books, async () => {
        const known = (await this.books.toArray()).find((book) => book.served === served);
        const book = known ?? newBook(newId(''), served);
        const news = book.news.filter(({ kind }) => kind !== 'left_behind');
        if (from !== undefined) news.push({ kind: 'left_behind', book: from });
        return this.#use({ ...book, news });
      }),
    );
  }

  async #use(book: Book): Promise<string> {
    await this.books.put(book);
    await this.settings.put(book.id, 'current');
    return book.id;
  }
}
