import { cellOf } from './cells';
import { toCellValue, type Address, type CellValue, type Condition } from './rules';
import type { Game } from './types';

/** Enough values of a cell to produce every outcome that these conditions on it can have. */
export function sampleValues(
  game: Game,
  path: Address,
  conditions: readonly Condition[],
): CellValue[] {
  const { type, meaning, initial } = cellOf(game, path);
  const named = conditions.map(({ value }) => toCellValue(value));
  if (meaning === 'state') {
    const states = Object.values(game.questDialect.states).map(toCellValue);
    const others = conditions.flatMap(({ operator }, index) =>
      operator === '==' ? (named[index] ?? []) : [],
    );
    return [...new Set([...states, ...others])];
  }
  if (type === 'flag' && named.every((value) => value === 0 || value === 1)) return [0, 1];

  const around = named.flatMap((value): CellValue[] => {
    if (typeof value === 'string') return [value];
    const step = Number.isInteger(value) ? 1 : 1e-6;
    return [value - step, value, value + step];
  });
  const mayBeNegative = meaning === undefined || meaning === 'fact';
  return [...new Set([initial, 0, 1, ...around])].filter((value) => mayBeNegative || value !== -1);
}
