import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editorOn } from '../../../tests/support/plans';
import { readingOrder } from './readingOrder';

function read(arrows, cards) {
  const { plan } = editorOn(arrows, cards);
  return readingOrder(plan, plan.cards.keys());
}

const outline = (arrows, cards) =>
  read(arrows, cards).map(
    ({ id, depth, branch, exits }) =>
      '  '.repeat(depth) +
      (branch ? `${branch.of} ` : '') +
      id +
      exits.map(({ to }) => ` →${to}`).join(''),
  );

test('a fork reads as branches, then the story goes on where they meet', () => {
  expect(outline('a>b a>c c>d b>e d>e e>f d~a')).toEqual([
    'a',
    '  any b →e',
    '  any c',
    '  d →e →a',
    'e',
    'f',
  ]);
});

test('branches that are all needed say so', () => {
  expect(outline('a>c b>c', { c: { after: 'all' } })).toEqual(['  all a →c', '  all b →c', 'c']);
});

test('unrelated threads are read one after the other', () => {
  const starts = read('a>c b>d').map(({ id, startsThread }) => [id, startsThread]);
  expect(starts).toEqual([
    ['a', true],
    ['c', false],
    ['b', true],
    ['d', false],
  ]);
});

test('a circle of plain arrows is read once round', () => {
  expect(outline('a>b b>c c>a')).toEqual(['a', 'b', 'c →a']);
});

test('every card is read once, after all that lead to it', () => {
  const pairs = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 24 });
  fc.assert(
    fc.property(pairs, (all) => {
      const links = all.filter(([a, b]) => a < b).map(([a, b]) => [`n${a}`, `n${b}`]);
      const order = read(links.map((link) => link.join('>')).join(' ')).map(({ id }) => id);
      expect(order.toSorted()).toEqual([...new Set(links.flat())].sort());
      for (const [from, to] of links) expect(order.indexOf(from)).toBeLessThan(order.indexOf(to));
    }),
    { seed: 3, numRuns: 400 },
  );
});

test('a chain of 20,000 cards does not overflow the stack', () => {
  const chain = Array.from({ length: 19_999 }, (_, index) => `n${index}>n${index + 1}`).join(' ');
  expect(read(chain).at(-1).id).toBe('n19999');
});
