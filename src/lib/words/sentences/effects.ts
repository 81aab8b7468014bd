import { applyEffect, toCellValue, type Effect } from '$lib/game/rules';
import type { WrittenEffect } from '$lib/model/records';
import { asEffect } from '$lib/model/rules';
import { quoted, type Language } from '../language';
import { affirmed, denied, isClaim } from './claims';
import { stepName, subjectName, valueText } from './conditions';
import { conditionWords } from './conditionWords';
import { effectWords } from './effectWords';
import { capitalised, numeral } from './grammar';
import { subjectOf, type QuestSubject, type Subject, type TellingWithin } from './subject';

type Counted = Extract<Subject, { kind: 'deed' | 'total' }>;

function stateChange({ game, language }: TellingWithin, effect: Effect): string {
  const { states } = game.questDialect;
  const reached = (['unknown', 'running', 'done'] as const).find(
    (state) => toCellValue(states[state]) === toCellValue(effect.value),
  );
  const sets = effect.op === 'set' || effect.op === 'max';
  return effectWords[language].state[(sets && reached) || 'other'];
}

function stepChange(subject: QuestSubject, effect: Effect, language: Language): string {
  const words = effectWords[language];
  const value = toCellValue(effect.value);
  if (effect.op === 'add') return words.journalBy(Number(value) || 0);
  if (effect.op === 'min') return words.journalAtMost(stepName(subject, value, language));
  if (effect.op !== 'set' && effect.op !== 'max') return words.journalChanges;
  const title = subject.steps[Number(value)]?.trim();
  return title ? words.journalTo(title) : words.journalAt(stepName(subject, value, language));
}

function arithmetic(what: string, { op, value }: Effect, language: Language): string {
  const words = effectWords[language];
  const given = toCellValue(value);
  if (op === 'toggle') return words.toggles(what);
  if (op !== 'add') return `${what} ${words.arithmetic[op](valueText(given, language))}`;
  const amount = Number(given) || 0;
  return `${what} ${words.arithmetic[amount < 0 ? 'down' : 'up'](numeral(Math.abs(amount), language))}`;
}

/** Whether a flag ends up true, if that does not depend on what it was. */
function flagAfter(effect: Effect): boolean | undefined {
  const [fromFalse, fromTrue] = [applyEffect(effect, 0) !== 0, applyEffect(effect, 1) !== 0];
  return fromFalse === fromTrue ? fromTrue : undefined;
}

/** What changes hands, if the effect gives or takes something: "50 pièces", or a name. */
export function goodsOf(
  subject: Subject,
  effect: Effect,
  language: Language,
): { what: string; gained: boolean } | undefined {
  const amount = effect.op === 'add' ? Number(toCellValue(effect.value)) || 0 : 0;
  const [count, gained] = [Math.abs(amount), amount > 0];
  const figure = numeral(count, language);
  if (subject.kind === 'total' && subject.total === 'coins') {
    return amount ? { what: effectWords[language].coins(figure, count === 1), gained } : undefined;
  }
  const owned = subject.kind === 'deed' && subject.deed === 'owned';
  if (!owned && !(subject.kind === 'total' && subject.total === 'stock')) return undefined;
  if (amount) return { what: count > 1 ? `${subject.name} (${figure})` : subject.name, gained };
  const after = owned ? flagAfter(effect) : undefined;
  return after === undefined ? undefined : { what: subject.name, gained: after };
}

function countedChange(subject: Counted, effect: Effect, language: Language): string {
  const words = effectWords[language];
  const goods = goodsOf(subject, effect, language);
  if (goods?.gained) return words.receives(goods.what);
  if (goods) return effect.op === 'add' ? words.pays(goods.what) : words.loses(goods.what);
  if (subject.kind === 'total') {
    const counter = subject.total === 'stock' ? words.stock : words.tally;
    const what = subject.total === 'coins' ? words.purse : counter(subject.thing);
    return arithmetic(what, effect, language);
  }
  const after = flagAfter(effect);
  return after === undefined || subject.deed === 'owned'
    ? words.unreadable(subject.thing)
    : words.deed[subject.deed](subject.thing, after);
}

function clause(telling: TellingWithin, subject: Subject, effect: Effect): string {
  const { language } = telling;
  const { quest, journal } = conditionWords[language];
  switch (subject.kind) {
    case 'state':
      return `${quest(subject.quest)} ${stateChange(telling, effect)}`;
    case 'step':
      return `${journal(subject.quest)} ${stepChange(subject, effect, language)}`;
    case 'deed':
    case 'total':
      return countedChange(subject, effect, language);
    case 'named': {
      const { name } = subject;
      const flag = typeof effect.value === 'boolean' || (subject.flag && effect.op !== 'add');
      const after = flag ? flagAfter(effect) : undefined;
      if (after === undefined) return arithmetic(quoted(name, language), effect, language);
      if (!after) return denied(name, 'no_longer', language);
      return isClaim(name) ? affirmed(name, language) : effectWords[language].now(name);
    }
  }
}

/** For the middle of a sentence: "la quête commence". Free text is given as it is. */
export function effectClause(telling: TellingWithin, written: WrittenEffect): string {
  const { path, name, text = '' } = written;
  if (!path) return text;
  const subject = subjectOf(telling, path, name);
  const effect = asEffect(written);
  if (effect) return clause(telling, subject, effect);
  return text || effectWords[telling.language].unreadable(subjectName(subject, telling.language));
}

/** A sentence, with no full stop: "La quête « … » commence". */
export const tellEffect = (telling: TellingWithin, effect: WrittenEffect): string =>
  effect.path ? capitalised(effectClause(telling, effect)) : (effect.text ?? '');
