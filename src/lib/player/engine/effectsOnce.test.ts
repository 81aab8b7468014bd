import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { SceneEvent } from '$lib/game/scene';
import {
  adding,
  choice,
  effects,
  jump,
  label,
  line,
  Rehearsal,
} from '../../../../tests/support/scenes';

const LABELS = fc.constantFrom('p', 'q', 'r');
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });

const lines = fc
  .record({
    reveal_mode: maybe(fc.constantFrom('letters', 'words', 'instant')),
    reveal_speed: fc.constantFrom(0, -3, 20, 900),
    reveal_skippable: maybe(fc.boolean()),
    line_skippable: maybe(fc.boolean()),
    duration: fc.constantFrom(0, 0, 0.05, 1),
  })
  .map((settings) => () => line(settings, 'Un, deux.'));

/** Each effect is named after its place, so that one applied twice, or not at all, shows. */
const scenes = fc
  .array(
    fc.oneof<fc.Arbitrary<(at: number) => SceneEvent>[]>(
      lines,
      lines,
      fc.constant((at) => effects(`${at}`)),
      fc.constant((at) => effects(`${at}`)),
      fc.constant(() => ({ type: 'sequence', beats: [{ text: '…', duration: 0.7 }] })),
      LABELS.map((name) => () => label(name)),
      fc.oneof(
        LABELS.map((name) => () => jump(name)),
        fc
          .array(maybe(LABELS), { minLength: 1, maxLength: 3 })
          .map(
            (jumps) => (at: number) =>
              choice(...jumps.map((jump, rank) => ({ jump, effects: [adding(`${at}.${rank}`)] }))),
          ),
      ),
    ),
    { maxLength: 24, size: 'max' },
  )
  .map((makers) => makers.map((make, at) => make(at)));

const gestures = fc.array(
  fc.tuple(
    fc.constantFrom(0, 1, 80, 120, 250, 600, 3000),
    fc.constantFrom('a', 'b', 'hold', 'release', 'pause', 'resume', 'skip', 'choose', 'choose'),
  ),
  { maxLength: 40, size: 'max' },
);

/** The scene read off the page: no clock, no engine. It stops at a choice once `picks` run out. */
function onPaper(events: SceneEvent[], picks: readonly number[]): string[] {
  const [applied, passed, left] = [[] as string[], new Set<number>(), [...picks]];
  const find = (name: string) => events.findIndex((it) => it.type === 'label' && it.name === name);
  for (let at = 0; events[at] && !passed.has(at);) {
    const event = events[at]!;
    passed.add(at++);
    if (event.type === 'effects') applied.push(event.effects[0]!.path);
    if (event.type === 'jump') at = find(event.to);
    if (event.type !== 'choice') continue;
    if (left.length === 0) break;
    const option = event.options[left.shift()! % event.options.length]!;
    applied.push(option.effects[0]!.path);
    passed.clear();
    if (option.jump) at = find(option.jump);
  }
  return applied;
}

/** Plays the gestures, then gets to the end of the scene by `finish`. */
function played(
  events: SceneEvent[],
  picks: readonly number[],
  script: readonly (readonly [number, string])[],
  finish: (scene: Rehearsal, time: number) => void,
) {
  const [scene, left] = [new Rehearsal(events), [...picks]];
  let time = 0;
  function choose() {
    const { cue } = scene.send(time, 'tick').playback;
    if (cue.kind !== 'choice' || left.length === 0) return;
    if (scene.choose(time, left[0]! % cue.options.length).playback.cue !== cue) left.shift();
  }
  for (const [wait, gesture] of script) {
    time += wait;
    if (gesture === 'a' || gesture === 'b') scene.tap(time, gesture);
    else if (gesture === 'hold') scene.hold(time);
    else if (gesture === 'choose') choose();
    else scene.send(time, gesture as 'pause');
  }
  for (let turn = 0; turn < (events.length + 1) * (picks.length + 1); turn++) {
    finish(scene.send(time, 'resume'), (time += 5000));
    scene.send(time, 'resume');
    choose();
  }
  return { applied: scene.applied, shown: scene.shown };
}

it('applies each effect exactly once under any presses, and skips to where watching ends', () => {
  fc.assert(
    fc.property(
      scenes,
      fc.array(fc.nat(2), { maxLength: 4 }),
      gestures,
      (events, picks, script) => {
        const watched = played(events, picks, [], (scene, time) => scene.tap(time, 'a'));
        const skipped = played(events, picks, script, (scene, time) =>
          scene.send(time, 'pause').send(time, 'skip'),
        );
        expect(watched.applied).toEqual(onPaper(events, picks));
        expect(skipped).toEqual(watched);
      },
    ),
    { seed: 6, numRuns: 600 },
  );
});
