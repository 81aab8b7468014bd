import fc from 'fast-check';
import type { Condition, Effect } from '$lib/game/rules';
import type { Game, Moment } from '$lib/game/types';

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
type Fields = Record<string, Json>;

const isFields = (value: Json | undefined): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const pairs = (text: string): Record<string, string> =>
  Object.fromEntries(
    text
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split('→')),
  );
const camel = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

const COLLECTIONS = {
  usual: {},
  english:
    pairs(`facts→flags quests→missions triggers→story_events story_scenes→dialogues characters→npcs
    customer_profiles→guests enemies→monsters rooms→areas recipes→dishes key_items→inventory game_variables→tuning`),
  french:
    pairs(`facts→faits quests→quêtes triggers→règles story_scenes→saynètes characters→personnages
    customer_profiles→clients enemies→ennemis rooms→salles recipes→recettes key_items→objets weapons→armes`),
  opaque:
    pairs(`facts→c1 quests→c2 triggers→c3 story_scenes→c4 characters→c5 customer_profiles→c6 enemies→c7
    rooms→c8 recipes→c9 key_items→c10 weapons→c11 dimensions→c12 ingredients→c13 game_variables→c14 room_elements→c15`),
};
const FIELDS = {
  usual: {},
  english:
    pairs(`display_name→name conditions→requires effects→actions event→on target→subject once→one_shot
    scene→cutscene steps→stages events→lines speaker→who text→line path→key operator→cmp op→action value→val
    dialogues→talks default→initial state→status step→stage total_killed→kills options→choices jump→goto`),
  french:
    pairs(`display_name→nom conditions→si effects→alors event→quand target→cible once→une_fois scene→joue
    steps→étapes events→répliques speaker→qui text→texte path→adresse operator→opérateur op→opération value→valeur
    default→défaut scope→portée state→état step→étape room→salle recipe→recette character→personnage owned→possédé`),
  opaque:
    pairs(`conditions→f1 effects→f2 event→f3 target→f4 once→f5 scene→f6 steps→f7 events→f8 speaker→f9 text→f10
    path→f11 operator→f12 op→f13 value→f14 dialogues→f15 default→f16 scope→f17 state→f18 step→f19 room→f20 recipe→f21
    character→f22 options→f23 type→f24 waves→f25 npcs→f26 replaces→f27 display_name→f28`),
};
const WORDS = {
  usual: {},
  english:
    pairs(`==→equals !=→not_equals >=→at_least >→gt <→lt <=→lte truthy→is_true falsy→is_false set→assign add→increment
    game_started→new_game state_changed→on_state_change customer_seated→guest_arrives customer_served→serve_customer
    dish_set_aside→dish_packed character_talked→talk_to_npc room_entered→enter_room room_cleared→RoomCompleted
    dive_ended→run_ended text→say choice→menu label→anchor jump→goto`),
  french:
    pairs(`==→= !=→différent >=→au_moins truthy→vrai falsy→faux set→= add→+= game_started→début_de_partie
    state_changed→changement_d_état customer_seated→client_assis customer_served→client_servi dish_set_aside→plat_mis_de_côté
    character_talked→parler_au_personnage room_entered→entrée_dans_la_salle room_cleared→salle_nettoyée
    dive_ended→fin_de_plongée text→réplique choice→choix label→étiquette jump→saut effects→effets`),
};
const STATES = {
  usual: [0, 1, 2],
  words: ['not_started', 'active', 'completed'],
  french: ['inconnue', 'en cours', 'réussie'],
};

const keyOf = <Table extends object>(table: Table) =>
  fc.constantFrom(...(Object.keys(table) as (keyof Table)[]));

/** A way of spelling a master. Its parts vary independently. */
export const anyDialect = fc.record(
  {
    collections: keyOf(COLLECTIONS),
    fields: keyOf(FIELDS),
    words: keyOf(WORDS),
    states: keyOf(STATES),
    camelCase: fc.boolean(),
    newIds: fc.boolean(),
    addressesFollow: fc.boolean(),
    lists: fc.boolean(),
    nested: fc.boolean(),
    scalars: fc.constantFrom('usual', 'numbers', 'strings'),
    empties: fc.constantFrom('usual', 'null', 'absent'),
    envelope: fc.constantFrom('none', 'data', 'master'),
    shuffle: fc.nat(1000),
  },
  { noNullPrototype: true },
);
export type TestDialect = typeof anyDialect extends fc.Arbitrary<infer Value> ? Value : never;

function scramble(text: string, seed: number): number {
  return [...text].reduce(
    (state, letter) => Math.imul(state ^ letter.charCodeAt(0), 0x5bd1e995) >>> 3,
    seed + 1,
  );
}

const REFERENCES = [
  'target',
  'scene',
  'room',
  'recipe',
  'speaker',
  'character',
  'dimension',
  'biome',
  'ingredient_id',
];

/** The same game, from the demo's dialect into another. */
export function respell(master: Fields, dialect: TestDialect): Json {
  const { localization, game_variables, ...story } = master;
  const known = new Set(
    Object.values(story).flatMap((it) => (isFields(it) ? Object.keys(it) : [])),
  );
  const cased = (name: string) => (dialect.camelCase ? camel(name) : name);
  const from = (table: Record<string, string>, name: string) =>
    cased(Object.hasOwn(table, name) ? table[name]! : name);
  const id = (old: string) =>
    dialect.newIds && known.has(old) ? `r${scramble(old, dialect.shuffle).toString(36)}` : old;
  const field = (name: string) => from(FIELDS[dialect.fields], name);
  const collection = (name: string) => from(COLLECTIONS[dialect.collections], name);
  const shuffled = <Value>(entries: [string, Value][]) =>
    entries.sort(([a], [b]) => scramble(a, dialect.shuffle) - scramble(b, dialect.shuffle));

  function address(path: string): string {
    const [prefix = '', record = '', ...rest] = path.split('.');
    const owner = prefix === 'fact' ? 'facts' : prefix;
    if (!(owner in master)) return path;
    return [
      dialect.addressesFollow ? collection(owner) : prefix,
      id(record),
      ...rest.map(field),
    ].join('.');
  }

  function value(held: Json, key: string, holder: Fields): Json {
    if (Array.isArray(held))
      return held.length === 0 && dialect.empties !== 'usual'
        ? null
        : held.map((it) => value(it, '', holder));
    if (isFields(held)) return record(held, ['enemies', 'ingredients'].includes(key));
    if (key === 'value' && String(holder.path).endsWith('.state') && dialect.states !== 'usual')
      return STATES[dialect.states][Number(held)]!;
    if (typeof held === 'string') {
      if (key === 'path') return address(held);
      if (['operator', 'op', 'event', 'type'].includes(key))
        return from(WORDS[dialect.words], held);
      return REFERENCES.includes(key) ? id(held) : held;
    }
    return dialect.scalars === 'usual'
      ? held
      : dialect.scalars === 'numbers'
        ? Number(held)
        : String(Number(held));
  }

  function record(fields: Fields, keyedById = false): Fields {
    const entries = Object.entries(fields).map(([key, held]): [string, Json] => [
      keyedById ? id(key) : field(key),
      value(held, key, fields),
    ]);
    const kept = Object.fromEntries(
      shuffled(entries).filter(
        ([, held]) => dialect.empties !== 'absent' || (held !== null && held !== ''),
      ),
    );
    if (!dialect.nested || !('event' in fields)) return kept;
    const inner = ['event', 'target', 'room'].map(field).filter((key) => key in kept);
    const outer = Object.entries(kept).filter(([key]) => !inner.includes(key));
    return {
      ...Object.fromEntries(outer),
      fired: Object.fromEntries(inner.map((key) => [key, kept[key]!])),
    };
  }

  const all = shuffled(Object.entries({ ...story, game_variables: game_variables ?? [] })).map(
    ([name, records]): [string, Json] => {
      if (!isFields(records)) return [collection(name), records];
      const entries = shuffled(Object.entries(records)).map(
        ([key, it]) => [id(key), record(it as Fields)] as const,
      );
      return [
        collection(name),
        dialect.lists
          ? entries.map(([key, it]) => ({ id: key, ...it }))
          : Object.fromEntries(entries),
      ];
    },
  );
  const grouped = dialect.nested ? ['quests', 'triggers', 'story_scenes'].map(collection) : [];
  const game = {
    ...Object.fromEntries(all.filter(([name]) => !grouped.includes(name))),
    ...(dialect.nested && {
      narrative: Object.fromEntries(all.filter(([name]) => grouped.includes(name))),
    }),
    ...(localization && { localization }),
  };
  return { none: game, data: { ok: true, data: game }, master: { master: game } }[dialect.envelope];
}

/** A game's story in its own names, with nothing left of how the master spelt it. */
export function storyOf(game: Game) {
  const nameOf = (address: string | undefined) => game.records.get(address ?? '')?.name;
  const label = (key: string) =>
    (({ kind, name, hook }: Moment) => [name, kind, hook].join('/'))(game.moments.get(key)!);
  const rule = (it: Condition | Effect) => {
    const cell = game.cells.get(it.path)!;
    const state =
      cell.meaning === 'state'
        ? Object.values(game.questDialect.states).indexOf(it.value!)
        : Number(it.value ?? 0);
    return [
      nameOf(cell.record) ?? it.path,
      cell.meaning,
      cell.scope,
      'op' in it ? it.op : it.operator,
      state,
    ].join(' ');
  };
  const moments = [...game.moments.values()].map(
    (it) =>
      [
        label(it.key),
        {
          about: [
            it.meaning,
            nameOf(it.target),
            nameOf(it.room),
            nameOf(it.recipe),
            game.scenes.get(it.scene ?? '')?.name,
            it.once,
          ],
          place: [game.quests.get(it.quest ?? '')?.name, it.chapter],
          rules: [
            it.needs.map(({ condition }) => rule(condition)),
            it.effects.map(rule),
            it.follows.map((keys) => keys.map(label).sort()),
          ],
          talks: it.talks.map(({ scene }) => game.scenes.get(scene)?.name),
        },
      ] as const,
  );
  const quests = [...game.quests.values()];
  return {
    moments: Object.fromEntries(moments),
    arrows: quests
      .flatMap((quest) =>
        quest.arrows.map(({ from, to, loop }) => `${label(from)} ${loop ? '↻' : '→'} ${label(to)}`),
      )
      .sort(),
    joins: quests.flatMap((quest) => quest.joins.map(label)).sort(),
  };
}
