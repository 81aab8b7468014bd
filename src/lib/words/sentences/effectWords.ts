import { bilingual } from '../language';
import type { Deed } from './subject';

export type Arithmetic = 'set' | 'up' | 'down' | 'multiply' | 'min' | 'max';

interface EffectWords {
  state: Record<'unknown' | 'running' | 'done' | 'other', string>;
  /** A name set off by a colon stands alone; inside a sentence it is quoted. */
  colon: string;
  journalTo: string;
  journalBy: (steps: number) => string;
  journalAtMost: (step: string) => string;
  journalChanges: string;
  receives: string;
  loses: string;
  deed: Record<Exclude<Deed, 'owned'>, (thing: string, done: boolean) => string>;
  coins: (amount: string, one: boolean) => string;
  pays: string;
  purse: string;
  stock: (thing: string) => string;
  tally: (thing: string) => string;
  arithmetic: Record<Arithmetic, (value: string) => string>;
  now: (name: string) => string;
  becomesTrue: (name: string) => string;
  toggles: (name: string) => string;
  unreadable: (name: string) => string;
}

export const effectWords = bilingual<EffectWords>(
  {
    state: {
      unknown: 'repart de zéro',
      running: 'commence',
      done: 'est réussie',
      other: 'change d’état',
    },
    colon: '\u00A0:',
    journalTo: 'passe à',
    journalBy: (steps) =>
      `${steps < 0 ? 'recule' : 'avance'} ${Math.abs(steps) === 1 ? 'd’une étape' : `de ${Math.abs(steps)}\u00A0étapes`}`,
    journalAtMost: (step) => `revient à ${step}, s’il était plus loin`,
    journalChanges: 'change d’étape',
    receives: 'le joueur reçoit',
    loses: 'le joueur n’a plus',
    deed: {
      purchased: (thing, done) => `le joueur ${done ? 'obtient' : 'perd'} ${thing}`,
      hired: (thing, done) => `le joueur ${done ? 'embauche' : 'n’emploie plus'} ${thing}`,
      can_cook: (thing, done) => `le joueur ${done ? 'peut' : 'ne peut plus'} cuisiner ${thing}`,
    },
    coins: (amount, one) => `${amount}\u00A0${one ? 'pièce' : 'pièces'}`,
    pays: 'le joueur perd',
    purse: 'la bourse du joueur',
    stock: (thing) => `la réserve de ${thing}`,
    tally: (thing) => `le compte pour ${thing}`,
    arithmetic: {
      set: (value) => `passe à ${value}`,
      up: (value) => `augmente de ${value}`,
      down: (value) => `baisse de ${value}`,
      multiply: (value) => `se multiplie par ${value}`,
      min: (value) => `ne dépasse plus ${value}`,
      max: (value) => `monte à ${value} au moins`,
    },
    now: (name) => `désormais\u00A0: ${name}`,
    becomesTrue: (name) => `${name} devient vrai`,
    toggles: (name) => `${name} s’inverse`,
    unreadable: (name) => `quelque chose change pour ${name}`,
  },
  {
    state: {
      unknown: 'goes back to not started',
      running: 'starts',
      done: 'is complete',
      other: 'changes state',
    },
    colon: ':',
    journalTo: 'moves on to',
    journalBy: (steps) =>
      `${steps < 0 ? 'goes back' : 'moves on'} ${Math.abs(steps) === 1 ? 'a step' : `${Math.abs(steps)} steps`}`,
    journalAtMost: (step) => `goes back to ${step}, if it was further`,
    journalChanges: 'changes step',
    receives: 'the player receives',
    loses: 'the player no longer has',
    deed: {
      purchased: (thing, done) => `the player ${done ? 'gets' : 'loses'} ${thing}`,
      hired: (thing, done) => `the player ${done ? 'hires' : 'no longer employs'} ${thing}`,
      can_cook: (thing, done) => `the player ${done ? 'can' : 'can no longer'} cook ${thing}`,
    },
    coins: (amount, one) => `${amount} ${one ? 'coin' : 'coins'}`,
    pays: 'the player loses',
    purse: 'the player’s purse',
    stock: (thing) => `the stock of ${thing}`,
    tally: (thing) => `the count for ${thing}`,
    arithmetic: {
      set: (value) => `becomes ${value}`,
      up: (value) => `goes up by ${value}`,
      down: (value) => `goes down by ${value}`,
      multiply: (value) => `is multiplied by ${value}`,
      min: (value) => `is capped at ${value}`,
      max: (value) => `rises to at least ${value}`,
    },
    now: (name) => `from now on: ${name}`,
    becomesTrue: (name) => `${name} becomes true`,
    toggles: (name) => `${name} flips`,
    unreadable: (name) => `something changes for ${name}`,
  },
);
