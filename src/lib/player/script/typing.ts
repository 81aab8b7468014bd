/** A script being typed. */
export interface Typing {
  readonly text: string;
  readonly caret: number;
}

const marginOf = (row: string): string => row.slice(0, row.length - row.trimStart().length);
const isOption = (row: string): boolean => row.trimStart().startsWith('?');

/**
 * Begins a row with a name or a mark, under the caret's row, since indenting is tedious on a
 * tablet. A line joins the option above it; an option lines up with the one that it follows.
 */
export function startRow({ text, caret }: Typing, start: string): Typing {
  const end = text.includes('\n', caret) ? text.indexOf('\n', caret) : text.length;
  const above = text.slice(0, end).split('\n');
  // On a blank row he has chosen the margin himself.
  const blank = above.at(-1)?.trim() === '' ? above.pop() : undefined;
  const last = above.at(-1) ?? '';
  let margin = blank ?? marginOf(last);
  if (isOption(last)) margin = marginOf(last) + (isOption(start) ? '' : '    ');
  else if (isOption(start) && margin) margin = marginOf(above.findLast(isOption) ?? '');
  const before = [...above, margin + start].join('\n');
  return { text: before + text.slice(end), caret: before.length };
}
