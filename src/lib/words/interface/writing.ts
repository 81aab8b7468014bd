import { bilingual } from '../language';

/** What can be done with a card. Each also names its undo step. */
export const actionWords = bilingual(
  {
    next: 'Imaginer la suite',
    orElse: 'Ou bien',
    variant: 'En faire une proposition',
    comesAfter: 'Vient après…',
    place: 'Placer sur le plan',
    duplicate: 'Dupliquer',
    moveToStory: 'Changer d’intrigue',
    delete: 'Supprimer la carte',
    deleted: 'Carte supprimée',
    link: 'Tirer une flèche',
    chain: 'Enchaîner',
  },
  {
    next: 'Imagine what follows',
    orElse: 'Or else',
    variant: 'Make a variant',
    comesAfter: 'Comes after…',
    place: 'Put on the plan',
    duplicate: 'Duplicate',
    moveToStory: 'Move to another story',
    delete: 'Delete the card',
    deleted: 'Card deleted',
    link: 'Draw an arrow',
    chain: 'Chain',
  },
);
