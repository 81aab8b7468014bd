import { faultIn } from './fault';
import { UnreadableFile, type FileProblem } from './unreadable';

export const LIMITS = { masterMb: 64, notebookMb: 32, depth: 200 } as const;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

/** Refuses deep nesting before anything recurses on it. Says whether brackets stay open. */
function checkDepth(text: string): { unclosed: boolean } {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (inString) {
      if (char === '\\') index++;
      else if (char === '"') inString = false;
    } else if (char === '"') inString = true;
    else if (char === '}' || char === ']') depth--;
    else if ((char === '{' || char === '[') && ++depth > LIMITS.depth) {
      throw new UnreadableFile({ kind: 'too_deep', limit: LIMITS.depth });
    }
  }
  return { unclosed: depth > 0 };
}

function diagnose(text: string, error: unknown, unclosed: boolean): FileProblem {
  const mark = text.search(/^<{7}( |$)/m);
  if (mark >= 0) return { kind: 'conflict_marks', line: lineAt(text, mark) };
  const reported = /position (\d+)/.exec(String(error))?.[1];
  const end = text.trimEnd().length;
  const position = reported === undefined ? faultIn(text) : Number(reported);
  // A cut leaves half a word or half a string, which `faultIn` finds at its start.
  const isAtEnd = (at: number): boolean =>
    reported === undefined ? !text.slice(at, end).includes('\n') : at >= end - 1;
  if (unclosed && isAtEnd(position ?? end)) return { kind: 'truncated', line: lineAt(text, end) };
  return { kind: 'not_json', line: position === undefined ? undefined : lineAt(text, position) };
}

/** `JSON.parse`, with the depth limit, and an `UnreadableFile` that names the cause. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new UnreadableFile({ kind: 'empty' });
  const { unclosed } = checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UnreadableFile(diagnose(text, error, unclosed));
  }
}
