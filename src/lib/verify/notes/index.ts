import type { Game } from '$lib/game/types';
import type { Plan } from '$lib/model/plan';
import type { Note } from './types';

export type { Note };

export function findNotes(game: Game, plan: Plan): Note[] {
  return [game, plan].flatMap(() => []);
}
