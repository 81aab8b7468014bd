/** Blank lines at either end are not kept: no format could tell them from its own. */
export const linesOf = (text: string): string[] => trimLines(text.split(/\r\n?|\n/));

export function trimLines(lines: readonly string[]): string[] {
  const isWritten = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(isWritten)), lines.findLastIndex(isWritten) + 1);
}
