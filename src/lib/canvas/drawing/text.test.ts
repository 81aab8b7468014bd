import { expect, it } from 'vitest';
import { wrap } from './text';

const within = (most: number) => (line: string) => [...line].length <= most;

it('breaks between words, and keeps all that fits before an ellipsis', () => {
  expect(wrap('Le chef revient', 2, within(9))).toEqual(['Le chef', 'revient']);
  expect(wrap('Le chef revient du donjon', 2, within(9))).toEqual(['Le chef', 'revient…']);
  expect(wrap('🐴🐴🐴🐴🐴🐴', 1, within(4))).toEqual(['🐴🐴🐴…']);
  expect(wrap('Bob', 1, within(0))).toEqual(['B…']);
});
