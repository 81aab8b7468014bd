import { readGame } from '$lib/game/read';
import type { Game } from '$lib/game/types';
import { create } from '$lib/model/diff';
import type { Card, Story } from '$lib/model/records';
import { openEditor } from '$lib/model/sketches';
import type { Language } from '$lib/words/language';
import { demoMaster } from './games';

interface Written {
  cards?: Record<string, Card>;
  stories?: Record<string, Story>;
  arrows?: [from: string, to: string][];
}

/** A game's proposed plan, plus what the author wrote, ready to be told. */
export function tellingOf(game: Game, language: Language, written: Written = {}) {
  const editor = openEditor(game);
  editor.receive([
    ...Object.entries(written.stories ?? {}).flatMap(([id, story]) => create('stories', id, story)),
    ...Object.entries(written.cards ?? {}).flatMap(([id, card]) => create('cards', id, card)),
    ...(written.arrows ?? []).flatMap(([from, to]) =>
      create('arrows', `${from}>${to}`, { from, to }),
    ),
  ]);
  return { game, plan: editor.plan, language, editor };
}

/** The demo game, after a change to its master. */
export function demoWith(change: (master: ReturnType<typeof demoMaster>) => unknown): Game {
  const master = demoMaster();
  change(master);
  return readGame(master);
}

/** With ordinary spaces, so that a test can be read. */
export const spaced = <Told>(told: Told): Told =>
  JSON.parse(JSON.stringify(told).replace(/[\u00A0\u202F]/g, ' '));
