import { expect, test } from 'vitest';
import { notebookFromJson, writeNotebookFile } from '$lib/model/notebookFile';
import { arrowsOf, cardTitled } from '../../../../tests/support/exchange';
import { demoGame } from '../../../../tests/support/games';
import { readPrototype } from './read';

const twin = { title: 'Bob a un frère', when: 'un soir de pluie', who: ['Rob', 'characters.bob'] };
const order = { title: 'Il commande', conditions: [{ path: 'fact.x', operator: 'truthy' }] };

test.each([
  {
    shape: 'maps',
    stories: {
      s1: {
        title: 'Le jumeau',
        ideas: { i1: twin },
        arrows: { a: { from: 'i1', to: 'i2', label: 'puis' } },
      },
      s2: { title: 'La note', ideas: { i2: order }, arrows: [] },
    },
    placed: { i1: { x: 10, y: 20 } },
  },
  {
    shape: 'lists, with ids that are only unique within a story',
    stories: [
      {
        id: 's1',
        name: 'Le jumeau',
        ideas: [{ id: 1, ...twin }],
        arrows: [{ source: 1, target: 's2:1', text: 'puis' }],
      },
      { id: 's2', name: 'La note', ideas: [{ id: 1, ...order }] },
    ],
    placed: { s1: { 1: ['10', '20'] } },
  },
  {
    shape: 'ends that name their story',
    stories: {
      s1: {
        title: 'Le jumeau',
        ideas: [twin],
        links: [{ from: 0, to: { story: 's2', id: 0 }, label: 'puis' }],
      },
      s2: { title: 'La note', ideas: [order] },
    },
    placed: [{ id: 's1/0', x: 10, y: 20 }],
  },
])('reads $shape', ({ stories, placed }) => {
  const { notebook, remarks } = readPrototype({
    version: 1,
    stories,
    placed,
    colors: { s1: '#7aa2f7' },
  });
  expect(remarks).toEqual([]);
  expect(notebook.stories.get('s1')).toEqual({ title: 'Le jumeau', color: '#7aa2f7' });
  expect(arrowsOf(notebook)).toEqual(['Bob a un frère > Il commande (puis)']);
  expect(cardTitled(notebook, 'Bob a un frère')).toEqual({
    story: 's1',
    title: 'Bob a un frère',
    place: { x: 10, y: 20 },
    conditions: [{ text: 'un soir de pluie' }],
    who: [{ text: 'Rob' }, { ref: 'characters.bob' }],
  });
  expect(cardTitled(notebook, 'Il commande')).toEqual({ ...order, story: 's2' });
  expect(
    notebookFromJson(JSON.parse(writeNotebookFile({ notebook, extras: {} }))).notebook,
  ).toEqual(notebook);
});

test('his layout of a quest is kept, and gets the game’s arrows if it had none', () => {
  const placed = {
    'trigger:tuna_first_sight': [0, 0],
    bob_arrives: [0, 400],
    'triggers.gone': [9, 9],
  };
  const { notebook } = readPrototype({ stories: [], placed }, demoGame());
  expect(notebook.cards.get('game:triggers.bob_arrives')).toEqual({
    story: 'quest:hungry_horse',
    moments: ['triggers.bob_arrives'],
    place: { x: 0, y: 400 },
  });
  expect(notebook.cards.has('game:triggers.gone')).toBe(true);
  expect([...notebook.arrows.keys()]).toEqual([
    'game:triggers.tuna_first_sight>game:triggers.bob_arrives',
  ]);
});

test('a quest that he never laid out stays a proposal', () => {
  const file = { stories: { hungry_horse: { ideas: ['Et si ?'] } } };
  const { notebook } = readPrototype(file, demoGame());
  expect(notebook.stories.size).toBe(0);
  expect(cardTitled(notebook, 'Et si ?').story).toBe('quest:hungry_horse');
});

test('every text is in the notebook or in the report', () => {
  const { notebook, remarks } = readPrototype({
    journal: 'mot1',
    stories: {
      s: {
        humeur: { a: ['mot2'] },
        ideas: {
          i: { title: 'mot3', ton: 'mot4', conditions: [{ fact: 'mot5' }], where: { nom: 'mot6' } },
        },
        arrows: [
          { from: 'i', to: 'x', label: 'mot7' },
          { from: 'i', to: 'i', pourquoi: 'mot8' },
        ],
      },
    },
    placed: { nobody: { x: 1, y: 1, note: 'mot9' } },
  });
  const told = writeNotebookFile({ notebook, extras: {} }) + JSON.stringify(remarks);
  for (let word = 1; word <= 9; word++) expect(told).toContain(`mot${word}`);
});
