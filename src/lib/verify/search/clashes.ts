import { nth } from '../lists';
import { includes } from '../order/ancestry';
import type { Position } from '../order/order';
import type { Budget } from '../states/budget';
import type { Ground, Use } from './ground';

/** How many of a cell's first users are checked, to learn how far back a clash can lie. */
const USERS_CHECKED = 32;

interface Footprint {
  readonly uses: ReadonlyMap<number, Use>;
  /** No earlier card than this can clash with it. */
  readonly floor: Position;
}

const differ = (a: Use, b: Use | undefined): boolean =>
  b !== undefined && (a !== b || a === 'mixed');

/** Tells when the order of two cards matters, so that the search tries no other orders. */
export class Clashes {
  readonly #ground: Ground;
  readonly #budget: Budget;
  readonly #footprints = new Map<Position, Footprint>();

  constructor(ground: Ground, budget: Budget) {
    this.#ground = ground;
    this.#budget = budget;
  }

  /**
   * The other pending cards whose histories may hold, after this one, a card that cannot be swapped
   * with it: because of a cell, or of an arrow.
   */
  rivalsOf(card: Position, pending: readonly Position[]): Position[] {
    const { order, ancestry, uses } = this.#ground;
    const footprint = this.#footprintOf(card);
    const floor = Math.min(footprint.floor, card + 1);
    const others = pending.filter((other) => other !== card && other >= floor);
    if (others.length === 0) return [];
    const before = ancestry.certainlyBefore(card);
    const clashes = (other: Position): boolean => {
      if (other > card && nth(order.parents, other).includes(card)) return true;
      for (const [cell, use] of nth(uses, other))
        if (differ(use, footprint.uses.get(cell))) return true;
      return false;
    };
    const harmless = new Set<Position>();
    const skips = (at: Position): boolean => at < floor || harmless.has(at) || includes(before, at);
    return others.filter((other) => {
      const walked: Position[] = [];
      for (const at of this.#walkBack([other], skips)) {
        if (clashes(at)) return true;
        walked.push(at);
      }
      for (const at of walked) harmless.add(at);
      return false;
    });
  }

  /** The cards that it has an arrow to, and that the histories of these others may hold. */
  childrenAmong(card: Position, others: readonly Position[]): Position[] {
    const { parents } = this.#ground.order;
    return [...this.#walkBack(others, (at) => at <= card)].filter((at) =>
      nth(parents, at).includes(card),
    );
  }

  *#walkBack(from: readonly Position[], skips: (card: Position) => boolean): Generator<Position> {
    const reached = new Set(from);
    for (const card of reached) {
      if (skips(card)) continue;
      const parents = nth(this.#ground.order.parents, card);
      this.#budget.spend(2 + parents.length + nth(this.#ground.uses, card).size);
      yield card;
      for (const parent of parents) reached.add(parent);
    }
  }

  #footprintOf(card: Position): Footprint {
    const known = this.#footprints.get(card);
    if (known) return known;
    const { ancestry, cells, uses: all } = this.#ground;
    const before = ancestry.certainlyBefore(card);
    const uses = new Map<number, Use>();
    let floor = Infinity;
    for (const [cell, use] of nth(all, card)) {
      const { users, readers, lastRead } = nth(cells, cell);
      // What no card can read afterwards may as well not be written.
      const isSpent = lastRead < card && readers.length <= USERS_CHECKED;
      if (isSpent && readers.every((reader) => includes(before, reader))) continue;
      uses.set(cell, use);
      const first = users.find(
        (user, rank) =>
          user >= card ||
          rank >= USERS_CHECKED ||
          (differ(use, nth(all, user).get(cell)) && !includes(before, user)),
      );
      if (first !== undefined && first < card) floor = Math.min(floor, first);
    }
    this.#footprints.set(card, { uses, floor });
    return { uses, floor };
  }
}
