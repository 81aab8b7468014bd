import type { Address, Condition, Effect } from '$lib/game/rules';
import type { Moment } from '$lib/game/types';

export interface Write {
  readonly effect: Effect;
  /** False behind a choice or a jump. */
  readonly certain: boolean;
}

/** A moment before it has a quest and a place among the others. */
export interface Draft {
  readonly moment: Omit<Moment, 'providers' | 'quest' | 'chapter' | 'talks'>;
  /** By cell: its scene's effects then its own, and its needs. */
  readonly writes: ReadonlyMap<Address, readonly Write[]>;
  readonly reads: ReadonlyMap<Address, readonly Condition[]>;
}
