import { expect, it } from 'vitest';
import { demoGame } from '../../../../tests/support/games';
import { reachableLink } from './reach';

const game = demoGame();
const bob = game.records.get('characters.bob')!;

it.each([
  ['http://127.0.0.1:8790/', 'localhost', true],
  ['http://127.0.0.1:8790/', 'atelier.local', false],
  ['http://[::1]:8790/', 'atelier.local', false],
  ['http://LOCALHOST/', 'atelier.local', false],
  ['http://atelier.local:8790/', 'atelier.local', true],
  ['javascript:alert(1)//', 'localhost', false],
  [undefined, 'localhost', false],
])('a manager at %s, seen from %s', (manager, ownHost, reachable) => {
  expect(reachableLink(game, bob, manager, ownHost)).toBe(
    reachable ? `${manager}#characters/bob` : undefined,
  );
});
