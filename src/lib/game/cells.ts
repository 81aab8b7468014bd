import type { Address } from './rules';
import type { Cell, Game, QuestId } from './types';

/** The cell at any address, even one that only the author's cards mention. */
export function cellOf(game: Game, path: Address): Cell {
  return (
    game.cells.get(path) ?? {
      path,
      initial: 0,
      scope: 'dimension',
      type: 'flag',
      computed: path.startsWith('stat.'),
      upToPlayer: /^(stat|player)\./.test(path),
      writers: [],
      readers: [],
    }
  );
}

/** The two cells of a quest, published or still to create. */
export function questCells(game: Game, quest: QuestId): { state: Address; step: Address } {
  const { prefix, stateField, stepField } = game.questDialect;
  return { state: `${prefix}.${quest}.${stateField}`, step: `${prefix}.${quest}.${stepField}` };
}
