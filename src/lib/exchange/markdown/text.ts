import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';

/** What would be markup anywhere in a line, for CommonMark, GitHub or Obsidian. */
const INLINE_MARKUP =
  /[\\`*[\]<~]|(?<![\p{L}\d])_|_(?![\p{L}\d])|(?<!\S)#|&(?=#?\w+;)|=(?==)|%(?=%)|\$(?=[^$]*\$)|\^(?=[\w-]+$)/gu;
/** What would open a list, a quotation, a table or a rule. */
const LINE_MARKUP = /^(?:[-+>=|]|:(?=-)|\d+[.)](?!\S))/;

const asEntities = (text: string): string =>
  [...text].map((char) => `&#${char.codePointAt(0)};`).join('');

/** One line of Markdown that shows this text and nothing else, whatever it holds. */
export function escapeLine(text: string): string {
  const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
  if (end === 0) return asEntities(text);
  const core = text
    .slice(start, end)
    .replace(INLINE_MARKUP, '\\$&')
    .replace(LINE_MARKUP, (mark) => `${mark.slice(0, -1)}\\${mark.slice(-1)}`)
    .replace(/[\n\r\u2028\u2029]/g, asEntities);
  return asEntities(text.slice(0, start)) + core + asEntities(text.slice(end));
}

/** Blank lines at either end are not kept: no format could tell them from its own. */
export const linesOf = (text: string): string[] => trimLines(text.split(/\r\n?|\n/));

export function trimLines(lines: readonly string[]): string[] {
  const isWritten = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(isWritten)), lines.findLastIndex(isWritten) + 1);
}

export const characterAt = (code: number): string | undefined =>
  code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;

/** The reverse of `escapeLine`. Other markup is left as it was written, and code untouched. */
export const unescapeText = (markdown: string): string =>
  markdown.replace(
    /\\([!-/:-@[-`{-~])|&#(\d{1,7});|```[^]*?```|`[^`\n]+`/g,
    (written, char?: string, code?: string) => char ?? characterAt(Number(code)) ?? written,
  );

const BLOCKS = [
  'blockQuote',
  'codeFenced',
  'codeIndented',
  'definition',
  'headingAtx',
  'htmlFlow',
  'list',
  'thematicBreak',
];
const ONLY_INLINE = { extensions: [{ disable: { null: [...BLOCKS, 'htmlText'] } }] };
/** The parser's time grows faster than a line's length: a longer one keeps its markup. */
const LONGEST_PARSED = 1000;

function wordsOf(node: Nodes, source: string): string {
  const inside = 'children' in node ? node.children.map((it) => wordsOf(it, source)).join('') : '';
  switch (node.type) {
    case 'text':
    case 'inlineCode':
      return node.value;
    case 'image':
      return node.alt ? `${node.alt} (${node.url})` : node.url;
    case 'link':
      return node.url.endsWith(inside) ? node.url : `${inside} (${node.url})`;
    case 'emphasis': {
      // "2*3*4" is a sum.
      const before = source.charAt((node.position?.start.offset ?? 0) - 1);
      return /[\p{L}\d]/u.test(before) ? `*${inside}*` : inside;
    }
    default:
      return inside;
  }
}

/** What one line of Markdown says, without its emphasis. A link keeps its address. */
export function plainLine(markdown: string): string {
  const line = markdown.trim();
  const mayHoldMarkup = /[*`]|\]\(|<\w+:|&[a-z]+;|&#x|\b_/i.test(line.replace(/\\./g, ''));
  if (!mayHoldMarkup || line.length > LONGEST_PARSED) return unescapeText(line);
  return wordsOf(fromMarkdown(line, ONLY_INLINE), line);
}

/** The text of a `# heading`. */
export function headingIn(line: string): string | undefined {
  const marks = /^ {0,3}#{1,6}(?:\s|$)/.exec(line)?.[0];
  if (marks === undefined) return undefined;
  const text = line.slice(marks.length).trim();
  return plainLine(text.replace(/\s#+$/, ''));
}

export const bold = (text: string): string => `**${escapeLine(text.trim())}**`;
export const italic = (text: string): string => (text.trim() ? `*${escapeLine(text.trim())}*` : '');

/** A line that another follows ends in two spaces, or Markdown would run them together. */
export const paragraphs = (text: string): string =>
  linesOf(text)
    .map((line, index, all) => escapeLine(line) + (line && all[index + 1] ? '  ' : ''))
    .join('\n');
