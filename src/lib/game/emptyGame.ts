import type { Game } from './types';

const states = { unknown: 0, running: 1, done: 2 };

/** What the app works on until a master has been read. */
export const EMPTY_GAME: Game = {
  records: new Map(),
  cells: new Map(),
  scopes: new Map(),
  moments: new Map(),
  quests: new Map(),
  scenes: new Map(),
  variables: new Map(),
  translations: new Map(),
  questDialect: {
    prefix: 'quests',
    stateField: 'state',
    stepField: 'step',
    states,
  },
  factPrefix: 'fact',
  dialect: {
    collections: {},
    prefixes: {},
    fields: {},
    events: {},
    hooks: {},
    operators: {},
    effects: {},
    sceneEvents: {},
    questStates: states,
    managerLink: '{manager}#{collection}/{id}',
  },
  collections: [],
  unread: [],
};
