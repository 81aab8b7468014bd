import { cached } from '$lib/game/cached';
import { cellOf } from '$lib/game/cells';
import { toCellValue, type Effect } from '$lib/game/rules';
import type { Scene } from '$lib/game/scene';
import type { Game, Moment } from '$lib/game/types';

/** An effect of a moment, and whether it applies on every way through its scene. */
export interface Write {
  readonly effect: Effect;
  readonly certain: boolean;
}

const signature = ({ op, path, value }: Effect): string => `${op} ${path} ${toCellValue(value)}`;

/** Whether some way through the scene reaches its end without this effect. */
function avoidable(
  { events }: Scene,
  labels: ReadonlyMap<string, number>,
  effect: Effect,
): boolean {
  const lacks = (effects: readonly Effect[]): boolean =>
    effects.every((other) => signature(other) !== signature(effect));
  const at = (label: string): number => labels.get(label) ?? events.length;
  const reached = new Set([0]);
  for (const index of reached) {
    const event = events[index];
    if (!event) return true;
    if (event.type === 'jump') reached.add(at(event.to));
    else if (event.type === 'choice' && event.options.length > 0) {
      for (const { effects, jump } of event.options) {
        if (lacks(effects)) reached.add(jump ? at(jump) : index + 1);
      }
    } else if (event.type !== 'effects' || lacks(event.effects)) reached.add(index + 1);
  }
  return false;
}

export const sceneWrites = cached((scene: Scene): Write[] => {
  const labels = new Map<string, number>();
  const effects: Effect[] = [];
  let forks = false;
  for (const [index, event] of scene.events.entries()) {
    if (event.type === 'label' && !labels.has(event.name)) labels.set(event.name, index);
    if (event.type === 'effects') effects.push(...event.effects);
    if (event.type === 'choice') effects.push(...event.options.flatMap((it) => it.effects));
    forks ||= event.type === 'choice' || event.type === 'jump';
  }
  if (!forks) return effects.map((effect) => ({ effect, certain: true }));
  const distinct = new Map(effects.map((effect) => [signature(effect), effect]));
  return [...distinct.values()].map((effect) => ({
    effect,
    certain: !avoidable(scene, labels, effect),
  }));
});

/** In the order in which they apply: the scene's, then the moment's own. */
export function writesOf(game: Game, moment: Moment): Write[] {
  const scene = game.scenes.get(moment.scene ?? '');
  const own = moment.effects.map((effect) => ({ effect, certain: true }));
  return scene ? [...sceneWrites(scene), ...own] : own;
}

/** Putting a working flag back to its default is mechanics. Undoing a lasting fact, once, is story. */
export function isReset(game: Game, moment: Moment, { op, path, value }: Effect): boolean {
  const cell = cellOf(game, path);
  const isFact = path.startsWith(`${game.factPrefix}.`) || path.startsWith('run.');
  const lasting = moment.once && cell.scope === 'meta';
  return isFact && !lasting && op === 'set' && toCellValue(value) === cell.initial;
}
