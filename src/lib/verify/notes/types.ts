import type { Address } from '$lib/game/rules';
import type { CardId } from '$lib/model/records';

/** What each kind of note found, for `words/notes` to put into words. */
export type NoteFacts =
  | {
      readonly kind: 'never_set';
      readonly path: Address;
      readonly name?: string;
      readonly readers: readonly Address[];
      readonly cards: readonly CardId[];
    }
  | {
      readonly kind: 'actor_elsewhere';
      readonly actor: Address;
      readonly quests: readonly Address[];
      readonly rooms: readonly Address[];
    }
  | {
      readonly kind: 'number_mismatch';
      readonly recipe: Address;
      readonly counts: readonly {
        readonly ingredient: Address;
        readonly said: number;
        readonly real: number;
      }[];
      readonly places: readonly Address[];
    }
  | {
      readonly kind: 'name_variant';
      readonly record: Address;
      readonly spellings: readonly string[];
      readonly places: readonly Address[];
    }
  | {
      readonly kind: 'odd_name';
      readonly record: Address;
      readonly name: string;
      readonly slip: 'capitals' | 'raw_id';
      readonly spelling?: string;
    }
  | {
      readonly kind: 'shadowed_dialogue';
      readonly character: Address;
      readonly rank: number;
      readonly by: readonly number[];
      readonly scene?: Address;
    }
  | {
      readonly kind: 'broken_scene';
      readonly fault: 'missing';
      readonly record: Address;
      readonly scene: string;
    }
  | {
      readonly kind: 'broken_scene';
      readonly fault: 'no_label' | 'circle';
      readonly record: Address;
      readonly label: string;
    };

/** A thing to know. */
export type Note = NoteFacts & {
  /** Changes only when the note's facts do, so that a dismissal lasts until then. */
  readonly id: string;
  readonly level: 'note' | 'warning';
  /** The card ids and record addresses that it names. */
  readonly about: readonly string[];
  readonly card?: CardId;
};
