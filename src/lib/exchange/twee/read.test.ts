import { expect, test } from 'vitest';
import { arrowsOf, cardTitled, overlaps, read, titlesOf } from '../../../../tests/support/exchange';

test('each form of link makes one arrow; only a name that leads nowhere is broken', () => {
  const { notebook, remarks } = read(
    [
      ':: Seuil',
      '[[A]] [[encore->A]] [[lire|B]] [[x->y->C]] [[D<-sortir<-vite]] [[prendre|E][$clé to $sac[0]]]',
      '(if: $torche)[[[Cave]]]',
      '[[site|https://example.org]] [[ici|passage()]] [[$suite]] [[Grenier]] [[Grenier]]',
      ...['A', 'B', 'C', 'D', 'E', 'Cave'].map((name) => `:: ${name}`),
    ].join('\n'),
  );
  expect(arrowsOf(notebook)).toEqual([
    ...['Seuil > A (encore)', 'Seuil > B (lire)', 'Seuil > C (x->y)', 'Seuil > D (sortir<-vite)'],
    ...['Seuil > E (prendre)', 'Seuil > Cave'],
  ]);
  expect(remarks).toEqual([{ kind: 'broken_link', subject: 'Seuil', detail: 'Grenier', line: 4 }]);
});

test('machinery is no card, escapes are undone, and a bad header costs only its metadata', () => {
  const { notebook, remarks } = read(
    [
      ...[
        ':: StoryTitle',
        'La cave',
        ':: StoryData',
        '{"start": "Fin"}',
        ':: Code [script]',
        '[[Fin]]',
      ],
      ...[
        ':: \\[A\\] \\{b\\} \\\\ [nuit] {"position":"100.5,200"}',
        '\\:: pas un titre',
        '[[Fin]]',
      ],
      ...['::Fin {"position":', '[[Ailleurs]]', ':: Ailleurs {"position":"NaN,abc"}', '[[Fin]]'],
    ].join('\n'),
  );
  expect([...notebook.stories.values()]).toMatchObject([{ title: 'La cave' }]);
  expect(titlesOf(notebook)).toEqual(['[A] {b} \\', 'Fin', 'Ailleurs']);
  expect(cardTitled(notebook, '[A] {b} \\')).toMatchObject({
    text: ':: pas un titre\n[[Fin]]',
    note: '#nuit',
    place: { x: 101, y: 200 },
  });
  expect(arrowsOf(notebook)).toContain('Ailleurs ~ Fin');
  expect(overlaps(notebook.cards.values())).toBe(0);
  expect(remarks.map(({ kind, line }) => `${line} ${kind}`)).toEqual([
    '5 machinery',
    '10 bad_header',
    '12 laid_out',
  ]);
});

test('a story format’s own passages keep their words, and a colon makes no address', () => {
  const { notebook, remarks } = read(
    ':: StoryCaption\nPar Éva\n:: Seuil\n[[Acte:2]] [[mailto:a@b]]',
  );
  expect(cardTitled(notebook, 'StoryCaption')).toMatchObject({ text: 'Par Éva' });
  expect(remarks).toMatchObject([{ kind: 'broken_link', detail: 'Acte:2' }]);
});

test('a long circle of passages does not overflow the stack', () => {
  const count = 12_000;
  const passages = Array.from({ length: count }, (_, at) => `:: P${at}\n[[P${(at + 1) % count}]]`);
  const loops = arrowsOf(read(passages.join('\n')).notebook).filter((it) => it.includes('~'));
  expect(loops).toEqual([`P${count - 1} ~ P0`]);
});
