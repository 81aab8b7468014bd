import { create, remove, type Diff } from '../diff';
import { arrowId, newId } from '../ids';
import type { Plan } from '../plan';
import type { Arrow, ArrowId, CardId } from '../records';

/** A new arrow, whatever it closes. */
export function addArrow(plan: Plan, arrow: Arrow): Diff {
  const derived = arrowId(arrow.from, arrow.to);
  return create('arrows', plan.arrows.has(derived) ? newId('a') : derived, arrow);
}

const joined = (plan: Plan, from: CardId, to: CardId): boolean =>
  plan.arrowsFrom(from).some((arrow) => arrow.to === to);

/** An arrow, unless there is one already. One that would close a circle becomes a loop. */
export function link(plan: Plan, from: CardId, to: CardId): Diff {
  if (joined(plan, from, to)) return [];
  return addArrow(plan, { from, to, loop: plan.leadsTo(to, from) || undefined });
}

export const deleteArrow = (plan: Plan, id: ArrowId): Diff => remove(plan, 'arrows', id);

export function reverseArrow(plan: Plan, id: ArrowId): Diff {
  const arrow = plan.arrows.get(id);
  if (!arrow) return [];
  const { to: from, from: to, label } = arrow;
  return plan.trying(deleteArrow(plan, id), () => {
    const loop = plan.leadsTo(to, from) || undefined;
    return joined(plan, from, to) ? [] : addArrow(plan, { from, to, label, loop });
  });
}

/** Puts a card between an arrow's two ends. The label stays on the first half. */
export function insertOnArrow(plan: Plan, id: ArrowId, card: CardId): Diff {
  const arrow = plan.arrows.get(id);
  if (!arrow || arrow.from === card || arrow.to === card) return [];
  const { from, to, label } = arrow;
  return plan.trying(deleteArrow(plan, id), () => {
    const loop = plan.leadsTo(card, from) || undefined;
    const first = joined(plan, from, card) ? [] : addArrow(plan, { from, to: card, label, loop });
    return plan.trying(first, () =>
      arrow.loop && !joined(plan, card, to)
        ? addArrow(plan, { from: card, to, loop: true })
        : link(plan, card, to),
    );
  });
}
