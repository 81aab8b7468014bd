import { toCellValue, type Address } from '$lib/game/rules';
import type { Game } from '$lib/game/types';
import type { Plan } from '$lib/model/plan';
import { file, nth } from '../lists';
import { Ancestry } from '../order/ancestry';
import { orderOf, type Order, type Position } from '../order/order';
import { Rules } from '../rules/rules';
import { testsOf, writesOf, type Step } from '../rules/steps';
import type { Variable } from '../states/space';

/** How a card uses a cell. Two cards that use it in one same way can be swapped, except `mixed`. */
export type Use = 'read' | 'mixed' | (string & {});

export interface FollowedCell extends Variable {
  /** The cards that use it, in order. */
  readonly users: readonly Position[];
  readonly readers: readonly Position[];
}

/** A plan, made ready for the search. */
export interface Ground {
  readonly plan: Plan;
  readonly rules: Rules;
  readonly order: Order;
  readonly ancestry: Ancestry;
  /** By position. */
  readonly steps: readonly (readonly Step[])[];
  readonly uses: readonly ReadonlyMap<number, Use>[];
  /** The tracked cells on which some card depends. No other is worth following. */
  readonly cells: readonly FollowedCell[];
}

const NO_USE: ReadonlyMap<number, Use> = new Map();

export function groundOf(game: Game, plan: Plan): Ground {
  const [rules, order] = [new Rules(game, plan), orderOf(plan)];
  const steps = order.ids.map((id) => rules.stepsOf(plan.cards.get(id) ?? {}));
  const reads = steps.map((list) => list.flatMap(testsOf).filter((it) => !rules.isAlwaysMet(it)));
  const writes = steps.map((list) => list.flatMap(writesOf));

  const readers = new Map<Address, Position[]>();
  reads.forEach((conditions, card) => {
    for (const { path } of conditions) file(readers, path, card);
  });
  // Cells that first leave their default together tend to vary together: they are numbered so.
  const leaving = writes
    .flat()
    .filter(({ op, path, value }) => op !== 'set' || toCellValue(value) !== rules.initial(path));
  const paths = [...new Set([...leaving.map((it) => it.path), ...readers.keys()])];
  const cells = paths.flatMap((path) => {
    const cards = readers.get(path);
    if (!cards) return [];
    const [initial, lastRead] = [rules.initial(path), nth(cards, cards.length - 1)];
    return { path, initial, lastRead, readers: cards, users: [] as Position[] };
  });

  const numbers = new Map(cells.map(({ path }, cell) => [path, cell]));
  const uses = order.ids.map((_, card) => {
    if (nth(steps, card).length === 0) return NO_USE;
    const used = new Map<number, Use>();
    const note = (path: Address, use: Use): void => {
      const cell = numbers.get(path);
      if (cell === undefined) return;
      if (!used.has(cell)) nth(cells, cell).users.push(card);
      used.set(cell, (used.get(cell) ?? use) === use ? use : 'mixed');
    };
    for (const { path } of nth(reads, card)) note(path, 'read');
    for (const { op, path, value } of nth(writes, card)) {
      note(path, op === 'set' ? `= ${toCellValue(value)}` : op);
    }
    return used;
  });
  return { plan, rules, order, ancestry: new Ancestry(order), steps, uses, cells };
}
