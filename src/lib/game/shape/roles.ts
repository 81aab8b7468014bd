import { best, distinct, own, share } from '$lib/game/groups';
import type { CellMeaning, CollectionReading, KnownHook, Role } from '$lib/game/types';
import { cellFieldMeaning } from '$lib/game/vocabulary/cells';
import { roleNamed } from '$lib/game/vocabulary/collections';
import {
  eventSpelled,
  hookSpelled,
  sceneEventSpelled,
  TARGET_ROLES,
} from '$lib/game/vocabulary/events';
import type { Field } from '$lib/game/vocabulary/fields';
import { bare } from '$lib/game/vocabulary/words';
import type { RawCollection, RawRecord } from './collections';
import { likelihood } from './fieldFinder';
import type { Survey } from './survey';
import {
  asId,
  asList,
  asText,
  flatEntries,
  isScalar,
  isSentence,
  itemsIn,
  lastWord,
  objectsIn,
  type Fields,
} from './values';

export type Recognition = Pick<CollectionReading, 'role' | 'by'>;

/** What gives a role away: a cell that rules address, a hook, or a field that no other role has. */
const SIGNS: readonly { role: Role; cell?: CellMeaning; hooks?: KnownHook[]; fields?: RegExp }[] = [
  { role: 'customer', hooks: ['on_left_unserved'], fields: /^(patience.*|exclusi(ve|f))$/ },
  { role: 'room', fields: /^(waves|vagues|replaces|remplace|endsdimension|npcs|pnjs?)$/ },
  {
    role: 'enemy',
    cell: 'total_killed',
    hooks: ['on_kill', 'on_hurt', 'on_damage_player'],
    fields: /^(drops|butin|loot)$/,
  },
  {
    role: 'recipe',
    cell: 'can_cook',
    hooks: ['on_cooked'],
    fields: /^(cook(ing)?time|ingredients|(tempsde)?cuisson)$/,
  },
  { role: 'employee', cell: 'hired', hooks: ['on_hired'] },
  { role: 'upgrade', cell: 'purchased', hooks: ['on_purchase'] },
  { role: 'ingredient', cell: 'total_collected', hooks: ['on_collected'] },
  { role: 'element', cell: 'barriers_opened', hooks: ['on_blocked', 'on_triggered'] },
  { role: 'weapon', fields: /^(ownedatstart|startsowned)$/ },
  { role: 'item', cell: 'owned', hooks: ['on_taken'] },
];

/** These are known by their shape, even against their name: `variables` may well be the facts. */
const SHAPED: readonly (Role | undefined)[] = [undefined, 'variable'];
const SAMPLE = 200;

const valuesOf = (fields: Fields): unknown[] => flatEntries(fields).map(([, value]) => value);
const sampleOf = ({ records }: RawCollection): readonly RawRecord[] => records.slice(0, SAMPLE);

/** What each collection is: by the profile, by its shape, by its name, then by who refers to it. */
export function recogniseRoles(survey: Survey): Map<RawCollection, Recognition> {
  const { collections, finder, lists, notes } = survey;
  const roles = new Map<RawCollection, Recognition>();
  const withRole = (role: Role): RawCollection[] =>
    collections.filter((it) => roles.get(it)?.role === role);
  const idsOf = (role: Role): Set<string | undefined> =>
    new Set(withRole(role).flatMap(({ records }) => records.map(({ id }) => id)));
  const has = (fields: Fields, field: Field, test: (value: unknown) => unknown = asText): boolean =>
    finder.find(fields, field, test) !== undefined;
  const eventIn = (value: unknown) => {
    const name = typeof value === 'string' && !isSentence(value) ? value.split(':')[0] : undefined;
    return name ? (notes.corrected('events', name) ?? eventSpelled(name)) : undefined;
  };
  const cellsOf = (collection: RawCollection): Set<CellMeaning | undefined> =>
    new Set(
      distinct(survey.mentionsOf(collection).map((it) => it.field)).map((field) =>
        cellFieldMeaning(field, notes.profile.fields ?? {}),
      ),
    );

  function isSpoken(item: Fields): boolean {
    const values = Object.values(item);
    const isLine = (type: unknown): boolean =>
      typeof type === 'string' &&
      !isSentence(type) &&
      (notes.corrected('sceneEvents', type) ?? sceneEventSpelled(type)) === 'text';
    if (values.some(isLine)) return values.some(isSentence) || has(item, 'line.text');
    const speaker = finder.find(item, 'line.speaker', isScalar)?.[0];
    return (
      has(item, 'line.text') && speaker !== undefined && likelihood('step.title', speaker) === 0
    );
  }

  const isScenes = (collection: RawCollection): boolean =>
    share(sampleOf(collection), ({ fields }) =>
      valuesOf(fields).some((value) => objectsIn(value).some(isSpoken)),
    ) >= 0.4;

  function isTriggers(collection: RawCollection): boolean {
    const [sample, scenes] = [sampleOf(collection), idsOf('scene')];
    const plays = ({ id, fields }: RawRecord): boolean =>
      flatEntries(fields).some(
        ([name, value]) =>
          scenes.has(asId(value)) &&
          (value !== id || likelihood('trigger.scene', lastWord(name)) > 0),
      );
    const acts = (record: RawRecord): boolean =>
      lists
        .within(record)
        .some(({ kind, rules }) => kind === 'effect' && rules.some((it) => it.path)) ||
      plays(record);
    const listens = ({ fields }: RawRecord): boolean =>
      valuesOf(fields).some(eventIn) ||
      (finder.find(fields, 'trigger.event', asText, true)?.[0] ?? 'type').search(/type|kind/) < 0;
    return (
      sample.some(acts) &&
      (share(sample, listens) >= 0.5 ||
        (!withRole('trigger').length && share(sample, plays) >= 0.5 && !isCharacters(collection)))
    );
  }

  function isQuests(collection: RawCollection): boolean {
    const cells = cellsOf(collection);
    const written = survey
      .mentionsOf(collection)
      .some(({ field, kind }) => field && kind === 'effect');
    const isSteps = (value: unknown): boolean =>
      (asList(value) ?? itemsIn(value)).some(
        (step) =>
          isSentence(step) || itemsIn([step]).some((it) => Object.values(it).some(isSentence)),
      );
    const stepped = sampleOf(collection).some(
      ({ fields }) => has(fields, 'quest.steps', asList) || valuesOf(fields).some(isSteps),
    );
    return (
      (cells.has('state') && cells.has('step')) ||
      (stepped && (written || cells.has('state') || cells.has('step')))
    );
  }

  function isFacts(collection: RawCollection): boolean {
    const mentions = survey.mentionsOf(collection);
    return share(mentions, ({ field }) => field === '') > 0.5;
  }

  function isCharacters(collection: RawCollection): boolean {
    const scenes = idsOf('scene');
    const isDialogue = (item: Fields): boolean =>
      Object.values(item).some((value) => scenes.has(asId(value)));
    return sampleOf(collection).some(({ fields }) =>
      valuesOf(fields).some((value) => objectsIn(value).some(isDialogue)),
    );
  }

  const isVariables = (collection: RawCollection): boolean =>
    share(sampleOf(collection), ({ fields }) => typeof fields.base === 'number') > 0.5 ||
    collection.records.some(({ id }) => /^scene(guard|reveal|hold|line)/.test(bare(id)));

  function signedRole(collection: RawCollection): Role | undefined {
    const names = distinct(
      sampleOf(collection).flatMap(({ fields }) =>
        flatEntries(fields, 1).map(([name]) => lastWord(name)),
      ),
    );
    const hooks = names.filter((name) => /^(on|quand|sur|au)[_A-Z]/.test(name)).map(hookSpelled);
    const cells = cellsOf(collection);
    return best(
      SIGNS,
      (sign) =>
        2 * Number(sign.cell !== undefined && cells.has(sign.cell)) +
        hooks.filter((hook) => hook && sign.hooks?.includes(hook)).length +
        2 * names.filter((name) => sign.fields?.test(bare(name))).length,
    )?.role;
  }

  const open = (): RawCollection[] => collections.filter((it) => !roles.has(it));
  function byShape(role: Role, test: (collection: RawCollection) => boolean): void {
    for (const collection of open()) {
      const named = roleNamed(collection.name);
      if ((named === role || SHAPED.includes(named)) && test(collection))
        roles.set(collection, { role, by: 'shape' });
    }
    for (const collection of open()) {
      if (roleNamed(collection.name) === role) roles.set(collection, { role, by: 'name' });
    }
  }

  /** The collection with no role yet that holds most of these ids. */
  function byReference(role: Role, mentioned: readonly unknown[]): void {
    if (withRole(role).length > 0) return;
    const wanted = new Set(mentioned.map(asId));
    const found = best(open(), ({ records }) => records.filter(({ id }) => wanted.has(id)).length);
    if (found) roles.set(found, { role, by: 'shape' });
  }
  const fieldsOf = (role: Role): Fields[] =>
    withRole(role)
      .flatMap(sampleOf)
      .map(({ fields }) => fields);

  for (const collection of collections) {
    const role = own(notes.profile.collections, collection.name);
    if (role) roles.set(collection, { role, by: 'profile' });
  }
  byShape('quest', isQuests);
  byShape('scene', isScenes);
  byShape('trigger', isTriggers);
  byShape('fact', isFacts);
  byShape('variable', isVariables);
  for (const collection of open()) {
    const [named, signed] = [roleNamed(collection.name), signedRole(collection)];
    const role = named ?? signed;
    if (role && role !== 'character')
      roles.set(collection, { role, by: role === signed ? 'shape' : 'name' });
  }

  const triggers = fieldsOf('trigger').map(valuesOf);
  const isScript = (collection: RawCollection): boolean =>
    sampleOf(collection).some(({ fields }) =>
      valuesOf(fields).some((value) =>
        objectsIn(value).some((it) => Object.values(it).some(isSentence)),
      ),
    );
  if (withRole('scene').length === 0) {
    const played = new Set(triggers.flat().map(asId));
    byShape('scene', (it) => isScript(it) && share(it.records, ({ id }) => played.has(id)) >= 0.4);
  }
  byShape('character', isCharacters);
  for (const role of distinct(Object.values(TARGET_ROLES))) {
    const concerns = (value: unknown): boolean => own(TARGET_ROLES, eventIn(value) ?? '') === role;
    byReference(role, triggers.filter((values) => values.some(concerns)).flat());
  }
  byReference(
    'character',
    fieldsOf('scene').flatMap(valuesOf).flatMap(objectsIn).flatMap(Object.values),
  );
  for (const role of ['dimension', 'biome'] as const) {
    byReference(
      role,
      fieldsOf('room').map((room) => finder.find(room, `room.${role}`, asId, true)?.[1]),
    );
  }
  const inner = (value: unknown): unknown[] => objectsIn(value).flatMap(Object.values);
  byReference(
    'ingredient',
    fieldsOf('recipe')
      .flatMap(flatEntriesOfOne)
      .flatMap(([name, value]) => [lastWord(name), ...inner(value)]),
  );

  for (const collection of open()) roles.set(collection, { role: 'other', by: 'shape' });
  return roles;
}

const flatEntriesOfOne = (fields: Fields) => flatEntries(fields, 1);
