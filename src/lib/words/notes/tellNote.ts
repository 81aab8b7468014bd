import type { Note } from '$lib/verify/notes';
import type { Telling } from '../titles';

export function tellNote(telling: Telling, note: Note): string {
  return `${note.kind} ${telling.language}`;
}
