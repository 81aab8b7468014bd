import { nth } from '../lists';
import { includes, union } from '../order/ancestry';
import type { Position } from '../order/order';
import type { Budget } from '../states/budget';
import { Clashes } from './clashes';
import type { Ground } from './ground';

/** Histories are built from their end. This is what remains to be played, with all that leads to it. */
export interface Pending {
  /** In rising order. None is certain to be gathered by another. */
  readonly cards: readonly Position[];
  /** Cards that must not be gathered: one that has an arrow to them is played later. */
  readonly barred: readonly Position[];
  /** The lowest position among the cards that are played later. */
  readonly now: Position;
  /** The clash being worked out. Finishing it before the next keeps them from multiplying. */
  readonly focus: readonly Position[];
}

/** One way to have come to a card: the arrows followed, and what is then pending. */
export interface Origin {
  readonly parents: readonly Position[];
  readonly rest: Pending;
}

/** A card played last, and the ways to have come to it. */
export interface Ending {
  readonly card: Position;
  readonly origins: readonly Origin[];
}

export const keyOf = ({ cards, barred, now }: Pending): string => `${cards}|${barred}|${now}`;

const rising = (cards: Iterable<Position>): Position[] => [...cards].sort((a, b) => a - b);

/** Takes histories apart, last card first. */
export class Unwinder {
  readonly #ground: Ground;
  readonly #budget: Budget;
  readonly #clashes: Clashes;

  constructor(ground: Ground, budget: Budget) {
    this.#ground = ground;
    this.#budget = budget;
    this.#clashes = new Clashes(ground, budget);
  }

  /** The ways to come to a card, when these others are to be played before it too. */
  originsOf(
    card: Position,
    others: Pending = { cards: [], barred: [], now: card, focus: [] },
  ): Origin[] {
    const { parents, joins } = this.#ground.order;
    const all = nth(parents, card);
    const choices = nth(joins, card) || all.length < 2 ? [all] : all.map((parent) => [parent]);
    return choices.flatMap((chosen) => {
      const cards = this.#gathering(others.cards, chosen);
      if (others.barred.some((it) => cards.includes(it))) return [];
      const latest = cards.at(-1) ?? -1;
      const rest = {
        cards,
        barred: others.barred.filter((it) => it <= latest),
        now: Math.min(others.now, card, latest + 1),
        focus: others.focus.length > 0 ? [...others.focus, ...chosen] : [],
      };
      return { parents: chosen, rest };
    });
  }

  /**
   * The cards worth trying last. Any playable order can be turned, by swaps that change nothing,
   * into one that ends on one of them.
   */
  endingsOf(pending: Pending): Ending[] {
    const { cards } = pending;
    const focused = pending.focus.filter((card) => cards.includes(card));
    const clash = new Set([
      focused.length > 0 ? Math.max(...focused) : nth(cards, cards.length - 1),
    ]);
    let free: Position | undefined;
    for (const card of clash) {
      const rivals = this.#clashes.rivalsOf(card, cards);
      for (const rival of rivals) clash.add(rival);
      if (rivals.length > 0) continue;
      free = card;
      break;
    }
    const focus = focused.length > 0 || clash.size > 1 ? [...new Set([...focused, ...clash])] : [];
    return (free === undefined ? [...clash] : [free]).map((card) => {
      const others = cards.filter((other) => other !== card);
      const children = free === undefined ? this.#clashes.childrenAmong(card, others) : [];
      const barred = rising(new Set([...pending.barred, ...children]));
      const origins = this.originsOf(card, { cards: others, barred, now: pending.now, focus });
      return { card, origins };
    });
  }

  #gathering(cards: readonly Position[], added: readonly Position[]): readonly Position[] {
    this.#budget.spend(20 + cards.length + added.length);
    if (added.length === 0) return cards;
    if (cards.length === 0 && added.length === 1) return added;
    const { ancestry } = this.#ground;
    const implied = added.map((card) => ancestry.certainlyBefore(card)).reduce(union);
    const isNew = (card: Position): boolean =>
      !cards.some((it) => it === card || includes(ancestry.certainlyBefore(it), card));
    return rising([...cards, ...added.filter(isNew)].filter((card) => !includes(implied, card)));
  }
}
