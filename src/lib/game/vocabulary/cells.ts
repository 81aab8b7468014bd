import { toCellValue, type Address } from '$lib/game/rules';
import type { Cell, CellMeaning, Game, GameRecord } from '$lib/game/types';
import { FIELDS, usualName, type Field } from './fields';
import { bare, lexicon } from './words';

type FieldMeaning = Exclude<CellMeaning, 'fact' | 'coins'>;

const CELL_FIELDS = (Object.keys(FIELDS) as Field[]).filter((it) => it.startsWith('cell.'));
const usualMeaning = lexicon(
  Object.fromEntries(CELL_FIELDS.map((it) => [usualName(it), FIELDS[it]])) as Record<
    FieldMeaning,
    string
  >,
);

/** What the last word of an address means, given the names that this master is known to use. */
export function cellFieldMeaning(
  name: string,
  known: Game['dialect']['fields'],
): FieldMeaning | undefined {
  const field = CELL_FIELDS.find((it) => known[it] === name);
  return field ? (usualName(field) as FieldMeaning) : usualMeaning(name);
}

/** The first words of addresses that belong to the engine, not to a collection. */
export const engineFamily = lexicon({
  stat: 'stats statistique',
  player: 'joueur hero heros',
  run: 'dive plongee',
  meta: '',
});

const COINS = /^(coins?|gold|money|cash|pieces|or|argent|monnaie|ecus)$/;
export const isCoins = (word: string): boolean => COINS.test(bare(word));

const COMPUTED: readonly (CellMeaning | undefined)[] = ['purchased', 'hired', 'can_cook'];
const LIVE_TOTALS: readonly (CellMeaning | undefined)[] = [
  'total_collected',
  'total_destroyed',
  'barriers_opened',
  'stock',
];

type Names = Pick<Game, 'records' | 'scopes' | 'dialect' | 'questDialect' | 'factPrefix'>;

function ownerOf(
  { records, dialect }: Names,
  path: Address,
): { record?: GameRecord; field?: string } {
  const [prefix = '', ...rest] = path.split('.');
  const collection = Object.hasOwn(dialect.prefixes, prefix) ? dialect.prefixes[prefix] : prefix;
  // An id may hold dots, so the longest one that exists wins.
  for (let length = rest.length; length > 0; length--) {
    const record = records.get(`${collection}.${rest.slice(0, length).join('.')}`);
    if (record) return { record, field: rest.slice(length).join('.') || undefined };
  }
  return { field: prefix === '' || rest.length < 2 ? undefined : rest.at(-1) };
}

function meaningOf(
  names: Names,
  path: Address,
  record?: GameRecord,
  field?: string,
): CellMeaning | undefined {
  const [prefix = ''] = path.split('.', 1);
  if (record ? record.role === 'fact' : prefix === names.factPrefix) return 'fact';
  if (!record && engineFamily(prefix)) {
    return isCoins(path.slice(path.lastIndexOf('.') + 1)) ? 'coins' : undefined;
  }
  if (field === undefined) {
    if (record?.role === 'ingredient') return 'stock';
    return record?.role === 'item' || record?.role === 'weapon' ? 'owned' : undefined;
  }
  const meaning = cellFieldMeaning(field, names.dialect.fields);
  const ofQuest = record ? record.role === 'quest' : prefix === names.questDialect.prefix;
  if (meaning === 'state' || meaning === 'step') return ofQuest ? meaning : undefined;
  if (meaning === 'stock' && record?.role !== 'ingredient') return undefined;
  return meaning;
}

/** What an address alone says of its cell, before we look at who reads and writes it. */
export function describeCell(names: Names, path: Address): Cell {
  const { record, field } = ownerOf(names, path);
  const meaning = meaningOf(names, path, record, field);
  const family = record ? undefined : engineFamily(path.split('.', 1)[0] ?? '');
  const live =
    LIVE_TOTALS.includes(meaning) ||
    record?.role === 'ingredient' ||
    (meaning === undefined && /^total[_A-Z]/.test(field ?? ''));
  const counts = live || ['state', 'step', 'total_killed', 'coins'].includes(meaning ?? '');
  return {
    path,
    initial: meaning === 'state' ? toCellValue(names.questDialect.states.unknown) : 0,
    scope:
      family === 'run' || family === 'meta'
        ? family
        : (names.scopes.get(record?.address ?? '') ?? 'dimension'),
    type: counts || family === 'stat' ? 'number' : 'flag',
    record: record?.address,
    field,
    meaning,
    computed: family === 'stat' || COMPUTED.includes(meaning),
    upToPlayer: live || family === 'stat' || family === 'player',
    writers: [],
    readers: [],
  };
}
