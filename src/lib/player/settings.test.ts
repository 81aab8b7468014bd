import { expect, it } from 'vitest';
import type { RevealSettings } from '$lib/game/scene';
import { settingsOf } from './settings';

const resolve = (
  settings: RevealSettings,
  defaults: RevealSettings = {},
  variables: Record<string, number> = {},
  secondTime = false,
) => settingsOf({ settings }, { defaults }, new Map(Object.entries(variables)), secondTime);

it('takes the line, else the scene, else the author variable, else the default', () => {
  const variables = { scene_reveal_letters_per_second: 30 };
  expect([
    resolve({ reveal_speed: 10 }, { reveal_speed: 20 }, variables).speed,
    resolve({}, { reveal_speed: 20 }, variables).speed,
    resolve({}, {}, variables).speed,
    resolve({}).speed,
  ]).toEqual([
    { value: 10, level: 'line' },
    { value: 20, level: 'scene' },
    { value: 30, level: 'variable' },
    { value: 45, level: 'default' },
  ]);
});

it('counts the speed in words when the mode is words, wherever the mode comes from', () => {
  expect(resolve({}, { reveal_mode: 'words' }).speed.value).toBe(8);
  const variables = { scene_reveal_words_per_second: 3 };
  expect(resolve({ reveal_mode: 'words' }, {}, variables).speed.value).toBe(3);
});

it.each([0, -5, NaN, Infinity])('inherits past a speed of %d', (reveal_speed) => {
  const variables = { scene_reveal_letters_per_second: reveal_speed };
  expect(resolve({ reveal_speed }, { reveal_speed }, variables).speed.value).toBe(45);
});

it('gives the second time a chain of its own', () => {
  const first = { reveal_skippable: false, line_skippable: false };
  const variables = { scene_reveal_skippable: 0, scene_line_skippable_second_time: 0 };
  expect(resolve(first, first, variables, true)).toMatchObject({
    revealSkippable: { value: true, level: 'default' },
    lineSkippable: { value: false, level: 'variable' },
  });
  expect(resolve({ line_skippable: true }, first, variables)).toMatchObject({
    revealSkippable: { value: false, level: 'scene' },
    lineSkippable: { value: true, level: 'line' },
  });
});
