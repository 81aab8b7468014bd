import type { MomentKey } from '$lib/game/types';
import type { CardId } from '$lib/model/records';
import { gives, writingsOf } from '../causes/giving';
import type { Examination } from '../examine';
import { nth } from '../lists';
import { valueMeets } from '../rules/rules';
import { testsOf } from '../rules/steps';
import { childrenOf, parentsOf, type Placing } from './fix';
import { tryFix, warningsIn, type Trying } from './trial';

const MOST_TRIED = 12;

/** For each of the moment's needs, the cards that give it, the latest first. */
function giversOf({ ground, causes }: Examination, moment: MomentKey): CardId[][] {
  const { rules } = ground;
  return rules
    .stepsOf({ moments: [moment] })
    .filter((step) => step.kind === 'require')
    .map((step) =>
      testsOf(step)
        .filter((it) => !rules.isAlwaysMet(it) && !valueMeets(it, rules.initial(it.path)))
        .flatMap((condition) => causes.writers.giversOf(condition)),
    )
    .filter((givers) => givers.length > 0);
}

/** The cards that ask for something that the moment gives: those that lack it first. */
function takersOf(examination: Examination, moment: MomentKey): CardId[] {
  const { rules, order, steps } = examination.ground;
  const writings = writingsOf(rules.stepsOf({ moments: [moment] }));
  const takers = order.ids.filter((_, card) =>
    nth(steps, card)
      .flatMap(testsOf)
      .some((it) => !rules.isAlwaysMet(it) && gives(rules, writings.get(it.path), it)),
  );
  const lacks = (id: CardId): number => Number(examination.verdictOf(id) !== 'ok');
  return takers.sort((a, b) => lacks(b) - lacks(a));
}

/** The places worth trying for a moment, the likeliest first. */
export function placingsOf(examination: Examination, moment: MomentKey, taker?: CardId): Placing[] {
  const { game, plan, ground } = examination;
  const at = (after: CardId[], before: CardId[], all?: Placing['all']): Placing => {
    return { kind: 'bring', moment, after, before, all };
  };
  const rank = (id: CardId): number => ground.order.positions.get(id) ?? -1;
  const groups = giversOf(examination, moment);
  const givers = [...new Set(groups.flat())].sort((a, b) => rank(b) - rank(a)).slice(0, 3);
  // One giver of each need, without those that lead to another anyway.
  const each = [...new Set(groups.flatMap((group) => group.slice(0, 1)))];
  const required = each.filter((id) => !each.some((it) => it !== id && plan.leadsTo(id, it)));
  const own = required.length > 1 ? 'own' : undefined;
  const takers = taker === undefined ? takersOf(examination, moment).slice(0, 2) : [taker];
  // With nothing to go by, it ends its quest's story.
  const quest = game.quests.get(game.moments.get(moment)?.quest ?? '');
  const siblings = (quest?.moments ?? []).flatMap((key) => [...plan.carriersOf(key)]);

  const placings = [
    ...takers.flatMap((id) => {
      const parents = parentsOf(plan, id);
      const joins = parents.length > 1 && plan.cards.get(id)?.after === 'all';
      return [
        at(parents, [id], joins ? 'own' : undefined),
        at(required, [id], own),
        at(required, [id], 'next'),
      ];
    }),
    ...(takers.length > 1 ? [at(required, takers, own)] : []),
    ...(required.length > 0 ? [at(required, [], own)] : []),
    ...givers.flatMap((id) => [at([id], []), at([id], childrenOf(plan, id))]),
    ...givers.flatMap((id) => childrenOf(plan, id).flatMap((it) => [at([id], [it]), at([it], [])])),
    ...siblings.sort((a, b) => rank(b) - rank(a)).map((id) => at([id], [])),
  ];
  const distinct = new Map(placings.map((placing) => [JSON.stringify(placing), placing]));
  return [...distinct.values()].slice(0, MOST_TRIED);
}

/** Where a tray moment verifies, and mends the most. Nothing if no place that we tried does. */
export function* suggestedPlace(
  examination: Examination,
  moment: MomentKey,
): Trying<Placing | undefined> {
  let best: { placing: Placing; cost: number } | undefined;
  for (const placing of placingsOf(examination, moment)) {
    const { isHarmless, verdict, warnings, standing } = tryFix(examination, placing);
    // A warning is worse than any number of notes, and a note on the moment itself than on another.
    const cost = (warnings * 2 + Number(verdict !== 'ok')) * 1e6 + standing.size;
    const verifies = isHarmless && (verdict === 'ok' || verdict === 'sometimes');
    if (verifies && cost < (best?.cost ?? Infinity)) best = { placing, cost };
    if (best && verdict === 'ok' && warningsIn(examination) === 0) break;
    yield;
  }
  return best?.placing;
}
