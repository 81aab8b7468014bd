import { cellOf } from '$lib/game/cells';
import { applyEffect, holds, toCellValue } from '$lib/game/rules';
import type { Address, CellValue, Condition, Effect } from '$lib/game/rules';
import { sampleValues } from '$lib/game/samples';
import type { Game, Moment } from '$lib/game/types';
import { writesOf } from './writes';

const equals = (path: Address, value: CellValue): Condition => ({ path, operator: '==', value });

/** What can be assumed of the cells just before some effects apply, and so just after. */
export class Knowledge {
  readonly #known: Condition[];

  constructor(
    readonly game: Game,
    needs: readonly Condition[],
    readonly effects: readonly Effect[],
  ) {
    this.#known = [...needs];
    for (const guess of effects.flatMap((effect) => this.#ordinaryProgress(effect))) {
      if (this.may(guess)) this.#known.push(guess);
    }
  }

  /** A quest goes forward one state or one step at a time, unless the needs say otherwise. */
  #ordinaryProgress({ op, path, value }: Effect): Condition[] {
    const { meaning, field = '' } = cellOf(this.game, path);
    const { states, stateField, stepField } = this.game.questDialect;
    const [unknown, running] = [toCellValue(states.unknown), toCellValue(states.running)];
    const sibling = (name: string): Address => path.slice(0, -field.length) + name;
    const set = op === 'set' || op === 'max' ? toCellValue(value) : undefined;
    if (meaning === 'state' && set === running) {
      return [equals(path, unknown), equals(sibling(stepField), 0)];
    }
    if (meaning === 'state' && set === toCellValue(states.done)) return [equals(path, running)];
    if (meaning !== 'step') return [];
    const previous = typeof set === 'number' && set > 0 ? [equals(path, set - 1)] : [];
    return [...previous, equals(sibling(stateField), running)];
  }

  /** Values that the cell may hold beforehand, enough to tell the condition's outcomes apart. */
  #samples(condition: Condition): CellValue[] {
    const known = this.#known.filter(({ path }) => path === condition.path);
    const values = sampleValues(this.game, condition.path, [condition, ...known]);
    return values.filter((value) => known.every((it) => holds(it, value)));
  }

  may(condition: Condition): boolean {
    return this.#samples(condition).some((value) => holds(condition, value));
  }

  surely(condition: Condition): boolean {
    return this.#samples(condition).every((value) => holds(condition, value));
  }

  writes({ path }: Condition): boolean {
    return this.effects.some((effect) => effect.path === path);
  }

  /** Whether the condition holds once the effects have applied. */
  afterwards(condition: Condition): 'holds' | 'fails' | 'depends' {
    const effects = this.effects.filter(({ path }) => path === condition.path);
    const outcomes = this.#samples(condition).map((before) =>
      holds(
        condition,
        effects.reduce((value, effect) => applyEffect(effect, value), before),
      ),
    );
    if (outcomes.every(Boolean)) return 'holds';
    return outcomes.some(Boolean) ? 'depends' : 'fails';
  }

  /** Whether the effects can make the condition go from failing to holding, or the reverse. */
  turns(condition: Condition, to: boolean): boolean {
    const effects = this.effects.filter(({ path }) => path === condition.path);
    return this.#samples(condition).some((before) => {
      const after = effects.reduce((value, effect) => applyEffect(effect, value), before);
      return holds(condition, before) !== to && holds(condition, after) === to;
    });
  }
}

/** A moment's needs, and where the quest stood at the arrival or entry that it follows. */
export function knownAt(game: Game, moment: Moment): Condition[] {
  const own = moment.needs.map(({ condition }) => condition);
  const inherited = moment.follows.flatMap(([key = '', ...others]) => {
    const earlier = others.length === 0 && game.moments.get(key);
    if (!earlier) return [];
    const written = writesOf(game, earlier).map(({ effect }) => effect.path);
    return earlier.needs.map((it) => it.condition).filter(({ path }) => !written.includes(path));
  });
  const ofQuest = ({ path }: Condition): boolean =>
    ['state', 'step'].includes(cellOf(game, path).meaning ?? '');
  return [
    ...own,
    ...inherited.filter((it) => ofQuest(it) && own.every(({ path }) => path !== it.path)),
  ];
}
