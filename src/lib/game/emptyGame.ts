import type { Game } from './types';

/** What the app works on until a master has been read. */
export const EMPTY_GAME: Game = {
  records: new Map(),
  cells: new Map(),
  moments: new Map(),
  quests: new Map(),
  scenes: new Map(),
  variables: new Map(),
  translations: new Map(),
  questDialect: {
    prefix: 'quests',
    stateField: 'state',
    stepField: 'step',
    states: { unknown: 0, running: 1, done: 2 },
  },
  factPrefix: 'fact',
  unread: [],
};
