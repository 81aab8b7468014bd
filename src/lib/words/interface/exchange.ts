import { bilingual, countEn, countFr } from '../language';

export const exchangeWords = bilingual(
  {
    remarks: 'Ce qui ne passe pas tel quel',
    cards: (count: number) => countFr(count, 'carte'),
    more: (count: number) => `Voir la suite (${count})`,
  },
  {
    remarks: 'What does not carry over as it is',
    cards: (count: number) => countEn(count, 'card'),
    more: (count: number) => `Show more (${count})`,
  },
);
