import { describe, expect, test } from 'vitest';
import { storyOf } from '../../../tests/support/dialects';
import { demoGame, demoMaster } from '../../../tests/support/games';
import { readProfile } from './profile';
import { readGame } from './read';

const popularity = 'fact.popularity';
const state = 'quests.hungry_horse.state';

function withTrigger(fields: object, profile = {}) {
  const master = demoMaster();
  master.triggers.probe = { event: 'state_changed', once: true, ...fields };
  const game = readGame(master, profile);
  const { needs, effects } = game.moments.get('triggers.probe')!;
  return {
    game,
    conditions: needs.map((need) => need.condition),
    effects,
    unread: game.unread.map((it) => it.reason),
  };
}

describe('a condition', () => {
  test.each<[unknown]>([
    [[{ path: popularity, operator: 'at_least', value: '3' }]],
    [[{ path: 'facts.popularity', operator: 'GTE', value: 3 }]],
    [[{ fact: 'popularity', op: '>=', value: 3 }]],
    [[{ path: 'fact:popularity', gte: 3 }]],
    [[{ path: popularity, operator: '<', value: 3, negate: true }]],
    [[[popularity, '>=', 3]]],
    [['fact.popularity >= 3']],
    ['fact.popularity>=3'],
    [{ path: popularity, operator: '≥', value: 3 }],
    [{ 2: { path: popularity, operator: '>=', value: 3 } }],
    [{ all: [{ path: popularity, operator: '>=', value: 3 }] }],
  ])('may be written %j', (conditions) => {
    expect(withTrigger({ conditions })).toMatchObject({
      conditions: [{ path: popularity, operator: '>=', value: 3 }],
      unread: [],
    });
  });

  test.each<[unknown]>([
    [[{ path: state, operator: '==', value: 'completed' }]],
    [[{ path: 'quests.hungry_horse.completed', operator: 'truthy' }]],
    [[{ path: 'quest.hungry_horse', operator: 'is', value: 'done' }]],
    [{ [state]: 2 }],
  ])('on a finished quest may be written %j', (conditions) => {
    expect(withTrigger({ conditions }).conditions).toEqual([
      { path: state, operator: '==', value: 2 },
    ]);
  });

  test.each<[unknown, string]>([
    [[{ path: popularity, operator: 'between', value: [1, 3] }], 'unknown_operator'],
    [[{ path: popularity, operator: '>=' }], 'bad_condition'],
    [[{ path: popularity, value: 3 }], 'bad_condition'],
    [[{ path: popularity, operator: '>', value: 'fact.chef_is_bold' }], 'bad_condition'],
    [
      {
        any: [
          { path: popularity, operator: 'truthy' },
          { path: state, operator: 'truthy' },
        ],
      },
      'bad_condition',
    ],
    [
      [
        {
          or: [
            { path: popularity, operator: 'truthy' },
            { path: state, operator: 'truthy' },
          ],
        },
      ],
      'bad_condition',
    ],
    [['when it rains'], 'bad_condition'],
    [7, 'bad_condition'],
  ])('that cannot be read, %j, is reported and counts as met', (conditions, reason) => {
    const read = withTrigger({ conditions });
    expect([read.conditions, [...new Set(read.unread)]]).toEqual([[], [reason]]);
  });
});

test('a room or a hook whose only rule cannot be read keeps its moment', () => {
  const master = demoMaster();
  master.rooms.meadow_d1.conditions = [{ path: popularity, operator: 'near', value: 3 }];
  master.enemies.great_hen.on_kill[0].op = 'roll';
  const keys = [...readGame(master).moments.keys()];
  expect(keys).toEqual(expect.arrayContaining(['rooms.meadow_d1', 'enemies.great_hen.on_kill']));
});

test('collections that only resemble the story’s stay out of it', () => {
  const conditions = [{ path: popularity, operator: '>', value: 3 }];
  const game = readGame({
    ...demoMaster(),
    spawn_tables: {
      night: { display_name: 'Night', waves: [{ enemies: { hen: 2 } }], conditions },
    },
    music_cues: {
      calm: { display_name: 'Calm', event: 'room_entered', target: 'meadow_d1', conditions },
    },
    attack_patterns: {
      kick: { display_name: 'Kick', steps: [{ title: 'Wind up', text: 'Rears up slowly' }] },
    },
    animations: {
      intro: { display_name: 'Intro', events: [{ type: 'sound', path: 'sfx/door.wav' }] },
    },
  });
  expect([game.unread, storyOf(game)]).toEqual([[], storyOf(demoGame())]);
});

test.each([
  [{ event: 'dish_served', target: 'fur_and_feather_ride', customer: 'bob' }, 'bob'],
  [{ event: 'plat_servi', target: 'bob', recipe: 'fur_and_feather_ride' }, 'bob'],
  [{ event: 'recipe_served', target: 'fur_and_feather_ride' }, undefined],
])('serving may be told from the dish’s side: %j', (fields, targetId) => {
  const { game, unread, conditions } = withTrigger(fields);
  expect(unread).toEqual([]);
  expect(conditions).toEqual(game.records.get('recipes.fur_and_feather_ride')!.conditions);
  expect(game.moments.get('triggers.probe')).toMatchObject({ meaning: 'customer_served' });
  expect(game.moments.get('triggers.probe')!.targetId).toBe(targetId);
});

describe('an effect', () => {
  test.each<[unknown]>([
    [[{ op: 'subtract', path: popularity, value: 1 }]],
    [[{ op: 'decrement', path: popularity }]],
    [[{ add: popularity, value: '-1' }]],
    [['fact.popularity -= 1']],
  ])('may be written %j', (effects) => {
    expect(withTrigger({ effects })).toMatchObject({
      effects: [{ op: 'add', path: popularity, value: -1 }],
      unread: [],
    });
  });

  test.each<[object, string]>([
    [{ effects: [{ op: 'roll', path: state, value: 2 }] }, 'unknown_effect'],
    [{ effects: [{ op: 'set', path: state }] }, 'bad_effect'],
    [{ phases: [{ after: 3, effects: [{ op: 'set', path: state, value: 2 }] }] }, 'stray_effects'],
  ])(
    'that cannot be followed, %j, leaves its cell to the player and the arrows as they were',
    (fields, reason) => {
      const { game, effects, unread } = withTrigger(fields);
      expect([effects, unread, game.cells.get(state)!.upToPlayer]).toEqual([[], [reason], true]);
      expect(storyOf(game).arrows).toEqual(storyOf(demoGame()).arrows);
    },
  );
});

describe('the story is the same when', () => {
  type Master = ReturnType<typeof demoMaster>;
  const each = (collection: Master, change: (record: Master, id: string) => unknown) =>
    Object.entries(collection).forEach(([id, record]) => change(record, id));

  test.each<[string, (master: Master) => unknown]>([
    [
      'references are addresses',
      (master) => each(master.triggers, (it) => (it.scene &&= `story_scenes.${it.scene}`)),
    ],
    [
      'the event holds its target',
      (master) =>
        each(master.triggers, (it) =>
          Object.assign(it, { event: `${it.event}:${it.target}`, target: undefined }),
        ),
    ],
    [
      'each event has its own field for its target',
      (master) =>
        each(master.triggers, (it) =>
          Object.assign(it, { [`${it.event.split('_')[0]}_id`]: it.target, target: undefined }),
        ),
    ],
    [
      'triggers say how often they fire in a word',
      (master) =>
        each(master.triggers, (it) =>
          Object.assign(it, { mode: it.once ? 'once' : 'always', once: undefined }),
        ),
    ],
    [
      'names come in two languages',
      (master) =>
        each(master.triggers, (it) => (it.display_name = { en: 'Other', fr: it.display_name })),
    ],
    [
      'a collection is wrapped',
      (master) => (master.triggers = { version: 2, items: master.triggers }),
    ],
    [
      'hooks are nested',
      (master) =>
        each(master.enemies, (it) =>
          Object.assign(it, { hooks: { on_kill: it.on_kill }, on_kill: undefined }),
        ),
    ],
    [
      'dialogues hold their lines',
      (master) => {
        for (const dialogue of master.characters.bob.dialogues) {
          const { display_name, events } = master.story_scenes[dialogue.scene];
          master.story_scenes[dialogue.scene] = undefined;
          Object.assign(dialogue, { display_name, lines: events, scene: undefined });
        }
      },
    ],
    [
      'steps are a map',
      ({ quests: { hungry_horse: it } }) => (it.steps = { look: it.steps[0], cook: it.steps[1] }),
    ],
    [
      'the quest holds its triggers',
      (master) => {
        const { intro, ...own } = master.triggers;
        master.triggers = { intro };
        master.quests.hungry_horse.triggers = Object.entries(own).map(([id, it]) => ({
          id,
          ...(it as object),
        }));
      },
    ],
    [
      'triggers hold their scenes',
      (master) =>
        each(master.triggers, (it) => {
          const id = it.scene;
          it.scene = master.story_scenes[id];
          master.story_scenes[id] = undefined;
        }),
    ],
  ])('%s', (_, change) => {
    const master = demoMaster();
    change(master);
    const game = readGame(JSON.parse(JSON.stringify(master)));
    expect(game.unread).toEqual([]);
    expect(storyOf(game)).toEqual(storyOf(demoGame()));
  });
});

describe('a profile', () => {
  const profileOf = (json: unknown) => readProfile(Buffer.from(JSON.stringify(json)));

  test('gives their meaning to words that nobody could guess', () => {
    const words = {
      '"room_entered"': '"E4"',
      '"room_cleared"': '"E5"',
      '"truthy"': '"?"',
      '"once"': '"k"',
    };
    const master = JSON.parse(
      Object.entries(words).reduce(
        (text, [from, to]) => text.replaceAll(from, to),
        JSON.stringify(demoMaster()),
      ),
    );
    const profile = profileOf({
      events: { E4: 'room_entered', E5: 'room_cleared', E6: null },
      operators: { '?': 'truthy' },
      fields: { 'trigger.once': 'k' },
      hooks: [],
    });
    expect(storyOf(readGame(master))).not.toEqual(storyOf(demoGame()));
    expect(storyOf(readGame(master, profile))).toEqual(storyOf(demoGame()));
  });

  test('overrides what was inferred', () => {
    const game = readGame(
      demoMaster(),
      profileOf({ collections: { characters: 'other' }, questStates: { running: 2, done: 1 } }),
    );
    expect(game.records.get('characters.bob')!.role).toBe('other');
    expect(game.moments.get('triggers.tuna_first_sight')!.chapter).toBe('done');
  });

  test('is told when it names what the master lacks', () => {
    const { unread } = withTrigger(
      {},
      { collections: { missions: 'quest' }, fields: { 'trigger.event': 'evt' } },
    );
    expect(unread).toEqual(['unused_correction', 'unused_correction']);
  });

  test.each<[unknown, string]>([
    [{ event: {} }, 'event'],
    [{ events: { E4: 'room_enterd' } }, 'events.E4'],
    [{ fields: { 'trigger.evnt': 'on' } }, 'fields.trigger.evnt'],
    [{ managerLink: 'javascript:alert(1)' }, 'managerLink'],
  ])('that is misspelt, %j, is refused at the field', (json, field) => {
    expect(() => profileOf(json)).toThrow(`"field":"${field}"`);
  });
});
