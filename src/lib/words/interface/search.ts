import { bilingual, countEn, countFr, quoted } from '../language';

export const searchWords = bilingual(
  {
    title: 'Chercher',
    everything: 'Une carte, une réplique, une fiche…',
    cardsOnly: 'Le titre ou un mot de la carte',
    filtersLabel: 'Filtres',
    filters: { ideas: 'Idées', game: 'Dans le jeu', warnings: 'À vérifier' },
    groups: { card: 'Cartes', line: 'Dans les scènes', record: 'Fiches du jeu' },
    invitation:
      'Cherchez dans vos cartes, dans le texte des scènes et dans les fiches du jeu. Les accents et les majuscules ne comptent pas.',
    filtering: 'Sur le plan, les autres cartes sont estompées.',
    count: (count: number) => countFr(count, 'résultat'),
    nothing: (text: string) =>
      text ? `Rien ne correspond à ${quoted(text, 'fr')}.` : 'Aucune carte ici.',
    loose: 'en vrac',
    warned: 'À vérifier',
  },
  {
    title: 'Search',
    everything: 'A card, a line, a record…',
    cardsOnly: 'The card’s title, or a word in it',
    filtersLabel: 'Filters',
    filters: { ideas: 'Ideas', game: 'In the game', warnings: 'With a warning' },
    groups: { card: 'Cards', line: 'In the scenes', record: 'Game records' },
    invitation:
      'Search your cards, the text of the scenes and the game’s records. Accents and capitals do not matter.',
    filtering: 'On the plan, the other cards are dimmed.',
    count: (count: number) => countEn(count, 'result'),
    nothing: (text: string) => (text ? `Nothing matches ${quoted(text, 'en')}.` : 'No card here.'),
    loose: 'loose',
    warned: 'To check',
  },
);
