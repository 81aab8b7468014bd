import { bilingual } from '../language';

/** What `deroule serve` prints. */
export const terminalWords = bilingual(
  {
    running: (address: string) => `Déroulé est ouvert sur ${address}`,
    game: (where: string) => `  Jeu      ${where}`,
    demo: 'la démo (deroule setup pour choisir le vôtre)',
    notebook: (path: string) => `  Carnet   ${path}`,
    howToStop: 'Ctrl+C pour arrêter.',
    keepsLastMaster: 'En attendant, chaque appareil garde le dernier master qu’il a lu.',
  },
  {
    running: (address) => `Déroulé is running at ${address}`,
    game: (where) => `  Game       ${where}`,
    demo: 'the demo (run deroule setup to choose yours)',
    notebook: (path) => `  Notebook   ${path}`,
    howToStop: 'Press Ctrl+C to stop.',
    keepsLastMaster: 'Meanwhile, each device keeps the last master that it read.',
  },
);
