import type { Address, Condition } from './rules';
import type { SceneId } from './scene';

/** So many of a record: an ingredient of a recipe, an enemy of a wave. */
export interface Amount {
  readonly record: Address;
  readonly count: number;
}

/** The ordinary room whose place a special room may take. */
export interface Slot {
  readonly dimension?: Address;
  readonly level?: number;
  /** Out of 100. */
  readonly chance?: number;
}

export interface Wave {
  readonly enemies: readonly Address[];
  readonly conditions: readonly Condition[];
}

export interface Npc {
  readonly character: Address;
  readonly conditions: readonly Condition[];
}

export interface Dialogue {
  /** May name a scene that the game lacks. */
  readonly scene?: SceneId;
  readonly conditions: readonly Condition[];
  /** Some of its conditions could not be read, so it may not answer when the others hold. */
  readonly partlyRead: boolean;
  /** Its moment's key, when it has effects. */
  readonly moment?: string;
}

/** What a record says, whatever the master calls its fields. Each role fills its own part. */
export interface Details {
  readonly description?: string;
  /** Every other sentence that it holds: messages, a journal. A scene's are in the scene. */
  readonly texts?: readonly string[];

  readonly dimension?: Address;
  readonly level?: number;
  readonly biome?: Address;
  readonly endsDimension?: boolean;
  readonly replaces?: readonly Slot[];
  readonly waves?: readonly Wave[];
  readonly npcs?: readonly Npc[];
  readonly elements?: readonly Address[];

  /** The first whose conditions hold answers. */
  readonly dialogues?: readonly Dialogue[];

  readonly exclusive?: boolean;
  /** Seconds, as is `cookTime`. */
  readonly patience?: number;
  readonly cookTime?: number;
  readonly ingredients?: readonly Amount[];
  readonly drops?: readonly Address[];
  /** The price of an employee or an upgrade, in coins. */
  readonly cost?: number;
  /** A dimension's place among the others. */
  readonly rank?: number;
}
