import { holds, toCellValue } from '$lib/game/rules';
import type { CellValue, Condition, Operator } from '$lib/game/rules';
import type { Need, Role } from '$lib/game/types';
import type { WrittenCondition } from '$lib/model/records';
import { asCondition } from '$lib/model/rules';
import { bilingual, listed, quoted, type Language } from '../language';
import { affirmed, denied } from './claims';
import { conditionWords, type Answer, type Comparison, type Standing } from './conditionWords';
import { agreeing, capitalised, numeral, que } from './grammar';
import { called, nameOf, wordsOfId } from './names';
import { givenName, subjectOf } from './subject';
import type { QuestSubject, Subject, TellingWithin } from './subject';

/** Whether we say that the condition holds, or why it does not. */
type Mood = 'met' | 'unmet';

const OPPOSITE: Record<Comparison, Comparison> = {
  '==': '!=',
  '!=': '==',
  '>': '<=',
  '<=': '>',
  '<': '>=',
  '>=': '<',
};

function asComparison({ operator, value }: Condition): [Comparison, CellValue] {
  const against: Partial<Record<Operator, Comparison>> = { truthy: '!=', falsy: '==' };
  const comparison = against[operator];
  return comparison ? [comparison, 0] : [operator as Comparison, toCellValue(value)];
}

/** By the states that meet the condition (unknown, running, done): how it holds, how it fails. */
const STANDINGS: Record<string, readonly [met: Standing, unmet: Standing]> = {
  '100': ['unknown', 'already_begun'],
  '010': ['running', 'not_running'],
  '001': ['done', 'not_yet_done'],
  '011': ['begun', 'not_yet_begun'],
  '110': ['not_done', 'already_done'],
  '101': ['not_running', 'running'],
};

export const valueText = (value: CellValue, language: Language): string =>
  typeof value === 'number' ? numeral(value, language) : quoted(wordsOfId(value), language);

export function stepName({ steps }: QuestSubject, step: CellValue, language: Language): string {
  const title = steps[Number(step)]?.trim();
  if (title) return quoted(title, language);
  if (typeof step === 'string') return valueText(step, language);
  return conditionWords[language].stepNumber(step + 1);
}

/** True or false when the condition only asks whether a cell is zero. */
function asksForSome(condition: Condition, flag: boolean): boolean | undefined {
  const [, wanted] = asComparison(condition);
  if (wanted !== 0 && wanted !== 1) return undefined;
  const [none, one, two] = [0, 1, 2].map((value) => holds(condition, value));
  return none !== one && (flag || one === two) ? one : undefined;
}

function answerTo(some: boolean, mood: Mood): Answer {
  if (mood === 'met') return some ? 'yes' : 'no';
  return some ? 'not_yet' : 'already';
}

/** A flag of the author's has no declared type: how he tests it tells. */
const testsFlag = ({ operator, value }: Condition): boolean =>
  operator === 'truthy' || operator === 'falsy' || typeof value === 'boolean';

function clause(
  telling: TellingWithin,
  subject: Subject,
  condition: Condition,
  mood: Mood,
): string {
  const { game, language } = telling;
  const words = conditionWords[language];
  const [asked, value] = asComparison(condition);
  const comparison = mood === 'met' ? asked : OPPOSITE[asked];
  const progress = mood === 'unmet' && asked === '>=' ? 'not_yet' : comparison;

  switch (subject.kind) {
    case 'state': {
      const { unknown, running, done } = game.questDialect.states;
      const meeting = [unknown, running, done].map((it) => +holds(condition, toCellValue(it)));
      const standing = STANDINGS[meeting.join('')]?.[mood === 'met' ? 0 : 1];
      const other = `${words.state[comparison]} ${valueText(value, language)}`;
      return `${words.quest(subject.quest)} ${standing ? words.standing[standing] : other}`;
    }
    case 'step':
      return `${words.journal(subject.quest)} ${words.step[progress]} ${stepName(subject, value, language)}`;
    case 'deed':
    case 'total': {
      const some = asksForSome(condition, subject.kind === 'deed' || testsFlag(condition));
      const ever = subject.kind === 'deed' ? words.deed[subject.deed] : words.ever[subject.total];
      if (some !== undefined) return ever(answerTo(some, mood), subject.thing);
      const amount = `${words.amount[comparison]} ${valueText(value, language)}`;
      const total = subject.kind === 'deed' ? 'stock' : subject.total;
      return words.total[total](amount, subject.thing, value === 1);
    }
    case 'named': {
      const name = quoted(subject.name, language);
      const counts = (game.cells.get(condition.path)?.type ?? 'flag') !== 'flag';
      const flag = subject.flag || (!counts && testsFlag(condition));
      const some = flag ? asksForSome(condition, true) : undefined;
      if (some === undefined)
        return `${name} ${words.level[progress]} ${valueText(value, language)}`;
      if (mood === 'unmet') return `${name} ${some ? words.notYetTrue : words.alreadyTrue}`;
      return some ? affirmed(subject.name, language) : denied(subject.name, 'not', language);
    }
  }
}

/** What a cell is called when nothing more can be said of it. */
export function subjectName(subject: Subject, language: Language): string {
  if ('quest' in subject) return conditionWords[language].quest(subject.quest);
  const coins = subject.kind === 'total' && subject.total === 'coins';
  return coins ? conditionWords[language].coins : quoted(subject.name, language);
}

function told(telling: TellingWithin, written: WrittenCondition, mood: Mood): string {
  const { path, text = '' } = written;
  if (!path) return text;
  const name = written.name ?? (mood === 'unmet' ? givenName(telling, path) : undefined);
  const subject = subjectOf(telling, path, name);
  const condition = asCondition(written);
  if (condition) return clause(telling, subject, condition, mood);
  return (
    text || conditionWords[telling.language].unreadable(subjectName(subject, telling.language))
  );
}

/** To follow "if" or "while": "la quête « … » est en cours". Free text is given as it is. */
export const conditionClause = (telling: TellingWithin, condition: WrittenCondition): string =>
  told(telling, condition, 'met');

/** A sentence, with no full stop: "La quête « … » est en cours". */
export const tellCondition = (telling: TellingWithin, condition: WrittenCondition): string =>
  condition.path ? capitalised(conditionClause(telling, condition)) : (condition.text ?? '');

/** Why it does not hold, as a clause: "la quête « … » n’est pas encore réussie". */
export const unmetClause = (telling: TellingWithin, condition: WrittenCondition): string =>
  told(telling, condition, 'unmet');

/** To follow "si" or "dès que", which French repeats as "que": "A, que B et que C". */
export const allOf = (clauses: readonly string[], language: Language): string =>
  listed(
    clauses.map((clause, index) => (index > 0 && language === 'fr' ? que(clause) : clause)),
    language,
  );

/** Several conditions as one clause. */
export const conditionsClause = (
  telling: TellingWithin,
  conditions: readonly Condition[],
): string =>
  allOf([...new Set(conditions.map((it) => conditionClause(telling, it)))], telling.language);

type Locked = Partial<Record<Role, (name: string, person: string, late: boolean) => string>>;
const yet = (late: boolean): string => (late ? 'plus' : 'pas encore');
const can = (late: boolean): string => (late ? 'can no longer' : 'cannot yet');

const locked = bilingual<Locked>(
  {
    recipe: (name, _, late) => `la recette ${name} n’est ${yet(late)} débloquée`,
    room: (name, _, late) => `la salle ${name} ne peut ${yet(late)} apparaître`,
    customer: (_, person, late) =>
      `${agreeing(person, 'ne vient', 'ne viennent')} ${yet(late)} au restaurant`,
    employee: (_, person, late) => `le joueur ne peut ${yet(late)} embaucher ${person}`,
    upgrade: (name, _, late) => `l’amélioration ${name} n’est ${yet(late)} en vente`,
  },
  {
    recipe: (name, _, late) =>
      `the recipe ${name} is ${late ? 'locked again' : 'not unlocked yet'}`,
    room: (name, _, late) => `the room ${name} ${can(late)} appear`,
    customer: (_, person, late) => `${person} ${can(late)} come to the restaurant`,
    employee: (_, person, late) => `the player ${can(late)} hire ${person}`,
    upgrade: (name, _, late) => `the upgrade ${name} ${can(late)} be bought`,
  },
);

/**
 * Why a moment's need fails, by what it locks: "la recette « … » n’est pas encore débloquée".
 * `late` is for a need that held, and that an earlier card took away.
 */
export function unmetNeedClause(telling: TellingWithin, need: Need, late = false): string {
  const { game, language } = telling;
  const say = locked[language][game.records.get(need.source)?.role ?? 'other'];
  if (!say) return unmetClause(telling, need.condition);
  return say(quoted(nameOf(game, need.source), language), called(game, need.source), late);
}
