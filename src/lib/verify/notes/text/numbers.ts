import type { Token } from './tokens';

const counting = (words: string, from: number, by: number): [string, number][] =>
  words.split(' ').map((word, index) => [word, from + index * by]);

const NUMBER_WORDS = new Map([
  ...counting('un deux trois quatre cinq six sept huit neuf dix onze douze treize', 1, 1),
  ...counting('quatorze quinze seize', 14, 1),
  ...counting('vingt trente quarante cinquante soixante septante huitante nonante', 20, 10),
  ...counting('one two three four five six seven eight nine ten eleven twelve thirteen', 1, 1),
  ...counting('fourteen fifteen sixteen seventeen eighteen nineteen', 14, 1),
  ...counting('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ['une', 1],
  ['vingts', 20],
]);

const MULTIPLIERS = new Map([
  ['douzaine', 12],
  ['douzaines', 12],
  ['dozen', 12],
  ['cent', 100],
  ['cents', 100],
  ['hundred', 100],
  ['mille', 1000],
  ['thousand', 1000],
]);

export interface NumberRead {
  readonly value: number;
  /** The index of the first token after it. */
  readonly end: number;
}

/** What a number word may add to: "vingt-cinq", "soixante-douze", "dix-sept", but not "cinq six". */
function canAdd(total: number, word: number): boolean {
  const tail = total % 100;
  if (tail === 0) return true;
  return tail % 10 === 0 && (word < 10 || ((tail === 60 || tail === 80) && word < 20));
}

/** A multiplier leaves the thousands alone: "mille deux" and "cents" make 1,200. */
function multiplied(total: number, times: number): number {
  const tail = total % 1000;
  return total - tail + (tail || 1) * times;
}

function inWords(tokens: readonly Token[], start: number): NumberRead | undefined {
  let [value, end] = [0, start];
  for (let index = start; index === start || tokens[index]?.joined; index++) {
    const word = tokens[index]?.plain ?? '';
    const [added, times] = [NUMBER_WORDS.get(word), MULTIPLIERS.get(word)];
    const links =
      word === 'et'
        ? /^(une?|onze)$/.test(tokens[index + 1]?.plain ?? '')
        : word === 'and' && value % 100 === 0;
    if (links && value >= 20) continue;
    const isQuatreVingts = added === 20 && value % 100 === 4;
    if (times) value = multiplied(value, times);
    else if (isQuatreVingts) value += 80 - 4;
    else if (added && canAdd(value, added)) value += added;
    else break;
    end = index + 1;
  }
  // On its own, "un" is an article.
  const isArticle = end === start + 1 && /^une?$/.test(tokens[start]?.plain ?? '');
  if (end === start || isArticle) return undefined;
  const half =
    /^(demi|half)$/.test(tokens[start - 1]?.plain ?? '') ||
    (tokens[start - 2]?.plain === 'half' && value === 12);
  return { value: half ? value / 2 : value, end };
}

/** The number that starts at a token, in figures or in French or English words. */
export function numberAt(tokens: readonly Token[], start: number): NumberRead | undefined {
  const text = tokens[start]?.text ?? '';
  if (!/^\d/.test(text)) return inWords(tokens, start);
  const value = Number(text.replace(/[\s,](?=\d{3}\b)/g, '').replace(',', '.'));
  const next = tokens[start + 1];
  const isRank = next?.gap === '' && next.plain !== 'x';
  return isRank || Number.isNaN(value) ? undefined : { value, end: start + 1 };
}

/** Every number of a text, with the index of its first token. */
export function numbersIn(tokens: readonly Token[]): (NumberRead & { readonly start: number })[] {
  const found = [];
  for (let start = 0; start < tokens.length;) {
    const number = numberAt(tokens, start);
    if (number) found.push({ ...number, start });
    start = number?.end ?? start + 1;
  }
  return found;
}
