import { holds, toCellValue, type Condition, type Effect, type Value } from '$lib/game/rules';
import type { QuestDialect } from '$lib/game/types';
import { questStateSpelled } from '$lib/game/vocabulary/events';

const STATES = ['unknown', 'running', 'done'] as const;
type State = (typeof STATES)[number];

/** One quest's cells, and the ids of its steps. */
export interface QuestCells {
  readonly state: string;
  readonly step: string;
  readonly stepIds: readonly (string | undefined)[];
  readonly states: QuestDialect['states'];
}

function stateOf(value: Value | undefined, { states }: QuestCells): State | undefined {
  if (value === undefined) return undefined;
  const exact = STATES.find((state) => toCellValue(states[state]) === toCellValue(value));
  return exact ?? (typeof value === 'string' ? questStateSpelled(value) : undefined);
}

/** The condition that holds in just these states. None is needed for all three, or possible for none. */
function inStates(met: readonly State[], quest: QuestCells): Condition | undefined {
  const [only] =
    met.length === 1 ? met : met.length === 2 ? STATES.filter((it) => !met.includes(it)) : [];
  return (
    only && {
      path: quest.state,
      operator: met.length === 1 ? '==' : '!=',
      value: quest.states[only],
    }
  );
}

/** The states in which a field such as `completed` or `started` is true. */
function statesFlagged(field: string): State[] | undefined {
  const state = questStateSpelled(field.replace(/^is_?/, ''));
  if (state === 'running' && /start|accept|commenc|lanc/i.test(field)) return ['running', 'done'];
  return state && [state];
}

function withStepIndex<Rule extends Condition | Effect>(rule: Rule, quest: QuestCells): Rule {
  const named = typeof rule.value === 'string' && typeof toCellValue(rule.value) === 'string';
  const index = named ? quest.stepIds.indexOf(String(rule.value)) : -1;
  return index < 0 ? rule : { ...rule, value: index };
}

/** A condition on a quest, in terms of its two cells and the three values of its state. */
export function questCondition(condition: Condition, field: string, quest: QuestCells): Condition {
  if (condition.path === quest.step) return withStepIndex(condition, quest);
  if (condition.path !== quest.state) {
    const flagged = statesFlagged(field);
    const met =
      flagged && STATES.filter((state) => holds(condition, Number(flagged.includes(state))));
    return (met && inStates(met, quest)) ?? condition;
  }
  const state = stateOf(condition.value, quest);
  if (typeof toCellValue(quest.states.running) === 'number') {
    return state ? { ...condition, value: quest.states[state] } : condition;
  }
  // Words have no order, so "at least running" is restated as "not unknown".
  const ranked = { ...condition, value: state && STATES.indexOf(state) };
  if (!state && condition.value !== undefined) return condition;
  if (state && /^[=!]=$/.test(condition.operator))
    return { ...condition, value: quest.states[state] };
  return (
    inStates(
      STATES.filter((_, rank) => holds(ranked, rank)),
      quest,
    ) ?? condition
  );
}

export function questEffect(effect: Effect, field: string, quest: QuestCells): Effect {
  if (effect.path === quest.step) return withStepIndex(effect, quest);
  if (effect.op !== 'set') return effect;
  const raised = toCellValue(effect.value) === 1 ? statesFlagged(field)?.[0] : undefined;
  const state = effect.path === quest.state ? stateOf(effect.value, quest) : raised;
  return state ? { op: 'set', path: quest.state, value: quest.states[state] } : effect;
}

export const isKnownState = (value: Value | undefined, quest: QuestCells): boolean =>
  stateOf(value, quest) !== undefined;
