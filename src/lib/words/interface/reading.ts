import { bilingual } from '../language';

export const readingWords = bilingual(
  {
    reading: 'Lecture',
    branch: { any: ['Soit', 'Ou bien'], all: ['D’une part', 'Et aussi'] },
    loopsTo: 'Retour à',
    leadsTo: 'Puis',
    comesFrom: 'Après',
    loose: 'Idées en vrac',
    idea: 'idée',
    toCheck: 'à vérifier',
    play: (card: string) => `Jouer la scène\u00A0: ${card}`,
    gains: 'Le joueur gagne',
    readOn: 'Lire la suite',
    empty: 'Cette intrigue n’a pas encore de carte. Notez une première idée.',
  },
  {
    reading: 'Reading',
    branch: { any: ['Either', 'Or else'], all: ['On one hand', 'And also'] },
    loopsTo: 'Back to',
    leadsTo: 'Then',
    comesFrom: 'After',
    loose: 'Loose ideas',
    idea: 'idea',
    toCheck: 'to check',
    play: (card: string) => `Play the scene: ${card}`,
    gains: 'The player gains',
    readOn: 'Read on',
    empty: 'This story has no card yet. Jot a first idea.',
  },
);
