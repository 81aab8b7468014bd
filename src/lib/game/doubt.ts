import type { Game } from './types';

export type Doubt = 'no_moments' | 'no_quests' | 'much_unread';

const TOLERATED_SHARE = 1 / 5;

/** Why the plan may show much less than the game holds. A few oddities are no cause for doubt. */
export function doubtAbout({ moments, quests, unread }: Game): Doubt | undefined {
  if (moments.size === 0) return 'no_moments';
  if (![...quests.values()].some((quest) => quest.moments.length > 0)) return 'no_quests';
  const troubled = new Set(unread.map((it) => it.address));
  const affected = [...moments.values()].filter((moment) => troubled.has(moment.record));
  return affected.length > Math.max(2, moments.size * TOLERATED_SHARE) ? 'much_unread' : undefined;
}
