import { diffIndices } from 'node-diff3';

export interface Stretch {
  readonly text: string;
  readonly differs: boolean;
}

/** Comparing costs up to the square of this. Longer texts are compared by line. */
const MOST_WORDS = 1500;

const wordsOf = (text: string): string[] => text.match(/\s*\S+|\s+/g) ?? [];
const linesOf = (text: string): string[] => text.match(/\n*[^\n]+|\n+/g) ?? [];

/** A text in stretches, marked where another version does not say the same. */
export function markDifferences(text: string, other: string): Stretch[] {
  const long = [text, other].some((it) => wordsOf(it).length > MOST_WORDS);
  const [parts = [], others = []] = [text, other].map(long ? linesOf : wordsOf);
  const bare = (all: string[]): string[] => all.map((part) => part.trim());
  const stretches: Stretch[] = [];
  let next = 0;
  for (const { buffer1 } of diffIndices(bare(parts), bare(others))) {
    const [start, end] = [buffer1[0], buffer1[0] + buffer1[1]];
    const changed = parts.slice(start, end).join('');
    const gap = changed.slice(0, changed.length - changed.trimStart().length);
    stretches.push({ text: parts.slice(next, start).join('') + gap, differs: false });
    stretches.push({ text: changed.trimStart(), differs: true });
    next = end;
  }
  stretches.push({ text: parts.slice(next).join(''), differs: false });
  return stretches.filter((stretch) => stretch.text !== '');
}
