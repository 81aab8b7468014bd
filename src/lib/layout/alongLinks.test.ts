import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './alongLinks';
import { overlap } from './geometry';

const sizesOf = (count) =>
  new Map(
    Array.from({ length: count }, (_, n) => [`n${n}`, { width: 300, height: 100 + (n % 3) * 80 }]),
  );

function laidOut(count, pairs) {
  const sizes = sizesOf(count);
  const places = layOut(
    sizes,
    pairs.map(([a, b]) => ({ from: `n${a}`, to: `n${b}` })),
  );
  return [...sizes].map(([id, size]) => ({ ...places.get(id), ...size }));
}

const clashes = (boxes) =>
  boxes.filter((box, index) => boxes.slice(0, index).some((it) => overlap(box, it)));
const uphill = (boxes, pairs) =>
  pairs.filter(([a, b]) => boxes[b].y < boxes[a].y + boxes[a].height);

test('no two boxes overlap, circles included, and an order flows downwards', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 16 }), (pairs) => {
      expect(clashes(laidOut(10, pairs))).toEqual([]);
      const ordered = pairs.filter(([a, b]) => a < b);
      expect(uphill(laidOut(10, ordered), ordered)).toEqual([]);
    }),
    { seed: 2, numRuns: 80 },
  );
});

test('a chain too long for dagre is one column', () => {
  const pairs = Array.from({ length: 4999 }, (_, n) => [n, n + 1]);
  const boxes = laidOut(5000, pairs);
  expect(new Set(boxes.map(({ x }) => x)).size).toBe(1);
  expect(uphill(boxes, pairs)).toEqual([]);
});

test('hundreds of forks, too many for dagre, still flow downwards and apart', () => {
  const diamond = (n) => [
    [n, n + 1],
    [n, n + 2],
    [n + 1, n + 3],
    [n + 2, n + 3],
  ];
  const pairs = Array.from({ length: 300 }, (_, n) => diamond(n * 3)).flat();
  const boxes = laidOut(901, pairs);
  expect(clashes(boxes)).toEqual([]);
  expect(uphill(boxes, pairs)).toEqual([]);
});
