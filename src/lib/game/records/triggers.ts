import { byFrequency, share } from '$lib/game/groups';
import { isObject } from '$lib/game/json/parse';
import type { Address, Condition, Effect } from '$lib/game/rules';
import type { SceneId } from '$lib/game/scene';
import { likelihood } from '$lib/game/shape/fieldFinder';
import {
  asFlag,
  asId,
  flatEntries,
  isBlank,
  isSentence,
  lastWord,
  valueAt,
  type Entry,
  type Fields,
} from '$lib/game/shape/values';
import type { KnownEvent, Role } from '$lib/game/types';
import { roleWord } from '$lib/game/vocabulary/collections';
import { eventSpelled, TARGET_ROLES } from '$lib/game/vocabulary/events';
import { lexicon, wordsIn } from '$lib/game/vocabulary/words';
import type { Listed } from './catalogue';
import type { Reading } from './reading';

export interface Trigger {
  readonly record: Listed;
  readonly event: string;
  readonly meaning?: KnownEvent;
  readonly targetId?: string;
  readonly target?: Listed;
  readonly room?: Address;
  readonly recipe?: Address;
  readonly scene?: SceneId;
  readonly once: boolean;
  readonly conditions: readonly Condition[];
  readonly effects: readonly Effect[];
}

const howOften = lexicon({
  once: 'one_shot une_fois unique first_time',
  always: 'repeat repeatable every_time each_time toujours chaque_fois',
});
const NOT_ABOUT_REPEATS = /enabled|disabled|activ|actif|debug|hidden|draft|pause|block/i;
const NOT_A_TARGET: readonly Role[] = ['trigger', 'scene', 'variable'];

/** The scene that a field names. One that the game lacks is kept, and reported. */
export function sceneNamed(
  value: unknown,
  holder: Address,
  { catalogue, notes }: Reading,
): SceneId | undefined {
  const found = catalogue.find(value, 'scene')?.id;
  if (found === undefined && !isBlank(value) && value !== false)
    notes.unread(holder, 'missing_scene', asId(value));
  return found ?? asId(value);
}

/** Whether each trigger fires once, from a field that may say the opposite, or say it in a word. */
function onceReader(
  rows: readonly Fields[],
  opening: Fields | undefined,
  { finder, notes }: Reading,
): (record: Listed) => boolean {
  const isFlag = (value: unknown): boolean => asFlag(value) !== undefined;
  const asOnce = (value: unknown): boolean | undefined => {
    const word = typeof value === 'string' ? howOften(value) : undefined;
    return word ? word === 'once' : asFlag(value);
  };
  const named = (field: 'trigger.once' | 'trigger.repeatable') =>
    rows.some((row) => finder.find(row, field, () => true, true))
      ? finder.column(rows, field, () => false, { byName: () => true })
      : undefined;
  const once = named('trigger.once');
  const repeats = once === undefined ? named('trigger.repeatable') : undefined;
  const except = rows
    .slice(0, 20)
    .flatMap((row) => Object.keys(row))
    .filter((name) => NOT_ABOUT_REPEATS.test(name));
  const column =
    once ??
    repeats ??
    finder.column(
      rows,
      'trigger.once',
      (it) =>
        typeof it === 'boolean' ||
        howOften(String(it)) ||
        (isFlag(it) && /^[01]$/.test(String(it))),
      { except },
    );
  // Under a name that we do not know, the trigger that opens the game shows which way it reads.
  const opposite =
    repeats !== undefined ||
    (once === undefined &&
      column !== undefined &&
      opening !== undefined &&
      valueAt(opening, column) === false);
  return ({ fields, address }) => {
    const value = column === undefined ? undefined : valueAt(fields, column);
    const word = typeof value === 'string' ? howOften(value) : undefined;
    if (asOnce(value) === undefined && !isBlank(value)) notes.unread(address, 'bad_field', column);
    return word ? word === 'once' : (asOnce(value) ?? false) !== opposite;
  };
}

function readCollection(records: readonly Listed[], reading: Reading): Trigger[] {
  const { finder, notes, catalogue, rules } = reading;
  const rows = records.map((it) => it.fields);
  const meaningOf = (event: string): KnownEvent | undefined =>
    notes.corrected('events', event) ?? eventSpelled(event);
  const split = (value: unknown): string[] => (asId(value) ?? '').split(/\s*[:(]\s*|\)$/);
  const isOwnName = (name: string): boolean =>
    likelihood('record.display_name', name) +
      likelihood('record.id', name) +
      likelihood('record.description', name) >
    0;
  const names = byFrequency(rows.flatMap((row) => flatEntries(row).map(([name]) => name)));
  const ownNames = names.filter(
    (name) =>
      isOwnName(name) ||
      (share(records, ({ id, fields }) => valueAt(fields, name) === id) === 1 &&
        likelihood('trigger.scene', name) === 0 &&
        records.length > 3),
  );

  const eventColumn = finder.column(rows, 'trigger.event', (it) => meaningOf(split(it)[0] ?? ''), {
    except: ownNames,
    byName: asId,
  });
  const sceneColumn = finder.column(rows, 'trigger.scene', catalogue.addressOf('scene'), {
    except: [
      ...ownNames,
      eventColumn,
      ...names.filter((it) => likelihood('trigger.target', lastWord(it)) > 0.4),
    ],
    byName: asId,
  });
  const eventOf = (row: Fields): string[] =>
    split(
      (eventColumn && valueAt(row, eventColumn)) ||
        finder.find(row, 'trigger.event', asId, true)?.[1],
    );
  const isOnce = onceReader(
    rows,
    rows.find((row) => meaningOf(eventOf(row)[0] ?? '') === 'game_started'),
    reading,
  );

  /** The fields that may refer to a record, a name that we know for the target first. */
  const referencesIn = (row: Fields): Entry[] => {
    const named = finder.find(row, 'trigger.target', (it) => !isBlank(it), true);
    const others = flatEntries(row).filter(
      ([name, value]) => asId(value) && !isSentence(value) && name !== named?.[0],
    );
    return [...(named ? [named] : []), ...others].filter(
      ([name]) => ![eventColumn, sceneColumn, ...ownNames].includes(name),
    );
  };
  const heads = records.map((record) => {
    const [event = '', inline] = eventOf(record.fields);
    const meaning = meaningOf(event);
    const references = inline
      ? [['', inline] as const, ...referencesIn(record.fields)]
      : referencesIn(record.fields);
    const role = meaning ? TARGET_ROLES[meaning] : wordsIn(event).map(roleWord).findLast(Boolean);
    const aimed = role && references.find(([, value]) => catalogue.find(value, role));
    return { record, event, meaning, references, role, aimed };
  });
  const [targetColumn] = byFrequency(heads.flatMap(({ aimed }) => aimed?.[0] || []));

  return heads.map(({ record, event, meaning, references, role, aimed }) => {
    const { address, fields } = record;
    if (!event) notes.unread(address, 'no_event');
    else if (meaning) notes.word('events', event, meaning);
    else notes.unread(address, 'unknown_event', event);

    const isTarget = ([name]: Entry): boolean =>
      name === '' ||
      name === targetColumn ||
      name === notes.profile.fields?.['trigger.target'] ||
      likelihood('trigger.target', lastWord(name)) > 0;
    const isOwnField = ([name]: Entry): boolean =>
      likelihood('trigger.room', name) + likelihood('trigger.recipe', name) > 0;
    const candidates = (value: unknown): Listed[] =>
      catalogue.named(value).filter((it) => !NOT_A_TARGET.includes(it.role));
    const held =
      aimed ??
      references.find(isTarget) ??
      (meaning
        ? undefined
        : references.find((it) => !isOwnField(it) && candidates(it[1]).length > 0));
    if (held?.[0]) notes.field('trigger.target', held[0]);
    const loose = meaning && meaning !== 'character_talked' ? [] : candidates(held?.[1]);
    const target =
      (role && catalogue.find(held?.[1], role)) ??
      loose.find((it) => it.role === 'character') ??
      loose.find((it) => it.role !== 'other') ??
      loose[0];
    const written = asId(isObject(held?.[1]) ? held[1].id : held?.[1]);
    if (meaning && role && held && !target && !/^(\*|any|all|tous)$/.test(written ?? ''))
      notes.unread(address, 'unknown_target', written ?? held[0]);

    const context = (wanted: 'room' | 'recipe'): Address | undefined => {
      const others = references.filter((entry) => entry !== held);
      const named = finder.find(
        Object.fromEntries(others.map(([name, value]) => [lastWord(name), value])),
        `trigger.${wanted}`,
        asId,
      );
      const entry =
        others.find(([name]) => lastWord(name) === named?.[0]) ??
        others.find(([, value]) => catalogue.find(value, wanted));
      const found = entry && catalogue.find(entry[1], wanted)?.address;
      if (entry && found) notes.field(`trigger.${wanted}`, entry[0]);
      else if (entry) notes.unread(address, 'unknown_target', asId(entry[1]));
      return found ?? (target?.role === wanted ? target.address : undefined);
    };
    const scene =
      (sceneColumn && valueAt(fields, sceneColumn)) ??
      finder.find(fields, 'trigger.scene', catalogue.addressOf('scene'))?.[1];
    return {
      record,
      event,
      meaning,
      target,
      targetId: target?.id ?? written,
      room: context('room'),
      recipe: context('recipe'),
      scene: sceneNamed(scene, address, reading),
      once: isOnce(record),
      conditions: rules.conditionsIn(fields, 'trigger.conditions').conditions,
      effects: rules.effectsIn(fields, 'trigger.effects'),
    };
  });
}

export function readTriggers(reading: Reading): Trigger[] {
  const records = reading.catalogue.withRole('trigger');
  return [...new Set(records.map((it) => it.collection))].flatMap((name) =>
    readCollection(
      records.filter((it) => it.collection === name),
      reading,
    ),
  );
}
