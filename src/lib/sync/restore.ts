import { changeAt, diffBetween, recordAt, remove, type Diff } from '$lib/model/diff';
import type { Change, RecordKey } from '$lib/model/diff';
import type { Editor } from '$lib/model/editor';
import { deleteCards } from '$lib/model/edits/cards';
import type { Notebook } from '$lib/model/notebook';

/** A quest that was his in the snapshot comes back as it was, with nothing guessed. */
function withoutGuesses(editor: Editor, source: Notebook): Diff {
  const { plan, notebook } = editor;
  const guessed = (key: RecordKey): boolean => !recordAt(source, key) && !recordAt(notebook, key);
  return [...source.stories.keys()]
    .filter((story) => editor.isProposed(story))
    .flatMap((story) => [...plan.cardsOf(story)])
    .flatMap((id) => [
      ...plan.arrowsFrom(id).flatMap((arrow) => remove(plan, 'arrows', arrow.id)),
      ...deleteCards(plan, source.cards.has(id) ? [] : [id]),
    ])
    .filter(guessed)
    .map((change) => changeAt(change, change.before));
}

/** The edit that makes the notebook what a snapshot holds. */
export const restoreAll = (editor: Editor, snapshot: Notebook): Diff => [
  ...withoutGuesses(editor, snapshot),
  ...diffBetween(editor.notebook, snapshot),
];

/** One record as a snapshot holds it. A deleted card comes with its arrows, and its story if need be. */
export function restoreRecord(
  { plan, notebook }: Editor,
  snapshot: Notebook,
  key: RecordKey,
): Diff {
  const back = (it: RecordKey): Change => changeAt(it, recordAt(plan, it), recordAt(snapshot, it));
  const card = key.table === 'cards' ? snapshot.cards.get(key.id) : undefined;
  const along: RecordKey[] = [];
  if (card?.story !== undefined) along.push({ table: 'stories', id: card.story });
  if (card && !notebook.cards.has(key.id)) {
    for (const [id, { from, to }] of snapshot.arrows) {
      if (from === key.id || to === key.id) along.push({ table: 'arrows', id });
    }
  }
  return [
    back(key),
    ...along.filter((it) => !recordAt(plan, it) && recordAt(snapshot, it)).map(back),
  ];
}
