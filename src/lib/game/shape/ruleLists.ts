import { addTo, byFrequency } from '$lib/game/groups';
import { isObject } from '$lib/game/json/parse';
import { bare } from '$lib/game/vocabulary/words';
import type { RawCollection, RawRecord } from './collections';
import { likelihood } from './fieldFinder';
import type { Notes } from './notes';
import { isAddress, type RawRule, type RuleKind, type RuleShapes } from './ruleShapes';
import { asList, isBlank, isScalar, type Fields } from './values';

/** A list of conditions or of effects, somewhere in a record. */
export interface RuleList {
  readonly record: RawRecord;
  readonly key: string;
  readonly kind: RuleKind;
  readonly rules: readonly RawRule[];
  /** Its rules are not simply AND-ed: it is under `any`, `not` or `unless`. */
  readonly isLogic: boolean;
}

const ALL = /^(all|allof|and|et|toutes|tous)$/;
const LOGIC =
  /^(any|anyof|or|oneof|none|noneof|not|unless|ou|sauf|saufsi|forbids?|(hide|hidden|blocked|locked|fail|disabled)(if|when|conditions))$/;
const PLAIN_KEYS: Record<RuleKind, RegExp> = {
  condition: /^(conditions|requires|requirements|prerequis)$/,
  effect: /^(effects|effets)$/,
};

/** Every list of rules in a master, found by shape, whatever key holds it. */
export class RuleLists {
  readonly #byHolder = new Map<Fields, RuleList[]>();
  readonly #byRecord = new Map<RawRecord, RuleList[]>();
  /** By collection, the keys that have been seen to hold rules. */
  readonly #keys = new Map<RawCollection, Map<string, RuleKind>>();

  constructor(
    collections: readonly RawCollection[],
    private readonly shapes: RuleShapes,
    private readonly notes: Notes,
  ) {
    for (const collection of collections) {
      const keys = new Map<string, RuleKind>();
      this.#keys.set(collection, keys);
      // A list whose only rule is damaged is known by its key, which other records use too.
      const doubtful: [RawRecord, Fields, string][] = [];
      for (const record of collection.records) this.#visit(record, record.fields, keys, doubtful);
      for (const [record, holder, key] of doubtful) {
        const kind = keys.get(key) ?? this.#kindOfKey(key);
        if (kind) this.#add(holder, { record, key, kind, ...this.#rulesIn(key, holder[key]) });
      }
    }
  }

  /** The lists directly in an object. */
  heldBy(fields: Fields): readonly RuleList[] {
    return this.#byHolder.get(fields) ?? [];
  }

  /** The lists anywhere in a record. */
  within(record: RawRecord): readonly RuleList[] {
    return this.#byRecord.get(record) ?? [];
  }

  #add(holder: Fields, list: RuleList): void {
    addTo(this.#byHolder, holder, list);
    addTo(this.#byRecord, list.record, list);
  }

  #visit(
    record: RawRecord,
    node: Fields,
    keys: Map<string, RuleKind>,
    doubtful: [RawRecord, Fields, string][],
  ): void {
    for (const [key, value] of Object.entries(node)) {
      if (isBlank(value) || value === false) continue;
      const hinted = this.#kindOfKey(key);
      if (isScalar(value) && !hinted && !this.#kindNamed(key)) continue;
      const found = this.#rulesIn(key, value);
      const kind = this.#kindOf(key, found.rules);
      if (kind) {
        keys.set(key, kind);
        this.#add(node, { record, key, kind, ...found });
        continue;
      }
      const before = this.within(record).length;
      for (const inner of (asList(value) ?? [value]).flat()) {
        if (isObject(inner)) this.#visit(record, inner, keys, doubtful);
      }
      const isList = !isScalar(value) && this.within(record).length === before;
      if (hinted || isList) doubtful.push([record, node, key]);
    }
  }

  #rulesIn(key: string, value: unknown): { rules: RawRule[]; isLogic: boolean } {
    const rules = this.#itemsIn(value).map((item) => this.shapes.parse(item));
    return { rules, isLogic: LOGIC.test(bare(key)) };
  }

  #itemsIn(value: unknown): readonly unknown[] {
    if (typeof value === 'string')
      return value.split(/\s*(?:&&|;|\n| and | et )\s*/).filter(Boolean);
    const list = asList(value);
    if (list) return list.flatMap((item) => this.#inAll(item) ?? [item]);
    if (!isObject(value)) return [value];
    const entries = Object.entries(value);
    if (!entries.every(([path, held]) => isAddress(path) && isScalar(held)))
      return this.#inAll(value) ?? [value];
    return entries.map(([path, held]) => ({ path, value: held }));
  }

  #inAll(item: unknown): readonly unknown[] | undefined {
    const [only, ...others] = isObject(item) ? Object.entries(item) : [];
    return only && others.length === 0 && ALL.test(bare(only[0]))
      ? this.#itemsIn(only[1])
      : undefined;
  }

  /** A key that can hold nothing else. */
  #kindOfKey(key: string): RuleKind | undefined {
    const { fields = {} } = this.notes.profile;
    if (key === fields['trigger.conditions'] || key === fields['record.conditions'])
      return 'condition';
    if (key === fields['trigger.effects'] || /^on_./.test(key)) return 'effect';
    return (['condition', 'effect'] as const).find((kind) => PLAIN_KEYS[kind].test(bare(key)));
  }

  #kindNamed(key: string): RuleKind | undefined {
    if (likelihood('record.conditions', key) > 0 || LOGIC.test(bare(key))) return 'condition';
    return likelihood('trigger.effects', key) > 0 || /^on[A-Z]/.test(key) ? 'effect' : undefined;
  }

  #kindOf(key: string, rules: readonly RawRule[]): RuleKind | undefined {
    const named = this.#kindOfKey(key) ?? this.#kindNamed(key);
    const addressed = rules.filter(
      (rule) => isAddress(rule.path) || (rule.path && named && rule.word),
    );
    if (addressed.length === 0) return undefined;
    const kinds = addressed.map((rule) => this.shapes.kindsOf(rule.word));
    const [voted] = byFrequency(kinds.filter((it) => it.length === 1).flat());
    const [held] = byFrequency(
      addressed.flatMap((rule) => kindOfWordField(rule.names?.word) ?? []),
    );
    // In a long list of other things, one item that looks like a rule does not make it rules.
    if (!named && addressed.length * 2 < rules.length) return undefined;
    return (
      this.#kindOfKey(key) ??
      voted ??
      named ??
      held ??
      (kinds.some((it) => it.length > 0) ? 'condition' : undefined)
    );
  }
}

function kindOfWordField(name: string | undefined): RuleKind | undefined {
  if (/^operat(o|eu)r$/.test(name ?? '')) return 'condition';
  return /^op(eration)?$/.test(name ?? '') ? 'effect' : undefined;
}
