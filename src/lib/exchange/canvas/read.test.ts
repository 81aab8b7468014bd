import { expect, test } from 'vitest';
import { arrowsOf, cardTitled, overlaps, read, titlesOf } from '../../../../tests/support/exchange';

const node = (id: string, x: unknown, y: unknown, more = {}) => ({
  id,
  type: 'text',
  text: id,
  x,
  y,
  width: 100,
  height: 60,
  ...more,
});
const group = (id: string, x: number, size: number, more = {}) =>
  node(id, x, x, { type: 'group', label: id, width: size, height: size, ...more });
const edge = (fromNode: string, toNode: string, more = {}) => ({
  id: fromNode + toNode,
  fromNode,
  toNode,
  ...more,
});

test('a node belongs to the smallest group that holds all of it, and keeps its place', () => {
  const { notebook } = read({
    nodes: [
      ...[node('a', 150, 150), node('b', 950, 150), node('c', 1950, 0), node('d', -500, 0)],
      ...[group('inner', 100, 500, { color: '4' }), group('outer', 0, 2000, { color: '#123456' })],
    ],
  });
  const storyOf = (title: string) => notebook.stories.get(cardTitled(notebook, title).story!);
  expect(['a', 'b', 'c', 'd'].map((it) => storyOf(it)?.title)).toEqual([
    'inner',
    'outer',
    undefined,
    undefined,
  ]);
  expect([storyOf('a')?.color, storyOf('b')?.color]).toEqual(['#8fcf8a', '#123456']);
  expect(cardTitled(notebook, 'd').place).toEqual({ x: -500, y: 0 });
});

test('every kind of node is a card', () => {
  const { notebook } = read({
    nodes: [
      node('t', 0, 0, { text: '\n## Un **titre**\n\n- une *liste*', styleAttributes: {} }),
      node('f', 500, 0, { type: 'file', text: undefined, file: 'bob.md', subpath: '#Fin' }),
      node('l', 1000, 0, { type: 'link', text: null, url: 'https://example.org' }),
    ],
  });
  expect(titlesOf(notebook)).toEqual(['Un titre', 'bob.md#Fin', 'https://example.org']);
  expect(cardTitled(notebook, 'Un titre').text).toBe('- une *liste*');
});

test('ends can reverse an edge, a circle gets one loop, and what is no arrow is reported', () => {
  const { notebook, remarks } = read({
    nodes: [node('a', 0, 0), node('b', 0, 500), node('c', 0, 1000), group('g', 5000, 10), 7],
    edges: [
      edge('a', 'b', { label: 'puis' }),
      edge('c', 'b', { fromEnd: 'arrow', toEnd: 'none' }),
      edge('c', 'a', { fromEnd: 'arrow' }),
      edge('a', 'g', { label: 'vers le groupe' }),
      edge('a', 'nowhere'),
    ],
  });
  expect(arrowsOf(notebook)).toEqual(['a > b (puis)', 'b > c', 'c ~ a']);
  expect(remarks.map(({ kind }) => kind)).toEqual([
    'left_out',
    'undirected',
    'group_arrow',
    'lost_label',
    'broken_arrow',
  ]);
});

test('small boxes are spread and keep their shape; piled or placeless ones find room', () => {
  const grid = [0, 1, 2].flatMap((x) => [0, 1].map((y) => node(`${x}${y}`, x * 110, y * 70)));
  const pile = Array.from({ length: 12 }, (_, index) => node(`pile${index}`, 0, 0));
  const { notebook } = read({ nodes: [...grid, ...pile, node('lost', 'NaN', null)] });
  const cards = [...notebook.cards.values()];
  expect(cards.filter(({ place }) => Number.isInteger(place!.x + place!.y))).toHaveLength(19);
  expect(overlaps(cards)).toBe(0);
  expect(cardTitled(notebook, '21').place).toEqual({ x: 660, y: 210 });
});

test('a title keeps its number, and a link its address', () => {
  const link = { type: 'link', text: '', url: 'https://example.org' };
  const { notebook } = read({ nodes: [node('1. Arrivée', 0, 0), node('l', 900, 0, link)] });
  expect(titlesOf(notebook)).toEqual(['1. Arrivée', 'https://example.org']);
});
