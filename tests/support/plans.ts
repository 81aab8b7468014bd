import { create } from '$lib/model/diff';
import { Editor } from '$lib/model/editor';
import type { Card } from '$lib/model/records';

/** An editor on a small plan: `editorOn('a>b b>c c~a')`, where `~` is a loop. Cards run left to right. */
export function editorOn(arrows: string, cards: Record<string, Card> = {}) {
  const ids = new Set([...(arrows.match(/\w+/g) ?? []), ...Object.keys(cards)]);
  const editor = new Editor();
  editor.receive([
    ...[...ids]
      .sort()
      .flatMap((id, index) =>
        create('cards', id, { place: { x: index * 400, y: 0 }, ...cards[id] }),
      ),
    ...[...arrows.matchAll(/(\w+)([>~])(\w+)/g)].flatMap(([id, from, kind, to]) =>
      create('arrows', id, { from, to, loop: kind === '~' || undefined }),
    ),
  ]);
  return editor;
}
