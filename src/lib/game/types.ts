import type { Address, CellValue, Condition, Effect, Value } from './rules';
import type { Scene, SceneId } from './scene';

export type MomentKey = string;
export type QuestId = string;
export type Scope = 'run' | 'dimension' | 'meta';

/** What a collection was recognised as, whatever the master calls it. */
export type Role =
  | 'fact'
  | 'variable'
  | 'quest'
  | 'trigger'
  | 'scene'
  | 'character'
  | 'customer'
  | 'enemy'
  | 'employee'
  | 'room'
  | 'dimension'
  | 'biome'
  | 'element'
  | 'weapon'
  | 'recipe'
  | 'item'
  | 'ingredient'
  | 'upgrade'
  | 'other';

export interface GameRecord {
  /** `<collection>.<id>`, with the master's own name for the collection. */
  readonly address: Address;
  readonly collection: string;
  readonly id: string;
  readonly role: Role;
  /** Its display name, or its id made readable. */
  readonly name: string;
  /** The character that this customer, enemy or employee is. */
  readonly character?: Address;
  readonly color?: string;
  /** What locks it. */
  readonly conditions: readonly Condition[];
  /** The record as the master has it. */
  readonly fields: Readonly<Record<string, unknown>>;
}

/** A value that conditions read and effects write. */
export interface Cell {
  readonly path: Address;
  readonly initial: CellValue;
  readonly scope: Scope;
  readonly type: 'flag' | 'number' | 'text';
  /** The record that it belongs to, and its field there (`owned`, `state`; none for a fact). */
  readonly record?: Address;
  readonly field?: string;
  /** The game works it out: it can be read, not written. */
  readonly computed: boolean;
  /**
   * Up to the player on the game's evidence alone: stock, `player.*`, `stat.*`, live totals other
   * than kills, a counter fed by a hook or a repeatable moment, a cell with an unreadable write.
   */
  readonly upToPlayer: boolean;
  /** The moments that write it, certainly or possibly. `enemies.<id>.defeated` writes the kills. */
  readonly writers: readonly MomentKey[];
  /** The records whose conditions read it. */
  readonly readers: readonly Address[];
}

export interface Need {
  readonly condition: Condition;
  /** The record on which the condition lives: the moment's own, a customer, a room, a recipe. */
  readonly source: Address;
}

export type KnownEvent =
  | 'game_started'
  | 'state_changed'
  | 'customer_seated'
  | 'customer_served'
  | 'dish_set_aside'
  | 'character_talked'
  | 'room_entered'
  | 'room_cleared'
  | 'dive_ended';

export interface Moment {
  readonly key: MomentKey;
  readonly kind: 'trigger' | 'dialogue' | 'hook' | 'defeat' | 'room';
  /** The record that defines it, and that record's name. */
  readonly record: Address;
  readonly name: string;
  /** The event or hook as the master spells it, and what it means if we know. */
  readonly event: string;
  readonly meaning?: KnownEvent;
  /** The target as written, and its record if it has one. */
  readonly targetId?: string;
  readonly target?: Address;
  readonly room?: Address;
  readonly recipe?: Address;
  /** May name a scene that the game lacks. */
  readonly scene?: SceneId;
  readonly once: boolean;
  /** Its own conditions and its context's. Unreadable ones are left out: they count as met. */
  readonly needs: readonly Need[];
  /** Arrivals and entries that come first: one moment of each group must have happened. */
  readonly follows: readonly (readonly MomentKey[])[];
  /** Its own effects. Its scene's come before them, and are in the scene. */
  readonly effects: readonly Effect[];
  /** For a defeat: the kill count, which is afterwards whatever the player needs from 1 up. */
  readonly kills?: Address;
  /** It clears a room that ends the dimension. */
  readonly endsDimension: boolean;
  readonly quest?: QuestId;
  readonly chapter?: number | 'done' | 'after';
  /** Optional talks that hang on it. */
  readonly talks: readonly Talk[];
}

export interface Talk {
  readonly character: Address;
  readonly scene: SceneId;
}

export interface FirstArrow {
  /** May belong to another quest. */
  readonly from: MomentKey;
  readonly to: MomentKey;
  readonly loop: boolean;
}

export interface Quest {
  readonly id: QuestId;
  readonly address: Address;
  readonly name: string;
  readonly description: string;
  readonly steps: readonly { readonly title: string; readonly text: string }[];
  /** In an order that does not depend on the order of the master's records. */
  readonly moments: readonly MomentKey[];
  /** The first arrows that end on its moments. */
  readonly arrows: readonly FirstArrow[];
  /** Its moments that come after all of their arrows. */
  readonly joins: readonly MomentKey[];
}

/** How this master addresses a quest: `<prefix>.<id>.<stateField>`. */
export interface QuestDialect {
  readonly prefix: string;
  readonly stateField: string;
  readonly stepField: string;
  readonly states: { readonly unknown: Value; readonly running: Value; readonly done: Value };
}

export interface Unread {
  readonly address: Address;
  readonly reason: string;
}

/** A master, understood. Plain data, so that it can be sent to a worker. */
export interface Game {
  readonly records: ReadonlyMap<Address, GameRecord>;
  /** Every cell that the game declares, reads or writes. Ask `cellOf` about any other. */
  readonly cells: ReadonlyMap<Address, Cell>;
  readonly moments: ReadonlyMap<MomentKey, Moment>;
  readonly quests: ReadonlyMap<QuestId, Quest>;
  readonly scenes: ReadonlyMap<SceneId, Scene>;
  /** Author variables, by id. */
  readonly variables: ReadonlyMap<string, number>;
  /** By address, then by language. */
  readonly translations: ReadonlyMap<Address, Readonly<Record<string, string>>>;
  readonly questDialect: QuestDialect;
  /** A fact is `<factPrefix>.<id>`. */
  readonly factPrefix: string;
  readonly unread: readonly Unread[];
}
