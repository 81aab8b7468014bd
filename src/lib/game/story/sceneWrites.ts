import { labelsOf } from '$lib/game/labels';
import type { Scene } from '$lib/game/scene';
import type { Write } from './draft';

/** A scene's effects in order. One that a choice or a jump can pass over is not certain. */
export function sceneWrites(scene: Scene | undefined): Write[] {
  if (!scene) return [];
  const [{ events }, labels] = [scene, labelsOf(scene)];
  let skippedUntil = 0;
  const skipTo = (label: string | undefined): void => {
    if (label) skippedUntil = Math.max(skippedUntil, labels.get(label) ?? events.length);
  };
  return events.flatMap((event, index) => {
    const certain = index >= skippedUntil;
    if (event.type === 'effects') return event.effects.map((effect) => ({ effect, certain }));
    if (event.type === 'jump') skipTo(event.to);
    if (event.type !== 'choice') return [];
    for (const option of event.options) skipTo(option.jump);
    const forced = certain && event.options.length === 1;
    return event.options.flatMap(({ effects }) =>
      effects.map((effect) => ({ effect, certain: forced })),
    );
  });
}
