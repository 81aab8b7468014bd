import { addTo } from '$lib/game/groups';
import { isObject } from '$lib/game/json/parse';
import type { Role } from '$lib/game/types';
import { roleNamed } from '$lib/game/vocabulary/collections';
import type { RawCollection, RawRecord } from './collections';
import type { FieldFinder } from './fieldFinder';
import { asId, asList, isSentence, itemsIn, objectsIn, type Fields } from './values';

const isScript = (value: unknown): boolean =>
  objectsIn(value).some((line) =>
    Object.values(line).some((it) => isSentence(it) || objectsIn(it).length > 0),
  );

/**
 * Some masters keep a quest's triggers inside the quest, or a trigger's scene inside the trigger.
 * Each is moved out to the collection of its kind, so that the rest of the reader sees one layout.
 */
class Mover {
  readonly moved = new Map<Role, RawRecord[]>();
  readonly #taken = new Set<string>();

  constructor(
    private readonly collections: readonly RawCollection[],
    private readonly finder: FieldFinder,
  ) {
    for (const { records } of collections)
      for (const { address } of records) this.#taken.add(address);
  }

  homeOf(role: Role): string {
    return this.collections.find(({ name }) => roleNamed(name) === role)?.name ?? `${role}s`;
  }

  /** A record's fields, without the triggers and the scene that it held. */
  emptied(fields: Fields, owner: string, isTrigger: boolean): Fields {
    let left = fields;
    for (const [key, value] of Object.entries(fields)) {
      if (typeof value !== 'object' || value === null) continue;
      if (roleNamed(key) === 'trigger' && itemsIn(value).some((it) => this.#listens(it))) {
        itemsIn(value).forEach((trigger, index) => {
          const id = this.#idOf(trigger) ?? `${owner}_${index + 1}`;
          this.#move('trigger', id, owner, this.emptied(trigger, id, true));
        });
        left = { ...left, [key]: [] };
      } else if (isTrigger && this.finder.find({ [key]: value }, 'trigger.scene', () => true)) {
        const scene = asList(value) ? { events: value } : (value as Fields);
        if (!Object.values(scene).some(isScript)) continue;
        left = { ...left, [key]: this.#move('scene', this.#idOf(scene) ?? owner, owner, scene) };
      }
    }
    return left;
  }

  #listens(fields: Fields): boolean {
    return this.finder.find(fields, 'trigger.event', asId, true) !== undefined;
  }

  #idOf(fields: Fields): string | undefined {
    return asId(this.finder.find(fields, 'record.id', asId)?.[1]);
  }

  #move(role: Role, wanted: string, owner: string, fields: Fields): string {
    const home = this.homeOf(role);
    const id = this.#taken.has(`${home}.${wanted}`) ? `${owner}_${wanted}` : wanted;
    this.#taken.add(`${home}.${id}`);
    addTo(this.moved, role, { id, address: `${home}.${id}`, fields, isBare: false });
    return id;
  }

  holdsScene(fields: Fields): boolean {
    const scene = this.finder.find(
      fields,
      'trigger.scene',
      (it) => isObject(it) || Array.isArray(it),
    );
    return scene !== undefined && this.#listens(fields);
  }
}

export function withEmbeddedMovedOut(
  collections: readonly RawCollection[],
  finder: FieldFinder,
): RawCollection[] {
  const mover = new Mover(collections, finder);
  const all = collections.map((collection) => ({
    ...collection,
    records: collection.records.map((record) => {
      const fields = mover.emptied(record.fields, record.id, mover.holdsScene(record.fields));
      return fields === record.fields ? record : { ...record, fields };
    }),
  }));
  for (const [role, moved] of mover.moved) {
    const name = mover.homeOf(role);
    const home = all.find((it) => it.name === name);
    if (home) home.records = [...home.records, ...moved];
    else all.push({ name, path: [name], records: moved });
  }
  return all;
}
