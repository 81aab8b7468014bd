import type { RecordOf, Table } from './records';

export const TABLES: readonly Table[] = ['stories', 'cards', 'arrows', 'trials', 'dismissals'];

/** Everything the author wrote. Records are immutable; only a diff changes a table. */
export type Notebook = { readonly [T in Table]: ReadonlyMap<string, RecordOf<T>> };
export type OpenNotebook = { readonly [T in Table]: Map<string, RecordOf<T>> };

export const emptyNotebook = (): OpenNotebook => ({
  stories: new Map(),
  cards: new Map(),
  arrows: new Map(),
  trials: new Map(),
  dismissals: new Map(),
});
