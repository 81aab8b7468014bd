import { deepEqual } from 'fast-equals';
import { diffIndices } from 'node-diff3';

/** One side's replacement for the base's lines from `start` up to `end`. */
interface Hunk {
  readonly start: number;
  readonly end: number;
  readonly lines: readonly string[];
}

function hunksOf(base: string[], text: string): Hunk[] {
  return diffIndices(base, text.split('\n')).flatMap(({ buffer1, buffer2Content: lines }) => {
    const [start, length] = buffer1;
    if (length !== lines.length) return [{ start, end: start + length, lines }];
    return lines.map((line, at) => ({ start: start + at, end: start + at + 1, lines: [line] }));
  });
}

/** Unlike in diff3, changes to neighbouring lines do not collide. */
function collide(a: Hunk, b: Hunk): boolean {
  if (a.start < b.end && b.start < a.end) return true;
  // Two insertions at one spot both stay, unless that would say a line twice.
  const sameSpot = a.start === b.start && a.end === b.end;
  return sameSpot && a.lines.some((line) => line.trim() !== '' && b.lines.includes(line));
}

function applied(base: string[], hunks: readonly Hunk[]): string {
  const parts: (readonly string[])[] = [];
  let next = 0;
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(base.slice(next, hunk.start), hunk.lines);
    next = hunk.end;
  }
  return [...parts, base.slice(next)].flat().join('\n');
}

/**
 * Each side's text with the other's changes to different lines. The two are equal unless the same
 * line changed on both, so picking one never costs a line that was not in dispute.
 */
export function mergeLines(
  base: string,
  ours: string,
  theirs: string,
): { ours: string; theirs: string } {
  const lines = base.split('\n');
  const [mine, others] = [hunksOf(lines, ours), hunksOf(lines, theirs)];
  const twins = (a: Hunk, b: Hunk): boolean =>
    a.start === b.start && a.end === b.end && deepEqual(a.lines, b.lines);
  const clearOf = (own: Hunk[], hunk: Hunk): boolean =>
    !own.some((other) => collide(hunk, other) || twins(hunk, other));
  return {
    ours: applied(lines, [...others.filter((hunk) => clearOf(mine, hunk)), ...mine]),
    theirs: applied(lines, [...others, ...mine.filter((hunk) => clearOf(others, hunk))]),
  };
}
