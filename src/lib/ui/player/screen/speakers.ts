import type { Line } from '$lib/game/scene';
import { STORY_COLORS } from '$lib/model/colors';
import { speakerName } from '$lib/player/playtest/translation';
import { game } from '$lib/ui/game/game.svelte';
import { viewing } from './viewing.svelte';

export interface Speaker {
  readonly name: string;
  readonly color: string;
}

/** Nothing for narration. One whom the game gives no colour always gets the same one of ours. */
export function speakerOf(line: Line): Speaker | undefined {
  const name = speakerName(game.current, line, viewing.language);
  if (!name) return undefined;
  const own = game.current.records.get(line.character ?? '')?.color ?? '';
  const sum = [...line.speaker].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const spare = STORY_COLORS[sum % STORY_COLORS.length] ?? STORY_COLORS[0];
  return { name, color: /^#[0-9a-f]{3,8}$/i.test(own) ? own : spare };
}
