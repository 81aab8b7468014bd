import { cached } from '$lib/game/cached';
import type { Slot } from '$lib/game/details';
import type { Address } from '$lib/game/rules';
import type { Game, GameRecord, KnownEvent, KnownHook, Moment } from '$lib/game/types';
import { Multimap } from '$lib/model/multimap';
import { bilingual, listed, quoted } from '../language';
import { capitalised, numeral } from '../sentences/grammar';
import { nameOf } from '../sentences/names';
import type { Telling } from '../titles';

const words = bilingual(
  {
    restaurant: 'Au restaurant',
    dungeon: 'Dans le donjon',
    level: (level: number) => `niveau\u00A0${level}`,
    instead: (room: string) => `remplace ${room}`,
    odds: (chance: string) => `${chance}\u00A0% de chances`,
  },
  {
    restaurant: 'At the restaurant',
    dungeon: 'In the dungeon',
    level: (level: number) => `level\u00A0${level}`,
    instead: (room: string) => `replaces ${room}`,
    odds: (chance: string) => `${chance}% chance`,
  },
);

const IN_RESTAURANT: readonly (KnownEvent | KnownHook | undefined)[] = [
  ...(['customer_seated', 'customer_served', 'dish_set_aside', 'dive_ended'] as const),
  ...(['on_cooked', 'on_served', 'on_left_unserved', 'on_purchase', 'on_hired'] as const),
];
const MOST_ROOMS = 2;

const slotKey = ({ dimension, level }: Slot): string => `${dimension} ${level}`;

const atlas = cached((game: Game) => {
  const bySlot = new Map<string, GameRecord>();
  const byOccupant = new Multimap<Address, GameRecord>();
  for (const room of game.records.values()) {
    if (room.role !== 'room') continue;
    const { dimension, waves = [], npcs = [], elements = [] } = room.details;
    if (dimension && !bySlot.has(slotKey(room.details))) bySlot.set(slotKey(room.details), room);
    const occupants = [...waves.flatMap((it) => it.enemies), ...npcs.map((it) => it.character)];
    for (const occupant of [...occupants, ...elements]) byOccupant.add(occupant, room);
  }
  return { bySlot, byOccupant };
});

/** The ordinary room whose place a special room may take. */
export const roomAt = (game: Game, slot: Slot): GameRecord | undefined =>
  atlas(game).bySlot.get(slotKey(slot));

/** The rooms where an enemy, a character or an element is found. */
export const roomsWith = (game: Game, occupant: Address): ReadonlySet<GameRecord> =>
  atlas(game).byOccupant.get(occupant);

/** The room that a moment is bound to. */
export function roomOf(game: Game, moment: Moment): GameRecord | undefined {
  const candidates = [moment.room, moment.target, moment.record];
  return candidates.map((it) => game.records.get(it ?? '')).find((it) => it?.role === 'room');
}

/** "Les Cavernes, niveau 3". */
export function tellPosition({ game, language }: Telling, { dimension, level }: Slot): string {
  const parts = [dimension && nameOf(game, dimension), level && words[language].level(level)];
  return parts.filter(Boolean).join(', ');
}

/** "Les Cavernes, niveau 3, remplace « … » (50 % de chances)". */
function tellSlot(telling: Telling, slot: Slot): string {
  const { game, language } = telling;
  const usual = roomAt(game, slot);
  const instead = usual && words[language].instead(quoted(nameOf(game, usual.address), language));
  const place = [tellPosition(telling, slot), instead].filter(Boolean).join(', ');
  if (slot.chance === undefined) return place;
  return `${place} (${words[language].odds(numeral(slot.chance, language))})`.trim();
}

export function tellRoom(telling: Telling, { address, details }: GameRecord): string[] {
  const slots = (details.replaces ?? []).map((slot) => tellSlot(telling, slot));
  return [nameOf(telling.game, address), tellPosition(telling, details), ...slots]
    .filter(Boolean)
    .map(capitalised);
}

export function tellWhere(telling: Telling, moment: Moment): string[] {
  const { game, language } = telling;
  const room = roomOf(game, moment);
  if (room) return tellRoom(telling, room);
  if (IN_RESTAURANT.includes(moment.meaning ?? moment.hook)) return [words[language].restaurant];

  const rooms = roomsWith(game, moment.target ?? moment.record);
  const names = new Set<string>();
  for (const each of rooms) {
    if (rooms.size === 1) return tellRoom(telling, each);
    if (names.add(nameOf(game, each.address)).size > MOST_ROOMS) return [words[language].dungeon];
  }
  return names.size > 0 ? [listed([...names], language, 'disjunction')] : [];
}
