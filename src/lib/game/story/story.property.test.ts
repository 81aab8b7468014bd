import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEditor } from '$lib/model/sketches';
import { verify } from '$lib/verify/verify';
import { ALL_MASTERS, gameAt } from '../../../../tests/support/games';
import { anyPlots, anyWeb, masterOf, webOf } from '../../../../tests/support/randomGames';
import { readGame } from '../read';
import type { Game } from '../types';

function cardsInTrouble(game: Game): string[] {
  const { verdicts } = verify(game, openEditor(game).plan);
  return [...verdicts].filter(([, verdict]) => verdict !== 'ok').map((it) => it.join(' '));
}

test.each(ALL_MASTERS)('the first arrows verify in %s', (path) => {
  expect(cardsInTrouble(gameAt(path))).toEqual([]);
});

test('the first arrows verify on random quests, and every quest reaches its end', () => {
  fc.assert(
    fc.property(anyPlots, fc.nat(1000), (plots, seed) => {
      const game = readGame(masterOf(plots, seed));
      expect(game.unread).toEqual([]);
      expect(cardsInTrouble(game)).toEqual([]);
      for (const { moments } of game.quests.values()) {
        expect(moments.map((key) => game.moments.get(key)!.chapter)).toContain('done');
      }
    }),
    { seed: 3, numRuns: Number(process.env.RUNS ?? 60) },
  );
});

test('what both sides of a fork come after waits for neither side', () => {
  const parts = ['sides', 'eitherAndEither'];
  const master = masterOf([{ parts, guard: 'facts', waits: false, epilogue: false }]);
  expect(cardsInTrouble(readGame(master))).toEqual([]);
});

test('the steps of an earlier quest are not taken for a fork', () => {
  const plot = { guard: 'step ==', waits: true, epilogue: false } as const;
  const master = masterOf([
    { ...plot, parts: ['plain', 'plain'] },
    { ...plot, parts: ['eitherAndEither'] },
  ]);
  expect(cardsInTrouble(readGame(master))).toEqual([]);
});

test('the first arrows verify on a random web of needs', () => {
  fc.assert(
    fc.property(anyWeb, fc.nat(1000), (beats, seed) => {
      expect(cardsInTrouble(readGame(webOf(beats, seed)))).toEqual([]);
    }),
    { seed: 5, numRuns: Number(process.env.RUNS ?? 60) },
  );
});
