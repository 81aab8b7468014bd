import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeLines } from './lines';

it('leaves in dispute only the line that both changed', () => {
  expect(mergeLines('a\nb\nc', 'A\nours\nc', 'a\ntheirs\nC')).toEqual({
    ours: 'A\nours\nC',
    theirs: 'A\ntheirs\nC',
  });
});

it('keeps the lines that both added at the end, and an identical one once', () => {
  const both = { ours: 'a\nthere\nhere', theirs: 'a\nthere\nhere' };
  expect(mergeLines('a', 'a\nhere', 'a\nthere')).toEqual(both);
  expect(mergeLines('a\nb', 'A\nb\nc', 'a\nb\nc')).toEqual({ ours: 'A\nb\nc', theirs: 'A\nb\nc' });
});

it('disputes a line deleted here and rewritten there', () => {
  expect(mergeLines('a\nb\nc', 'a\nc', 'a\nB\nc')).toEqual({ ours: 'a\nc', theirs: 'a\nB\nc' });
});

it('keeps every new line once, and drops no line that both kept', () => {
  const change = fc.constantFrom('keep', 'keep', 'drop', 'replace', 'insert');
  const changed = (side: string, changes: string[]) =>
    changes.flatMap((it, at) => [
      ...(it === 'replace' || it === 'insert' ? [`${side}${at}`] : []),
      ...(it === 'keep' || it === 'insert' ? [`base${at}`] : []),
    ]);
  const lines = fc.array(fc.tuple(change, change), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(lines, (pairs) => {
      const base = pairs.map((_, at) => `base${at}`);
      const [ours = [], theirs = []] = ['ours', 'theirs'].map((side, index) =>
        changed(
          side,
          pairs.map((pair) => pair[index]!),
        ),
      );
      const merged = mergeLines(base.join('\n'), ours.join('\n'), theirs.join('\n'));
      for (const [text, own, other] of [
        [merged.ours, ours, theirs],
        [merged.theirs, theirs, ours],
      ] as const) {
        const owed = own.filter((line) => !base.includes(line) || other.includes(line));
        expect(text.split('\n').filter((line) => owed.includes(line))).toEqual(owed);
      }
    }),
    { seed: 7, numRuns: 1000 },
  );
});
