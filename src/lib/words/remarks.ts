import { bilingual, countEn, countFr, quoted, type Language } from './language';

/** What an import could not carry over as it was, or what a draft had to decide. */
export interface Remark {
  readonly kind: keyof typeof words.fr;
  /** The card, passage or field concerned, and what it said. */
  readonly subject?: string;
  readonly detail?: string;
  readonly line?: number;
}

type Sentence = (subject: string, detail: string) => string;
const sentences = <Kind extends string>(all: Record<Kind, Sentence>): Record<Kind, Sentence> => all;

const words = bilingual(
  sentences({
    left_out: (it, text) => `${it} n’a pas d’équivalent ici et n’est pas repris\u00A0: ${text}`,
    kept_as_text: (it, field) => `${it}\u00A0: le champ ${field} est gardé en texte libre.`,
    unknown_place: (it) => `${it} a une place, mais n’est ni une idée ni un moment connu.`,
    broken_arrow: (from, to) => `La flèche de ${from} vers ${to} n’a pas ses deux bouts.`,
    first_arrows: (it) => `${it} n’avait aucune flèche\u00A0: elle reçoit celles du jeu.`,
  }),
  sentences({
    left_out: (it, text) => `${it} has no counterpart here and is left out: ${text}`,
    kept_as_text: (it, field) => `${it}: the field ${field} is kept as free text.`,
    unknown_place: (it) => `${it} has a place, but is neither an idea nor a known moment.`,
    broken_arrow: (from, to) => `The arrow from ${from} to ${to} lacks one of its ends.`,
    first_arrows: (it) => `${it} had no arrows: it gets those of the game.`,
  }),
);

const LONGEST_QUOTE = 200;

export function tellRemark({ kind, subject, detail, line }: Remark, language: Language): string {
  const quote = (text = ''): string =>
    quoted(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text, language);
  const sentence = words[language][kind](quote(subject), quote(detail));
  if (line === undefined) return sentence;
  return `${language === 'fr' ? 'Ligne' : 'Line'} ${line}. ${sentence}`;
}

export interface Tally {
  readonly stories: number;
  readonly cards: number;
  readonly arrows: number;
}

/** "2 intrigues", "14 cartes", "15 flèches". */
export const tellTally = ({ stories, cards, arrows }: Tally, language: Language): string[] =>
  language === 'fr'
    ? [countFr(stories, 'intrigue'), countFr(cards, 'carte'), countFr(arrows, 'flèche')]
    : [countEn(stories, 'story', 'stories'), countEn(cards, 'card'), countEn(arrows, 'arrow')];
