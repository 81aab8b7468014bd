import type { Effect } from '$lib/game/rules';
import type { ChoiceOption, Line, RevealSettings, Scene, SceneEvent } from '$lib/game/scene';
import type { Staging } from '$lib/player/engine/cues';
import { begin, play, type Input, type Playback } from '$lib/player/engine/playback';
import { isRevealing, type Button } from '$lib/player/engine/presses';

/** By default 45 letters, which take exactly one second. */
export const line = (
  { duration = 0, ...settings }: RevealSettings & { duration?: number } = {},
  text = 'x'.repeat(45),
): Line => ({ type: 'text', speaker: '', text, settings, duration });

export const adding = (path: string): Effect => ({ op: 'add', path, value: 1 });
export const effects = (path: string): SceneEvent => ({ type: 'effects', effects: [adding(path)] });
export const label = (name: string): SceneEvent => ({ type: 'label', name });
export const jump = (to: string): SceneEvent => ({ type: 'jump', to });

export const choice = (...options: Partial<ChoiceOption>[]): SceneEvent => ({
  type: 'choice',
  options: options.map((option) => ({ text: 'Oui', conditions: [], effects: [], ...option })),
});

export const sceneOf = (events: readonly SceneEvent[], fields: Partial<Scene> = {}): Scene => ({
  id: 'scene',
  address: 'scenes.scene',
  name: 'Scène',
  skippable: true,
  recordSeen: true,
  defaults: {},
  events,
  ...fields,
});

/** A scene on a clock that the test moves. Every time is in milliseconds from its start. */
export class Rehearsal {
  playback: Playback;

  constructor(scene: Scene | SceneEvent[], staging: Partial<Staging> = {}, index?: number) {
    const played = Array.isArray(scene) ? sceneOf(scene) : scene;
    const usual = { variables: new Map(), secondTime: false, allows: () => true };
    this.playback = begin({ scene: played, ...usual, ...staging }, 0, index);
  }

  send(time: number, input: Input | 'tick' | 'release' | 'pause' | 'resume' | 'skip'): this {
    this.playback = play(this.playback, typeof input === 'string' ? { type: input } : input, time);
    return this;
  }

  hold(time: number): this {
    return this.send(time, { type: 'press', button: 'b' });
  }

  tap(time: number, button: Button): this {
    return this.send(time, { type: 'press', button }).send(time, 'release');
  }

  choose(time: number, option?: number): this {
    return this.send(time, { type: 'choose', option });
  }

  /** "2 revealing", "3 choice", "end". */
  get shown(): string {
    const { cue, now } = this.playback;
    if (cue.kind === 'end') return 'end';
    if (cue.kind !== 'line') return `${cue.index} ${cue.kind}`;
    return `${cue.index} ${isRevealing(cue, now) ? 'revealing' : 'revealed'}`;
  }

  at(time: number): string {
    return this.send(time, 'tick').shown;
  }

  /** The paths of the effects applied so far. */
  get applied(): string[] {
    return this.playback.cue.applied.map(({ path }) => path);
  }
}
