import { cellOf } from '$lib/game/cells';
import { toCellValue, type Address, type Condition } from '$lib/game/rules';
import type { Game } from '$lib/game/types';
import { quoted } from '../language';
import { allOf, conditionClause } from '../sentences/conditions';
import { capitalised } from '../sentences/grammar';
import { nameOf } from '../sentences/names';
import type { TellingWithin } from '../sentences/subject';
import { howWords } from './howWords';

export interface HowSentence {
  readonly text: string;
  /** The records that it names, each of which exists. */
  readonly records: readonly Address[];
}

export const sentence = (clause: string, ...records: (Address | undefined)[]): HowSentence => ({
  text: `${capitalised(clause)}.`,
  records: records.filter((it) => it !== undefined),
});

export const titleOf = ({ game, language }: TellingWithin, address: Address): string =>
  quoted(nameOf(game, address), language);

/** The records whose cells some conditions or effects concern. */
export const ownersOf = (game: Game, rules: readonly { path: Address }[]): Address[] =>
  rules.flatMap(({ path }) => cellOf(game, path).record ?? []);

/** As on a card, but a journal step also says which one it is. */
export function explained(telling: TellingWithin, conditions: readonly Condition[]): string {
  const { game, language } = telling;
  const clauses = conditions.map((condition) => {
    const clause = conditionClause(telling, condition);
    const step = toCellValue(condition.value);
    const titled = cellOf(game, condition.path).meaning === 'step' && /[»”]$/.test(clause);
    return titled && typeof step === 'number'
      ? `${clause} (${howWords[language].step(step + 1)})`
      : clause;
  });
  return allOf([...new Set(clauses)], language);
}
