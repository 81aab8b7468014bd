/**
 * Adding to a JSON text without writing it again. Parsing would turn `1.0` into `1`, round large
 * integers and sort numeric keys; here, what is not added stays character for character.
 */

export interface Span {
  readonly start: number;
  /** One past its last character. */
  readonly end: number;
}

function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === '\\' ? 2 : 1;
  return index + 1;
}

/** The value that starts here, in a text known to be sound. */
export function spanAt(text: string, start: number): Span {
  let depth = 0;
  let index = start;
  do {
    const char = text.charAt(index);
    if (depth === 0 && !'"[{'.includes(char)) {
      return { start, end: indexFrom(text, index, /[\s,\]}]/g) };
    }
    if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') depth--;
    index = char === '"' ? endOfString(text, index) : index + 1;
  } while (depth > 0 && index < text.length);
  return { start, end: index };
}

function indexFrom(text: string, from: number, pattern: RegExp): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** A member of an object. Of two with one key the last counts, as it does for PHP. */
export function memberOf(text: string, object: Span, key: string): Span | undefined {
  let found: Span | undefined;
  let index = indexFrom(text, object.start + 1, /\S/g);
  while (text[object.start] === '{' && text[index] === '"') {
    const keyEnd = endOfString(text, index);
    const value = spanAt(text, indexFrom(text, keyEnd, /[^\s:]/g));
    if (JSON.parse(text.slice(index, keyEnd)) === key) found = value;
    index = indexFrom(text, value.end, /[^\s,]/g);
  }
  return found;
}

/** How the file is laid out. */
export interface Layout {
  /** One level of indentation: empty for a file on one line. */
  readonly indent: string;
  /** Accents are written `\u00e9`, as PHP does by default. */
  readonly escapesAccents: boolean;
}

export const layoutOf = (text: string): Layout => ({
  indent: /^\{\s*\n([ \t]+)"/.exec(text)?.[1] ?? '',
  escapesAccents: /\\u(?!00[0-7])/.test(text) && !/[^\0-\x7F]/.test(text),
});

/**
 * The text with the entries of `more` after those of the object or the list at `span`, `depth`
 * levels down. An empty one of any kind (`[]`, `{}`, `null`) takes the kind of `more`.
 */
export function appended(
  text: string,
  span: Span,
  more: object,
  depth: number,
  layout: Layout,
): string {
  const margin = `\n${layout.indent.repeat(depth)}`;
  let written = JSON.stringify(more, null, layout.indent).replaceAll('\n', margin);
  if (layout.escapesAccents) {
    written = written.replace(
      /[^\0-\x7F]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  }
  const kept = text.slice(span.start, span.end - 1).trimEnd();
  const isFilled = /^[[{]/.test(kept) && kept.length > 1;
  return (
    text.slice(0, span.start) +
    (isFilled ? `${kept},${written.slice(1)}` : written) +
    text.slice(span.end)
  );
}
