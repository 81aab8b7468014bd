import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEditor } from '$lib/model/sketches';
import { verify } from '$lib/verify/verify';
import { ALL_MASTERS, gameAt } from '../../../../tests/support/games';
import {
  anyPlay,
  anyPlots,
  anyWeb,
  masterOf,
  questFrom,
  webOf,
} from '../../../../tests/support/randomGames';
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

test.each(['step >=', 'step ==', 'step added'] as const)(
  'a quest of 220 steps guarded by "%s" is one line',
  (guard) => {
    const parts = Array<string>(220).fill('plain');
    const game = readGame(masterOf([{ parts, guard, waits: false, epilogue: false }]));
    expect(cardsInTrouble(game)).toEqual([]);
    expect([...game.quests.values()][0]!.arrows).toHaveLength(220);
  },
);

test('what is borrowed for one step is given back before the next', () => {
  const [borrow, use, giveBack, leave] = [
    { reads: [], flips: [0], advances: false, guarded: true },
    { reads: [0], flips: [], advances: true, guarded: true },
    { reads: [0], flips: [0], advances: false, guarded: false },
    { reads: [0], flips: [], advances: true, guarded: true },
  ];
  expect(cardsInTrouble(readGame(questFrom([borrow, use, giveBack, leave])))).toEqual([]);
});

test('few quests get a warning, even where facts are set and cleared at random', () => {
  const plays = fc.sample(anyPlay, { seed: 11, numRuns: Number(process.env.RUNS ?? 150) });
  const warned = plays.filter((turns, seed) =>
    cardsInTrouble(readGame(questFrom(turns, seed % 1000))).some((it) => !it.endsWith('sometimes')),
  );
  expect(warned.length).toBeLessThanOrEqual(plays.length / 100);
});

test('the first arrows verify on a random web of needs', () => {
  fc.assert(
    fc.property(anyWeb, fc.nat(1000), (beats, seed) => {
      expect(cardsInTrouble(readGame(webOf(beats, seed)))).toEqual([]);
    }),
    { seed: 5, numRuns: Number(process.env.RUNS ?? 60) },
  );
});
