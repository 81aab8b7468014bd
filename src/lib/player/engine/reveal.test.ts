import { describe, expect, it } from 'vitest';
import type { RevealMode } from '$lib/game/scene';
import { line, Rehearsal } from '../../../../tests/support/scenes';
import { plainText, readMarkup } from '../markup';
import { countUnits, revealOf } from './reveal';

function frames(text: string, mode: RevealMode = 'letters'): string[] {
  const reveal = revealOf(text, mode);
  return Array.from({ length: countUnits(text, mode) + 1 }, (_, units) =>
    plainText(text).slice(0, reveal.shownAfter(units)),
  );
}

describe('a reveal', () => {
  it('takes no longer with markup than without', () => {
    for (const text of ['Non. Jamais.', '[b]Non[/b]. Jamais.', '[wave amp=5]Non[/wave]. Jamais.']) {
      const scene = new Rehearsal([line({ reveal_speed: 12 }, text)]);
      expect([scene.at(999), scene.at(1000)]).toEqual(['0 revealing', '0 revealed']);
    }
  });

  it('times an emoji by its code points, and never shows half of it', () => {
    expect(frames('a👨‍👩‍👧b')).toEqual(['', 'a', 'a', 'a', 'a', 'a', 'a👨‍👩‍👧', 'a👨‍👩‍👧b']);
  });

  it('never shows a letter without its accent', () => {
    expect(frames('e\u0301[b]t[/b]e\u0301')).toEqual([
      '',
      '',
      'e\u0301',
      'e\u0301t',
      'e\u0301t',
      'e\u0301te\u0301',
    ]);
  });

  it('goes by whole words, which neither a tag nor a no-break space splits', () => {
    expect(frames(' Ja[b]mais[/b]  Bob\u00A0!\nFin', 'words')).toEqual([
      '',
      ' Jamais',
      ' Jamais  Bob\u00A0!',
      ' Jamais  Bob\u00A0!\nFin',
    ]);
  });

  it('takes no time when instant', () => {
    expect(frames('Oui', 'instant')).toEqual(['Oui']);
  });

  it('times a line of 10,000 letters', () => {
    const scene = new Rehearsal([line({ reveal_speed: 100 }, 'é'.repeat(10_000))]);
    expect([scene.at(99_999), scene.at(100_000)]).toEqual(['0 revealing', '0 revealed']);
  });
});

describe('markup', () => {
  it('nests bold, italic and colour, and leaves an open tag on to the end', () => {
    expect(readMarkup('a[b]b[color=#f00]c[/color][/b][i]d')).toEqual([
      { text: 'a' },
      { text: 'b', bold: true },
      { text: 'c', bold: true, color: '#f00' },
      { text: 'd', italic: true },
    ]);
  });

  it.each([
    '<b onclick="x()">&amp;</b>',
    '[rire] a[/b] [img]x.png[/img] [constructor]',
    '[color=red;background:url(x)]a[/color]',
    '[url=x]a[/url]',
  ])('leaves %s as text', (text) => {
    expect(plainText(text)).toBe(text);
    expect(readMarkup(text).some((run) => run.bold || run.color)).toBe(false);
  });
});
