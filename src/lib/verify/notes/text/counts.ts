/** How a text counts things. */
import { numberAt, numbersIn } from './numbers';
import { wordSet, type Token } from './tokens';

/** Words that may stand between a number and what it counts. */
const FILLERS =
  wordSet(`x de d of beaux belles bons bonnes gros grosses petits petites grands grandes
  jolis jolies autres vrais vraies fresh ripe big small large good fine nice more whole plump juicy
  morceaux tranches parts portions pieces slices units`);
/** Words in -s or -x that are not plural nouns. */
const NOT_NOUNS = wordSet(`pas plus moins mais dans sans sous vous nous alors puis des les aux x
  frais is was has as less`);
const UNITS = wordSet('g kg l cl ml m km s h min minute seconde second heure hour jour day');
const RANGES = wordSet('a ou to or');

const isPluralNoun = (token: Token | undefined): boolean =>
  token !== undefined && token.joined && /[sx]$/.test(token.plain) && !NOT_NOUNS.has(token.plain);

const namedAt = (tokens: readonly Token[], start: number, name: readonly Token[]): boolean =>
  name.length > 0 && name.every(({ stem }, index) => tokens[start + index]?.stem === stem);

/** The name goes on as another's: "pommes de terre", "tea-cups", "tomato plants". */
function isCompound(tokens: readonly Token[], after: number): boolean {
  const [last, next, then] = [tokens[after - 1], tokens[after], tokens[after + 1]];
  if (!next?.joined) return false;
  if (next.plain === 'de') return /^(terre|pin|mer)$/.test(then?.plain ?? '');
  return next.gap === '-' || (isPluralNoun(next) && !isPluralNoun(last));
}

/** "deux ou quatre", "between 2 and 4" and "not one" ask for no amount. */
function isVague(tokens: readonly Token[], start: number): boolean {
  const before = (distance: number): string => tokens[start - distance]?.plain ?? '';
  const follows = numberAt(tokens, start - 2) !== undefined;
  const between = /^(entre|between)$/.test(before(3));
  return before(1) === 'not' || (follows && (between || RANGES.has(before(1))));
}

const followsTimesSign = (token: Token | undefined): boolean => token?.gap.trim() === '×';

/** The numbers by which a text counts something: "trois belles pommes", "Pomme x3". */
export function countsOf(tokens: readonly Token[], name: readonly Token[]): number[] {
  return numbersIn(tokens).flatMap(({ value, start, end }) => {
    const afterX = tokens[start - 1]?.plain === 'x';
    const multiplies = afterX || followsTimesSign(tokens[start]);
    if (multiplies && namedAt(tokens, start - Number(afterX) - name.length, name)) return value;
    if (isVague(tokens, start)) return [];
    for (let at = end; tokens[at]?.joined || followsTimesSign(tokens[at]); at++) {
      if (namedAt(tokens, at, name)) return isCompound(tokens, at + name.length) ? [] : value;
      if (!FILLERS.has(tokens[at]?.plain ?? '')) break;
    }
    return [];
  });
}

/** One of these numbers again, unless it plainly counts something else: "12 de chaque", not "12 minutes". */
export function repeats(
  tokens: readonly Token[],
  numbers: ReadonlySet<number>,
  stems: ReadonlySet<string>,
): boolean {
  return numbersIn(tokens).some(({ value, end }) => {
    const next = tokens[end];
    if (!numbers.has(value) || next?.gap.includes('%')) return false;
    if (!next?.joined || stems.has(next.stem) || FILLERS.has(next.plain)) return true;
    return !isPluralNoun(next) && !UNITS.has(next.plain);
  });
}
