import type { Dialogue } from '$lib/game/details';
import { toCellValue } from '$lib/game/rules';

/** FNV-1a. Cards are stored under this hash, so it must never change. */
function hash(text: string): string {
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) state = Math.imul(state ^ byte, 0x01000193);
  return (state >>> 0).toString(16).padStart(8, '0');
}

/** It depends on the scene and the conditions, not on their order or the dialogue's. */
export function dialogueKey(character: string, { scene, conditions }: Dialogue): string {
  const rules = conditions.map(
    ({ path, operator, value }) => `${path} ${operator} ${toCellValue(value)}`,
  );
  return `${character}.dialogues.${hash([scene ?? '', ...rules.sort()].join('\n'))}`;
}
