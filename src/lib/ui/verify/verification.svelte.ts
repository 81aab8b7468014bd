import type { CardId } from '$lib/model/records';

class Verification {
  /** The cards that show a ⚠. */
  warned = $state.raw<ReadonlySet<CardId>>(new Set());
  /** "This makes that possible", where no solid route joins the two. */
  dashed = $state.raw<readonly { from: CardId; to: CardId }[]>([]);
}

export const verification = new Verification();
