import { cellOf } from '$lib/game/cells';
import { toCellValue, type Address } from '$lib/game/rules';
import type { SceneId } from '$lib/game/scene';
import type { Game, GameRecord, Quest } from '$lib/game/types';
import { Multimap } from '$lib/model/multimap';
import { followersOf, momentsOf, recordsOf } from './quests';
import { numbersIn } from './text/numbers';
import { textsOf } from './text/texts';
import { nameTokens, tokensOf, wordSet, type Token } from './text/tokens';
import type { Miscount, NoteFacts } from './types';

/** Words that may stand between a number and what it counts. */
const FILLERS =
  wordSet(`x de d of beaux belles bons bonnes gros grosses petits petites grands grandes
  jolis jolies autres vrais vraies fresh ripe big small large good fine nice more whole plump juicy`);
/** Words in -s or -x that are not the noun of the number before them. */
const NOT_NOUNS = wordSet(
  'pas plus moins mais dans sans sous vous nous alors puis des les is was as less x',
);
const UNITS = wordSet('g kg l cl ml m km s h min euro coin piece minute second seconde');

/** The records whose texts belong to a quest, in the order of its story. */
function placesOf(game: Game, quest: Quest): Address[] {
  const moments = momentsOf(game, quest);
  const followers = followersOf(game, quest);
  const ofQuest = ({ path }: { path: Address }): boolean =>
    cellOf(game, path).record === quest.address;
  const scenes: (SceneId | undefined)[] = [
    ...moments.flatMap(({ scene, talks }) => [scene, ...talks.map((talk) => talk.scene)]),
    ...followers
      .flatMap(({ details }) => details.dialogues ?? [])
      .map((it) => (it.conditions.some(ofQuest) ? it.scene : undefined)),
  ];
  const given = moments.flatMap(({ effects }) =>
    effects.map(({ path }) => cellOf(game, path).record),
  );
  return [
    ...new Set([
      ...scenes.flatMap((id) => game.scenes.get(id ?? '')?.address ?? []),
      ...[...moments.flatMap((it) => recordsOf(game, it)), ...followers].map((it) => it.address),
      ...given.flatMap(
        (address) => (game.records.get(address ?? '')?.role === 'item' && address) || [],
      ),
      quest.address,
    ]),
  ];
}

function recipesOf(game: Game, quest: Quest): GameRecord[] {
  const moments = momentsOf(game, quest);
  const asked = moments.flatMap(({ needs }) =>
    needs.map((it) => cellOf(game, it.condition.path).record),
  );
  const records = [
    ...moments.flatMap((moment) => recordsOf(game, moment)),
    ...followersOf(game, quest),
    ...asked.flatMap((address) => game.records.get(address ?? '') ?? []),
  ];
  return [...new Set(records)].filter(({ role }) => role === 'recipe');
}

/** The counts of each ingredient that the quest itself gives a reason for. */
function fairCounts(
  game: Game,
  quest: Quest,
  recipes: readonly GameRecord[],
): Multimap<Address, number> {
  const fair = new Multimap<Address, number>();
  const totals = new Map<Address, number>();
  for (const { record, count } of recipes.flatMap(({ details }) => details.ingredients ?? [])) {
    fair.add(record, count);
    totals.set(record, (totals.get(record) ?? 0) + count);
  }
  for (const [ingredient, total] of totals) fair.add(ingredient, total);
  for (const { needs, effects, scene } of momentsOf(game, quest)) {
    const inScene = game.scenes
      .get(scene ?? '')
      ?.events.flatMap((it) => (it.type === 'effects' ? it.effects : []));
    for (const { path, value } of [
      ...needs.map((it) => it.condition),
      ...effects,
      ...(inScene ?? []),
    ]) {
      fair.add(cellOf(game, path).record ?? '', Math.abs(Number(toCellValue(value))));
    }
  }
  return fair;
}

const namedAt = (tokens: readonly Token[], start: number, name: readonly Token[]): boolean =>
  name.length > 0 && name.every(({ stem }, index) => tokens[start + index]?.stem === stem);

/** The numbers by which a text counts an ingredient: "trois beaux œufs", "Œuf x3". */
function countsOf(tokens: readonly Token[], name: readonly Token[]): number[] {
  return numbersIn(tokens).flatMap(({ value, start, end }) => {
    const times =
      tokens[start]?.gap.trim() === '×' ? 0 : tokens[start - 1]?.plain === 'x' ? 1 : undefined;
    if (times !== undefined && namedAt(tokens, start - times - name.length, name)) return value;
    for (let at = end; tokens[at]?.joined || tokens[at]?.gap.trim() === '×'; at++) {
      if (namedAt(tokens, at, name)) return isCompound(tokens, at + name.length) ? [] : value;
      if (!FILLERS.has(tokens[at]?.plain ?? '')) break;
    }
    return [];
  });
}

/** The name goes on as another: "pommes" in "pommes de terre", "egg" in "egg-cups". */
function isCompound(tokens: readonly Token[], after: number): boolean {
  const [next, then] = [tokens[after], tokens[after + 1]];
  if (!next?.joined) return false;
  return next.gap === '-' || (next.plain === 'de' && /^(terre|pin|mer)$/.test(then?.plain ?? ''));
}

/** The number again, unless it plainly counts something else: "25 et 25", but not "25 minutes". */
function repeats(
  tokens: readonly Token[],
  said: ReadonlySet<number>,
  stems: ReadonlySet<string>,
): boolean {
  return numbersIn(tokens).some(({ value, end }) => {
    const next = tokens[end];
    if (!said.has(value) || next?.gap.includes('%')) return false;
    if (!next?.joined || stems.has(next.stem) || FILLERS.has(next.plain)) return true;
    return NOT_NOUNS.has(next.plain) || !(/[sx]$/.test(next.plain) || UNITS.has(next.plain));
  });
}

function mismatchesIn(game: Game, quest: Quest): NoteFacts[] {
  const recipes = recipesOf(game, quest);
  if (recipes.length === 0) return [];
  const fair = fairCounts(game, quest, recipes);
  const places = placesOf(game, quest).map((address) => ({
    address,
    texts: textsOf(game, address).map(tokensOf),
  }));
  const nameOf = (address: Address): Token[] => nameTokens(game.records.get(address)?.name ?? '');
  const told = new Set<Address>();

  return recipes.flatMap((recipe) => {
    const counts: Miscount[] = [];
    const counting = new Set<Address>();
    for (const { record: ingredient, count: real } of recipe.details.ingredients ?? []) {
      if (told.has(ingredient)) continue;
      told.add(ingredient);
      const name = nameOf(ingredient);
      const wrong = new Set<number>();
      for (const { address, texts } of places) {
        // A text that also gives the right count is comparing, not contradicting.
        const said = texts
          .map((it) => countsOf(it, name))
          .filter((it) => !it.some((count) => fair.get(ingredient).has(count)));
        for (const count of said.flat()) {
          wrong.add(count);
          counting.add(address);
        }
      }
      counts.push(...[...wrong].map((said) => ({ ingredient, said, real })));
    }
    if (counts.length === 0) return [];
    const said = new Set(counts.map((it) => it.said));
    const stems = new Set(counts.flatMap((it) => nameOf(it.ingredient).map(({ stem }) => stem)));
    const repeating = places.filter(
      ({ address, texts }) => counting.has(address) || texts.some((it) => repeats(it, said, stems)),
    );
    return {
      kind: 'number_mismatch',
      recipe: recipe.address,
      counts,
      places: repeating.map((it) => it.address),
    };
  });
}

/** Texts of a quest that count an ingredient otherwise than the quest's recipe does. */
export const numberMismatches = (game: Game): NoteFacts[] =>
  [...game.quests.values()].flatMap((quest) => mismatchesIn(game, quest));
