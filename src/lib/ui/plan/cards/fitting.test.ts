import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cardSize, FACE } from '$lib/model/boxes';
import { shareLines, type Part } from './fitting';

function heightOf(lines: Record<Part, number>) {
  const parts = Object.entries(lines).filter(([, count]) => count > 0) as [Part, number][];
  const text = parts.reduce((sum, [part, count]) => sum + count * FACE[part].line, 0);
  return text + (parts.length - 1) * FACE.gap + (lines.gains ? FACE.gains.frame : 0);
}

it('fits any words in a moment’s card, with a line at least for each part', () => {
  const height = cardSize({ moments: ['any'] }).height - 2 * FACE.padding - FACE.header;
  const some = fc.array(fc.integer({ min: 1, max: 600 }), { maxLength: 3 });
  const title = fc.array(fc.integer({ min: 1, max: 600 }), { minLength: 1, maxLength: 1 });
  const parts = fc.record({
    title,
    cast: some,
    when: some,
    lived: some,
    changes: some,
    gains: some,
  });
  const property = fc.property(parts, (paragraphs) => {
    const lines = shareLines(height, paragraphs);
    expect(heightOf(lines)).toBeLessThanOrEqual(height);
    for (const [part, texts] of Object.entries(paragraphs)) {
      expect(lines[part as Part] > 0).toBe(texts.length > 0);
    }
  });
  fc.assert(property, { seed: 3 });
});
