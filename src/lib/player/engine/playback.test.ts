import { describe, expect, it } from 'vitest';
import type { SceneEvent } from '$lib/game/scene';
import {
  adding,
  choice,
  effects,
  jump,
  label,
  line,
  Rehearsal,
  sceneOf,
} from '../../../../tests/support/scenes';
import { countsAsSeen, unitsOut } from './playback';

const lines = (count: number) => Array.from({ length: count }, () => line());
const sequence: SceneEvent = {
  type: 'sequence',
  beats: [
    { text: 'a', duration: 1.15 },
    { text: 'b', duration: 1.15 },
  ],
};

describe('the two buttons', () => {
  it.each([
    ['a', true, true, '0 revealed'],
    ['a', true, false, '0 revealed'],
    ['a', false, true, '0 revealing'],
    ['a', false, false, '0 revealing'],
    ['b', true, true, '1 revealing'],
    ['b', true, false, '0 revealed'],
    ['b', false, true, '0 revealing'],
    ['b', false, false, '0 revealing'],
  ] as const)('%s, reveal skippable %s, line skippable %s', (button, reveal, skip, outcome) => {
    const events = [line({ reveal_skippable: reveal, line_skippable: skip }), line()];
    expect(new Rehearsal(events).tap(999, button).shown).toBe(outcome);
    expect(new Rehearsal(events).tap(1000, button).shown).toBe('1 revealing');
  });

  it.each([
    ['a', 250],
    ['b', 120],
  ] as const)('guards %s for %i ms', (button, guard) => {
    const events = [line({ reveal_mode: 'instant' }), line()];
    const early = new Rehearsal(events).tap(guard - 1, button);
    expect(early.playback.refused).toEqual({ button, why: 'guard', early: 1 });
    expect(early.at(5000)).toBe('0 revealed');
    expect(new Rehearsal(events).tap(guard, button).shown).toBe('1 revealing');

    const shownWhole = () => new Rehearsal(lines(2)).tap(300, 'a');
    expect(shownWhole().tap(300 + guard - 1, button).shown).toBe('0 revealed');
    expect(shownWhole().tap(300 + guard, button).shown).toBe('1 revealing');
  });

  it('does not start a guard again for a dropped press', () => {
    expect(new Rehearsal(lines(2)).tap(249, 'a').tap(250, 'a').shown).toBe('0 revealed');
  });

  it('takes its guards from the author variables, zero included', () => {
    const variables = new Map([
      ['scene_guard_a', 0],
      ['scene_guard_b', 0.5],
    ]);
    expect(new Rehearsal(lines(2), { variables }).tap(0, 'a').shown).toBe('0 revealed');
    expect(new Rehearsal(lines(2), { variables }).tap(499, 'b').shown).toBe('0 revealing');
  });
});

describe('holding B', () => {
  it('waits half a second, then passes a line every 80 ms until it is let go', () => {
    const scene = new Rehearsal(lines(9)).hold(200);
    expect([699, 700, 779, 780].map((time) => scene.at(time)[0])).toEqual(['1', '2', '2', '3']);
    expect(scene.send(859, 'release').at(9000)).toBe('3 revealed');
  });

  it('holds even when the press itself came too early', () => {
    expect(new Rehearsal(lines(9)).hold(0).at(500)).toBe('1 revealing');
  });

  it('counts the time that a long press took to be recognised', () => {
    const scene = new Rehearsal(lines(9)).send(600, { type: 'press', button: 'b', heldFor: 500 });
    expect([scene.at(679), scene.at(680)]).toEqual(['1 revealing', '2 revealing']);
  });

  it('stops at a choice, and does not start again after it', () => {
    const scene = new Rehearsal([...lines(3), choice({}), ...lines(3)]).hold(200);
    expect(scene.at(9000)).toBe('3 choice');
    expect(scene.choose(9000, 0).at(20_000)).toBe('4 revealed');
  });

  it('shows a line that is not skippable, and stops until B is pressed anew', () => {
    const scene = new Rehearsal([...lines(2), line({ line_skippable: false }), ...lines(3)]).hold(
      200,
    );
    expect([779, 780, 9000].map((time) => scene.at(time))).toEqual([
      '2 revealing',
      '2 revealed',
      '2 revealed',
    ]);
    expect(scene.send(9000, 'release').hold(9001).at(9501)).toBe('4 revealing');
  });

  it.each([
    [true, '3 revealing'],
    [false, '2 revealed'],
  ])(
    'lets a reveal that is not skippable write itself out (line skippable: %s)',
    (line_skippable, then) => {
      const slow = line({ reveal_skippable: false, line_skippable });
      const scene = new Rehearsal([...lines(2), slow, ...lines(3)]).hold(200);
      expect([scene.at(1699), scene.at(1700)]).toEqual(['2 revealing', then]);
    },
  );
});

describe('timed lines', () => {
  const timed = line({ duration: 1.5 });

  it('starts the timer once the line is revealed, by itself or by a press', () => {
    const watched = new Rehearsal([timed, line()]);
    expect([watched.at(2499), watched.at(2500)]).toEqual(['0 revealed', '1 revealing']);
    const pressed = new Rehearsal([timed, line()]).tap(300, 'a');
    expect([pressed.at(1799), pressed.at(1800)]).toEqual(['0 revealed', '1 revealing']);
  });

  it('never fires the timer of the last line on the next', () => {
    expect(new Rehearsal([timed, ...lines(2)]).tap(1100, 'a').at(60_000)).toBe('1 revealed');
  });

  it('follows the clock, however seldom it is read', () => {
    const { cue, now } = new Rehearsal([timed, timed, timed]).send(5500, 'tick').playback;
    expect(cue.kind === 'line' && [cue.index, unitsOut(cue, now)]).toEqual([2, 22]);
  });

  it('gives a replayed line its timing again, and takes back the effects since', () => {
    const scene = new Rehearsal([timed, effects('a'), line()]).tap(300, 'a').tap(600, 'a');
    scene.send(700, { type: 'return', to: scene.playback.cue.previous! });
    expect(scene.applied).toEqual([]);
    expect([1699, 1700, 3199, 3200].map((time) => scene.at(time))).toEqual([
      '0 revealing',
      '0 revealed',
      '0 revealed',
      '2 revealing',
    ]);
    expect(scene.applied).toEqual(['a']);
  });
});

describe('choices and jumps', () => {
  const forked = [
    choice({ jump: 'left', effects: [adding('left')] }, {}),
    line(),
    jump('end'),
    label('left'),
    line(),
    label('end'),
    effects('end'),
  ];

  it('guards the options for 600 ms, and takes no A or B for an answer', () => {
    const scene = new Rehearsal(forked).choose(599, 0);
    expect(scene.playback.refused).toMatchObject({ why: 'choice_guard', early: 1 });
    expect(scene.tap(600, 'a').tap(600, 'b').shown).toBe('0 choice');
    expect(scene.choose(600, 0).shown).toBe('4 revealing');
    expect(scene.tap(800, 'b').applied).toEqual(['left', 'end']);
  });

  it('goes on after the choice for an option with no jump', () => {
    const scene = new Rehearsal(forked).choose(600, 1);
    expect([scene.shown, scene.tap(800, 'b').shown, scene.applied]).toEqual([
      '1 revealing',
      'end',
      ['end'],
    ]);
  });

  it('refuses a closed option, and lets him past only a choice that has none open', () => {
    const some = new Rehearsal(forked, { allows: (option) => !option.jump });
    expect(some.choose(600, 0).choose(600).choose(600, 7).shown).toBe('0 choice');
    expect(new Rehearsal(forked, { allows: () => false }).choose(600).shown).toBe('1 revealing');
  });

  it('starts at a line with the effects of the way there', () => {
    const scene = new Rehearsal(forked, {}, 4);
    expect([scene.shown, scene.applied]).toEqual(['4 revealing', ['left']]);
    expect(new Rehearsal([jump('end'), line(), label('end')], {}, 1).shown).toBe('1 revealing');
  });

  it.each([
    ['a jump to nowhere', [effects('a'), jump('x')], { kind: 'no_label', label: 'x' }],
    ['a circle of jumps', [label('x'), effects('a'), jump('x')], { kind: 'circle', label: 'x' }],
    [
      'a circle of timed lines',
      [label('x'), line({ duration: 1e-9 }), effects('a'), jump('x')],
      { kind: 'circle', label: 'x' },
    ],
  ])('ends on %s, and says so', (_, events, fault) => {
    const scene = new Rehearsal(events).send(1e9, 'tick');
    expect(scene.playback.cue).toMatchObject({ kind: 'end', fault });
    expect([scene.applied, countsAsSeen(scene.playback)]).toEqual([['a'], false]);
  });

  it('passes over what has nothing to show', () => {
    const hollow: SceneEvent[] = [choice(), { type: 'unread' }, { type: 'sequence', beats: [] }];
    expect(new Rehearsal([...hollow, line({}, '')]).shown).toBe('3 revealed');
    expect(new Rehearsal([]).shown).toBe('end');
  });
});

describe('sequences', () => {
  it.each(['a', 'b'] as const)('can be skipped by %s after 400 ms', (button) => {
    const scene = new Rehearsal([sequence, effects('a')]);
    expect(scene.tap(399, button).shown).toBe('0 sequence');
    expect([scene.tap(400, button).shown, scene.applied]).toEqual(['end', ['a']]);
  });

  it('ends by itself, in the same state', () => {
    const scene = new Rehearsal([sequence, effects('a')]);
    expect([scene.at(2299), scene.at(2300), scene.applied]).toEqual(['0 sequence', 'end', ['a']]);
  });
});

describe('the pause', () => {
  const paused = (events: SceneEvent[]) =>
    new Rehearsal(events).send(100, 'pause').send(5000, 'tick').send(10_100, 'resume');

  it('freezes the reveal, timers, guards and sequences', () => {
    const timed = paused([line({ duration: 1 })]);
    expect([10_999, 11_000, 11_999, 12_000].map((time) => timed.at(time))).toEqual([
      '0 revealing',
      '0 revealed',
      '0 revealed',
      'end',
    ]);
    expect(paused(lines(1)).tap(10_249, 'a').shown).toBe('0 revealing');
    expect(paused([choice({})]).choose(10_599, 0).shown).toBe('0 choice');
    const watched = paused([sequence]);
    expect([watched.at(12_299), watched.at(12_300)]).toEqual(['0 sequence', 'end']);
  });

  it('takes no press', () => {
    expect(new Rehearsal(lines(2)).send(2000, 'pause').tap(2001, 'a').shown).toBe('0 revealed');
  });

  it('skips to a choice and then to the end, applying each effect once', () => {
    const events = [effects('a'), line(), effects('b'), line(), choice({}), line(), effects('c')];
    const scene = new Rehearsal(events).send(1, 'pause').send(2, 'skip');
    expect([scene.shown, scene.applied]).toEqual(['4 choice', ['a', 'b']]);
    expect(scene.choose(601, 0).shown).toBe('4 choice');
    scene.choose(602, 0).send(603, 'pause').send(604, 'skip').send(605, 'pause').send(606, 'skip');
    expect([scene.applied, countsAsSeen(scene.playback)]).toEqual([['a', 'b', 'c'], true]);
  });

  it('does not skip a scene that is not skippable', () => {
    const scene = new Rehearsal(sceneOf(lines(1), { skippable: false }));
    expect(scene.send(1, 'pause').send(2, 'skip').shown).toBe('0 revealing');
  });
});

describe('the second time', () => {
  const events = [line({ line_skippable: false }), line()];

  it('uses its own settings', () => {
    expect(new Rehearsal(events).tap(200, 'b').shown).toBe('0 revealed');
    expect(new Rehearsal(events, { secondTime: true }).tap(200, 'b').shown).toBe('1 revealing');
  });

  it('never comes for a scene that the game does not record', () => {
    const scene = new Rehearsal(sceneOf(events, { recordSeen: false }), { secondTime: true });
    expect(scene.tap(200, 'b').shown).toBe('0 revealed');
    expect(countsAsSeen(scene.send(201, 'pause').send(202, 'skip').playback)).toBe(false);
  });
});
