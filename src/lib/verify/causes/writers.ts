import { addTo } from '$lib/game/groups';
import type { Address, Condition } from '$lib/game/rules';
import type { MomentKey } from '$lib/game/types';
import type { CardId } from '$lib/model/records';
import { nth } from '../nth';
import { momentMarkedBy } from '../rules/steps';
import type { Ground } from '../search/ground';
import { gives, writingsOf, type Writing } from './giving';

/** Of a cell that very many cards write, only this many on each side of a card are looked at. */
const NEAREST = 64;

interface Writer {
  readonly id: CardId;
  /** Its position. The cards that have none come after the others. */
  readonly rank: number;
  readonly writing: Writing;
}

/** Who writes what, anywhere on the plan or in the tray. */
export class Writers {
  readonly #ground: Ground;
  readonly #byCell = new Map<Address, Writer[]>();
  readonly #ranks = new Map<CardId, number>();

  constructor(ground: Ground) {
    this.#ground = ground;
    const { plan, order, rules, steps } = ground;
    for (const id of new Set([...order.ids, ...plan.cards.keys()])) {
      const rank = this.#ranks.size;
      this.#ranks.set(id, rank);
      const writings = writingsOf(steps[rank] ?? rules.stepsOf(plan.cards.get(id) ?? {}));
      for (const [path, writing] of writings) {
        addTo(this.#byCell, path, { id, rank, writing });
      }
    }
  }

  /** The other cards that give what this one asks for, the nearest first. */
  giversOf(condition: Condition, card?: CardId): CardId[] {
    return this.#near(condition.path, card, (it) => gives(this.#ground.rules, it, condition));
  }

  /** The other cards that leave the cell otherwise. */
  spoilersOf(condition: Condition, card: CardId): CardId[] {
    return this.#near(condition.path, card, (it) => !gives(this.#ground.rules, it, condition));
  }

  /** The moments that give it, and that no card carries. */
  unplacedGiversOf(condition: Condition): MomentKey[] {
    const { plan, rules } = this.#ground;
    const marked = momentMarkedBy(condition.path);
    const keys = marked === undefined ? rules.game.cells.get(condition.path)?.writers : [marked];
    return (keys ?? []).slice(0, 2 * NEAREST).filter((key) => {
      if (plan.carriersOf(key).size > 0) return false;
      const writing = writingsOf(rules.stepsOf({ moments: [key] })).get(condition.path);
      return gives(rules, writing, condition);
    });
  }

  #near(path: Address, card: CardId | undefined, suits: (writing: Writing) => boolean): CardId[] {
    const writers = this.#byCell.get(path) ?? [];
    const rank = this.#ranks.get(card ?? '') ?? this.#ranks.size;
    let [low, high] = [0, writers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (nth(writers, middle).rank < rank) low = middle + 1;
      else high = middle;
    }
    return writers
      .slice(Math.max(0, low - NEAREST), low + NEAREST)
      .filter(({ id, writing }) => id !== card && suits(writing))
      .sort((a, b) => Math.abs(a.rank - rank) - Math.abs(b.rank - rank))
      .map(({ id }) => id);
  }
}
