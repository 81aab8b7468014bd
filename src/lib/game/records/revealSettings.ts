import type { RevealSettings } from '$lib/game/scene';
import type { FieldFinder } from '$lib/game/shape/fieldFinder';
import { asFlag, asNumber, asText, type Fields } from '$lib/game/shape/values';
import { lexicon } from '$lib/game/vocabulary/words';

const revealMode = lexicon({
  letters: 'letter chars characters typewriter lettres lettre',
  words: 'word mots mot',
  instant: 'instantly immediate all instantane immediat',
});
const SWITCHES = [
  'reveal_skippable',
  'reveal_skippable_second_time',
  'line_skippable',
  'line_skippable_second_time',
] as const;

/** What is empty, or a speed of 0, is left out, and so inherits. */
export function readSettings(fields: Fields, finder: FieldFinder): RevealSettings {
  const settings = {
    reveal_mode: finder.read(
      fields,
      'line.reveal_mode',
      (it) => revealMode(asText(it) ?? ''),
      true,
    ),
    reveal_speed: finder.read(fields, 'line.reveal_speed', asNumber, true) || undefined,
    ...Object.fromEntries(
      SWITCHES.map((name) => [name, finder.read(fields, `line.${name}`, asFlag, true)]),
    ),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
