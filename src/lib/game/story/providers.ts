import type { Address } from '$lib/game/rules';
import { isCounting } from './cells';
import type { Draft } from './draft';
import type { Group, Precedence } from './precedence';
import type { Want, Wants } from './wants';
import { allHold, type World } from './world';

/** The moments that meet one want: one of each group. Only a counter has several groups. */
export interface Supply {
  readonly path?: Address;
  readonly groups: readonly Group[];
}

/** Every moment, each after its sources. Where sources form a circle, the easiest to reach goes first. */
export function sourcesFirst(world: World, wants: Wants): Draft[] {
  const waiting = new Map(world.drafts.map((draft) => [draft, wants.sourcesOf(draft).length]));
  const order = new Set(world.drafts.filter((draft) => waiting.get(draft) === 0));
  const easiest = world.drafts.toSorted((a, b) => wants.rankOf(a) - wants.rankOf(b));
  const pending = [...order];
  for (let [done, next] = [0, 0]; done < world.drafts.length; done++) {
    for (; done === pending.length && next < easiest.length; next++) {
      const draft = easiest[next];
      if (draft && !order.has(draft)) pending.push(draft);
    }
    const draft = pending[done];
    if (!draft) break;
    order.add(draft);
    for (const dependent of wants.dependentsOf(draft)) {
      waiting.set(dependent, (waiting.get(dependent) ?? 0) - 1);
      if (waiting.get(dependent) !== 0 || order.has(dependent)) continue;
      order.add(dependent);
      pending.push(dependent);
    }
  }
  return pending;
}

/** Chooses, among the moments that could meet a need, those that are worth an arrow. */
export class Providers {
  constructor(
    private readonly world: World,
    private readonly wants: Wants,
    private readonly precedence: Precedence,
  ) {}

  suppliesOf(target: Draft): Supply[] {
    return this.wants
      .of(target)
      .map((want) => ({ path: want.path, groups: this.#groupsFor(target, want) }));
  }

  /** What gives back a need that the way to a moment takes away. */
  restorersOf(target: Draft): Supply[] {
    const { world, precedence } = this;
    return [...target.reads].flatMap(([path, conditions]) => {
      if (!this.#isLost('before', target, target, path)) return [];
      const restorers = world
        .writersOf(path)
        .filter(
          (it) =>
            world.brings(it, path, conditions) &&
            !precedence.mayFollow(it, target) &&
            !precedence.surelyFollows(target, [it]),
        );
      const group = this.#earliest(this.#leastHarmful(restorers, target));
      return group.length > 0 ? { path, groups: [group] } : [];
    });
  }

  #groupsFor(target: Draft, { path, providers, adders }: Want): Group[] {
    const { world, precedence } = this;
    const usable = (drafts: readonly Draft[]): Draft[] =>
      this.#leastHarmful(
        drafts.filter((it) => precedence.has(it)),
        target,
      );
    const alone = this.#earliest(usable(providers));
    if (alone.length > 0 || path === undefined) return [alone];
    const together: Draft[] = [];
    for (const adder of usable(adders).sort(precedence.inOrder)) {
      if (!together.some((it) => world.clash(it, adder))) together.push(adder);
    }
    return (this.wants.enough(target, path, together) ?? together).map((adder) => [adder]);
  }

  /** Failing a harmless source, one that only does harm if it is played too early will do. */
  #leastHarmful(sources: readonly Draft[], target: Draft): Draft[] {
    const harmless = sources.filter((it) => !this.#rulesOut(it, target));
    return harmless.length > 0 ? harmless : sources.filter((it) => !this.world.spoils(it, target));
  }

  /** An alternative that can only happen after another adds nothing. */
  #earliest(drafts: readonly Draft[]): Draft[] {
    const kept: Draft[] = [];
    for (const draft of drafts.toSorted(this.precedence.inOrder)) {
      if (kept.length === 0 || !this.precedence.surelyFollows(draft, kept)) kept.push(draft);
    }
    return kept.sort(this.world.inOrder);
  }

  #isLost(when: 'before' | 'after', at: Draft, target: Draft, path: Address): boolean {
    const { world } = this;
    const conditions = target.reads.get(path) ?? [];
    if (
      world.isFree(path, conditions) ||
      world
        .writersOf(path)
        .some((it) => it.moment.kills || (isCounting(it, path) && !it.reads.has(path)))
    )
      return false;
    return (
      this.precedence.values(when, at, path)?.some((value) => allHold(conditions, value)) === false
    );
  }

  /** Whether, once a source has happened, nothing can make the target possible any more. */
  #rulesOut(source: Draft, target: Draft): boolean {
    const { world, precedence } = this;
    return [...target.reads].some(([path, conditions]) => {
      if (!this.#isLost('after', source, target, path)) return false;
      const bringers = world
        .writersOf(path)
        .filter((it) => it !== target && world.brings(it, path, conditions));
      const wasPossible = bringers.length > 0 || allHold(conditions, world.cell(path).initial);
      const isTooLate = (it: Draft): boolean =>
        precedence.surelyFollows(source, [it, ...this.wants.rivalsOf(it)]) ||
        world.spoils(source, it) ||
        (this.wants.sourcesOf(it).includes(target) && this.wants.restsOn(it, [target]));
      return wasPossible && bringers.every(isTooLate);
    });
  }
}
