import type { Scene, SceneEvent } from '$lib/game/scene';
import { bareText, linesOfEvent, type ToldLine } from '../card/lines';
import { quoted } from '../language';
import { conditionsClause } from '../sentences/conditions';
import { tellEffect } from '../sentences/effects';
import type { Telling } from '../titles';
import { recordWords } from './recordWords';

/** A row of a scene's script: something said, or a direction that explains what the game does. */
export interface SceneRow extends ToldLine {
  /** The index of its event in the scene. */
  readonly event: number;
  readonly direction?: boolean;
}

function rowsOf(telling: Telling, event: SceneEvent): Omit<SceneRow, 'event'>[] {
  const { game, language } = telling;
  const words = recordWords[language];
  const directions = (...texts: (string | undefined)[]): Omit<SceneRow, 'event'>[] =>
    texts.flatMap((text) => (text ? { text, direction: true } : []));
  switch (event.type) {
    case 'label':
      return directions(words.label(quoted(event.name, language)));
    case 'jump':
      return directions(words.jump(quoted(event.to, language)));
    case 'effects':
      return directions(...event.effects.map((effect) => tellEffect(telling, effect)));
    case 'choice':
      return event.options.flatMap(({ text, conditions, effects, jump }) => [
        {
          speaker:
            conditions.length > 0
              ? words.provided(words.choice, conditionsClause(telling, conditions))
              : words.choice,
          text: bareText(text),
        },
        ...directions(
          ...effects.map((effect) => tellEffect(telling, effect)),
          jump && words.jump(quoted(jump, language)),
        ),
      ]);
    default:
      return linesOfEvent(game, event);
  }
}

export const tellScene = (telling: Telling, scene: Scene): SceneRow[] =>
  scene.events.flatMap((each, event) => rowsOf(telling, each).map((row) => ({ ...row, event })));
