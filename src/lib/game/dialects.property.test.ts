import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDialect, respell, storyOf } from '../../../tests/support/dialects';
import { demoGame, demoMaster } from '../../../tests/support/games';
import { anyPlots, masterOf } from '../../../tests/support/randomGames';
import { inferredProfile, readProfile } from './profile';
import { readGame } from './read';

const numRuns = Number(process.env.RUNS ?? 40);

test('the demo tells the same story in any dialect', () => {
  const story = storyOf(demoGame());
  fc.assert(
    fc.property(anyDialect, (dialect) => {
      const game = readGame(respell(demoMaster(), dialect));
      expect(game.unread).toEqual([]);
      expect(storyOf(game)).toEqual(story);
    }),
    { seed: 1, numRuns },
  );
});

test('so does a random game', () => {
  fc.assert(
    fc.property(anyPlots, anyDialect, (plots, dialect) => {
      const master = JSON.parse(JSON.stringify(masterOf(plots)));
      expect(storyOf(readGame(respell(master, dialect)))).toEqual(storyOf(readGame(master)));
    }),
    { seed: 2, numRuns },
  );
});

test('the profile that was inferred, given back, changes nothing', () => {
  fc.assert(
    fc.property(anyDialect, (dialect) => {
      const master = respell(demoMaster(), dialect);
      const game = readGame(master);
      const profile = readProfile(Buffer.from(JSON.stringify(inferredProfile(game))));
      const again = readGame(master, profile);
      expect({ ...again, collections: [] }).toEqual({ ...game, collections: [] });
    }),
    { seed: 3, numRuns: numRuns / 4 },
  );
});
