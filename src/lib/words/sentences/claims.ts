/** A fact's name is usually a claim ("La porte est ouverte"), which reads best said outright. */
import { bilingual, quoted, type Language } from '../language';
import { de, midSentence } from './grammar';

const anyOf = (words: string): RegExp => new RegExp(`(?<=\\S )(?:${words})(?= |$)`, 'u');

/** "a" is the French verb only before a French word: in English it is an article. */
const FRENCH_A =
  "a(?= (?:(?:\\p{L}*(?:é|i|u|is|it|ert|int)|le|la|les|une?|des|de|du|son|sa|ses|faim|soif|peur|besoin|\\d+)(?: |$)|[ld][’']))";

const NOT_VERBS =
  'de|et|contre|entre|dans|sous|vers|sans|avant|devant|pendant|après|toutes?|tous|tout|as|towards|across';

/** A subject, some word that is no preposition, then an object: "Le roi garde la clé". */
const subjectVerbObject = (articles: string): RegExp =>
  new RegExp(
    `^(?:(?:Le|La|Les|The) |L[’'])?(?!(?:Le|La|Les|The) )\\p{L}+ (?!(?:${NOT_VERBS}) )\\p{Ll}+[etds] (?:${articles}) `,
    'u',
  );

const CLAIM_SIGNS = bilingual(
  [
    anyOf(`est|sont|${FRENCH_A}|ont|veut|veulent|peut|peuvent|sait|savent|doit|doivent`),
    anyOf('connaît|connait|possède|aime|croit|fait|vit|dort|attend|travaille|accepte|refuse'),
    anyOf("(?:ne |n[’']|s[’'])\\p{L}+"),
    subjectVerbObject('le|la|les|une?|son|sa|ses'),
  ],
  [
    anyOf('is|are|was|were|has|have|can|will'),
    anyOf('knows|wants|owns|owes|likes|trusts|believes|works|lives'),
    subjectVerbObject('the|an?|his|her'),
  ],
);

/** Words with which a plain negation would be wrong or clumsy. */
const DELICATE =
  /(?<!\p{L})(?:n[’']|qu[’']|quelqu|(?:ne|qui|que|et|ou|mais|déjà|encore|toujours|le lui|se|lui|y|en a|not|no|never|nobody|nothing|someone|who|that|and|or|but|already|still)(?!\p{L}))|n[’']t/iu;

type Negation = 'not' | 'no_longer';

function negatedInFrench(claim: string, negation: Negation): string | undefined {
  const verbs = 'est|sont|veut|veulent|peut|peuvent|sait|savent|connaît';
  const found = anyOf(negation === 'not' ? `${verbs}|${FRENCH_A}|ont` : verbs).exec(claim);
  if (!found) return undefined;
  const [verb] = found;
  const after = claim.slice(found.index + verb.length);
  const object = /^(est|sont)$/.test(verb) ? undefined : /^ (?:une?|des|du) (.*)/.exec(after)?.[1];
  const ne = /^[aeo]/.test(verb) ? 'n’' : 'ne ';
  const pas = negation === 'not' ? 'pas' : 'plus';
  return `${claim.slice(0, found.index)}${ne}${verb} ${pas}${object ? ` ${de(object)}` : after}`;
}

function negatedInEnglish(claim: string, negation: Negation): string | undefined {
  const verb = anyOf('is|are');
  if (verb.test(claim)) return claim.replace(verb, negation === 'not' ? '$& not' : '$& no longer');
  const perfect = anyOf(
    '(?:has|have)(?= (?:\\p{L}{3,}ed|been|seen|met|found|heard|left)\\b)|was|were',
  );
  return negation === 'not' && perfect.test(claim) ? claim.replace(perfect, '$& not') : undefined;
}

const words = bilingual(
  {
    negated: negatedInFrench,
    true: 'est vrai',
    not: 'n’est pas vrai',
    no_longer: 'n’est plus vrai',
  },
  {
    negated: negatedInEnglish,
    true: 'is true',
    not: 'is not true',
    no_longer: 'is no longer true',
  },
);

export const isClaim = (name: string, language: Language): boolean =>
  CLAIM_SIGNS[language].some((sign) => sign.test(name));

const asClause = (claim: string): string => midSentence(claim.replace(/\s*[.!]$/, ''));

/** A claim in the other language is quoted: it would not fit in our sentence. */
export const affirmed = (name: string, language: Language): string =>
  isClaim(name, language) ? asClause(name) : `${quoted(name, language)} ${words[language].true}`;

/** Negates the claim itself where that is safe, and quotes it otherwise. */
export function denied(name: string, negation: Negation, language: Language): string {
  const safe = isClaim(name, language) && !DELICATE.test(name);
  const negated = safe ? words[language].negated(asClause(name), negation) : undefined;
  return negated ?? `${quoted(name, language)} ${words[language][negation]}`;
}
