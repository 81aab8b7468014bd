import type { Notebook } from '$lib/model/notebook';
import type { Remark } from '$lib/words/remarks';

/** What a reader understood of a file, as a notebook of its own, and what it could not keep. */
export interface Imported {
  readonly notebook: Notebook;
  readonly remarks: readonly Remark[];
}
