import { bilingual } from '../language';

export const syncWords = bilingual(
  {
    synced: 'Synchronisé',
    opening: 'Ouverture…',
    saving: 'Enregistrement…',
    savedHere: 'Enregistré ici',
    waiting: (count: number) => `Enregistré ici, ${count} en attente`,
    decision: 'À décider',
    unsaved: 'Non enregistré',
    unpaired: 'Non appairé',
    unreadable: 'Fichier du PC illisible',
    notPersistentBriefly:
      'Ce navigateur ne promet pas de garder vos notes. Installez Déroulé sur l’écran d’accueil.',
  },
  {
    synced: 'Synced',
    opening: 'Opening…',
    saving: 'Saving…',
    savedHere: 'Saved here',
    waiting: (count: number) => `Saved here, ${count} waiting`,
    decision: 'Needs a decision',
    unsaved: 'Not saved',
    unpaired: 'Not paired',
    unreadable: 'The PC’s file is unreadable',
    notPersistentBriefly:
      'This browser does not promise to keep your notes. Install Déroulé on the home screen.',
  },
);

export type SyncWords = typeof syncWords.fr;
