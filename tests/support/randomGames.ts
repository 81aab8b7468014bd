import fc from 'fast-check';

type ValueOf<Source> = Source extends fc.Arbitrary<infer Value> ? Value : never;
type Rule = Record<string, string | number | boolean>;

const is = (path: string, operator: string, value?: number): Rule => ({
  path,
  operator,
  ...(value !== undefined && { value }),
});
const set = (path: string, value: number | boolean = true): Rule => ({ op: 'set', path, value });

/** Writes a master in the demo's dialect. Every name is new, and says nothing of the plot's order. */
class Writer {
  readonly master: Record<string, Record<string, object>> = {
    dimensions: { first: { display_name: 'First dimension', rank: 1 } },
  };
  #count = 0;

  constructor(private readonly seed: number) {}

  add(collection: string, fields: object = {}): string {
    const id = `${collection.slice(0, 2)}${((++this.#count + 7) * (2 * this.seed + 4099)) % 65_536}`;
    (this.master[collection] ??= {})[id] = { display_name: `The ${id}`, ...fields };
    return id;
  }

  fact = (fields = {}) =>
    `fact.${this.add('facts', { type: 'bool', default: false, scope: 'meta', ...fields })}`;
  item = () => `key_items.${this.add('key_items', { scope: 'meta' })}.owned`;
  room = (conditions: Rule[] = []) =>
    this.add('rooms', { dimension: 'first', level: 1, ends_dimension: false, conditions });
  scene = (...events: object[]) =>
    this.add('story_scenes', {
      events: [{ type: 'text', speaker: '', text: 'Something happens here.' }, ...events],
    });

  quest(steps: object[] = []) {
    const quest = `quests.${this.add('quests', { scope: 'meta', steps })}`;
    return { state: `${quest}.state`, step: `${quest}.step` };
  }

  trigger(conditions: Rule[], effects: Rule[], fields: object = {}): void {
    const start = 'event' in fields ? {} : { event: 'room_cleared', target: this.room() };
    this.add('triggers', {
      ...start,
      once: true,
      conditions,
      effects,
      scene: this.scene(),
      ...fields,
    });
  }
}

/** A part of a quest: it opens when `when` holds, and ends by applying `then`. */
type Part = (game: Writer, when: Rule[], then: Rule[]) => void;

function eitherGives(game: Writer, when: Rule[]): Rule {
  const key = game.item();
  for (const extra of [[], [set(game.fact())]])
    game.trigger([...when, is(key, 'falsy')], [set(key), ...extra]);
  return is(key, 'truthy');
}

function errand(game: Writer, when: Rule[]): Rule {
  const done = game.fact();
  game.trigger(when, [set(done)]);
  return is(done, 'truthy');
}

function kill(game: Writer): Rule {
  return is(`enemies.${game.add('enemies', { drops: [], on_kill: [] })}.total_killed`, '>=', 2);
}

const PARTS: Record<string, Part> = {
  plain: (game, when, then) => game.trigger(when, then),
  twoEndings(game, when, then) {
    game.trigger(when, then);
    game.trigger([...when, errand(game, when)], then);
  },
  errands: (game, when, then) =>
    game.trigger([...when, errand(game, when), errand(game, when), errand(game, [])], then),
  eitherAndOne: (game, when, then) =>
    game.trigger([...when, eitherGives(game, when), errand(game, when)], then),
  eitherAndEither: (game, when, then) =>
    game.trigger([...when, eitherGives(game, when), eitherGives(game, []), kill(game)], then),
  hunt: (game, when, then) =>
    game.trigger([...when, kill(game), kill(game), errand(game, when)], then),
  clues(game, when, then) {
    const clues = game.fact({ type: 'number', default: 0 });
    for (let count = 0; count < 4; count++)
      game.trigger(when, [{ op: 'add', path: clues, value: 1 }]);
    game.trigger([is(clues, '>=', 2)], [set(game.fact())]);
    game.trigger([...when, is(clues, '>=', 3)], then);
  },
  delivery(game, when, then) {
    const [room, character, parcel] = [
      game.room(when),
      game.add('characters', { dialogues: [] }),
      game.item(),
    ];
    const talk = { event: 'character_talked', target: character, room };
    game.trigger(when, [set(parcel)]);
    game.trigger([], [], { event: 'room_entered', target: room, once: false });
    game.trigger([is(parcel, 'falsy')], [], { ...talk, once: false });
    game.trigger([is(parcel, 'truthy')], [set(parcel, false), ...then], talk);
  },
  returnVisit(game, when, then) {
    const [room, asked] = [game.room(when), game.fact()];
    game.trigger([], [set(asked)], { event: 'room_entered', target: room });
    game.trigger([errand(game, [is(asked, 'truthy')])], then, {
      event: 'room_cleared',
      target: room,
    });
  },
  dinner(game, when, then) {
    const target = game.add('customer_profiles', {
      exclusive: true,
      patience: 40,
      conditions: when,
    });
    const recipe = game.add('recipes', { cook_time: 5, conditions: [errand(game, when)] });
    game.trigger([], [], { event: 'customer_seated', target });
    game.trigger([], then, { event: 'customer_served', target, recipe });
  },
  conversation(game, when, then) {
    const options = [
      { text: 'Agree at once', effects: [set(game.fact())] },
      { text: 'Ask for more', effects: [] },
    ];
    const scene = game.scene({ type: 'choice', options }, { type: 'effects', effects: then });
    game.add('characters', { dialogues: [{ conditions: when, scene, effects: [] }] });
  },
  lever(game, when, then) {
    const pulled = game.fact();
    game.add('room_elements', {
      conditions: when,
      on_triggered: [set(pulled)],
      on_blocked: [set(game.fact())],
    });
    game.trigger([is(pulled, 'truthy')], then, { event: 'state_changed' });
  },
  sides(game, when, then) {
    const [stage, left, right] = [
      game.fact({ type: 'number', default: 0 }),
      game.fact(),
      game.fact(),
    ];
    game.trigger([...when, is(right, 'falsy')], [set(left), set(stage, 1)]);
    game.trigger([...when, is(left, 'falsy')], [set(right), set(stage, 1)]);
    game.trigger([is(stage, '==', 1)], [set(stage, 2)]);
    for (const side of [left, right]) game.trigger([is(side, 'truthy'), is(stage, '==', 2)], then);
  },
  longSides(game, when, then) {
    const [chosen, met, ready] = [game.fact(), game.fact(), game.fact()];
    const sides = [game.fact(), game.fact()];
    for (const side of sides) {
      game.trigger([...when, is(chosen, 'falsy')], [set(side), set(chosen)]);
      game.trigger([errand(game, [is(side, 'truthy')])], [set(met)]);
    }
    game.trigger([is(met, 'truthy')], [set(ready)]);
    game.trigger([is(sides[0]!, 'truthy'), is(met, 'truthy')], [set(game.item())]);
    for (const side of sides)
      game.trigger([is(side, 'truthy'), is(ready, 'truthy'), kill(game)], then);
  },
  sidesInOneRoom(game, when, then) {
    const [chosen, target, foe] = [game.fact(), game.room(when), kill(game)];
    for (const side of [game.fact(), game.fact()]) {
      game.trigger([...when, is(chosen, 'falsy')], [set(side), set(chosen)]);
      game.trigger([is(side, 'truthy'), foe], then, { event: 'room_cleared', target });
    }
  },
  alarm(game, when, then) {
    const [alarm, loot] = [game.fact(), game.item()];
    game.trigger(when, [set(loot), set(alarm)]);
    game.trigger([is(alarm, 'truthy')], [set(alarm, false)]);
    game.trigger([is(loot, 'truthy'), is(alarm, 'falsy')], then);
  },
};

export const anyQuest = fc.record({
  parts: fc.array(fc.constantFrom(...Object.keys(PARTS)), { minLength: 1, maxLength: 4 }),
  guard: fc.constantFrom('step ==', 'step >=', 'step added', 'facts'),
  waits: fc.boolean(),
  epilogue: fc.boolean(),
});
export type Plot = ValueOf<typeof anyQuest>;

/** A master that can be played to its end. */
export function masterOf(plots: readonly Plot[], seed = 0) {
  const game = new Writer(seed);
  let lastDone: Rule[] = [];
  for (const { parts, guard, waits, epilogue } of plots) {
    const steps = parts.map((_, index) => ({
      title: `Step ${index + 1}`,
      text: 'There is more to do.',
    }));
    const { state, step } = game.quest(steps);
    game.trigger([is(state, '==', 0), ...(waits ? lastDone : [])], [set(state, 1), set(step, 0)]);
    let reached: Rule[] = [];
    parts.forEach((part, index) => {
      const when = [
        is(state, '==', 1),
        ...(guard === 'facts' ? reached : [is(step, guard === 'step >=' ? '>=' : '==', index)]),
      ];
      const flag = game.fact();
      const advance =
        guard === 'step added' && ['plain', 'errands', 'hunt'].includes(part)
          ? { op: 'add', path: step, value: 1 }
          : set(step, index + 1);
      PARTS[part]!(game, when, index === parts.length - 1 ? [set(state, 2)] : [advance, set(flag)]);
      reached = [is(flag, 'truthy')];
    });
    lastDone = [is(state, '==', 2)];
    if (epilogue) game.trigger(lastDone, [set(game.item())], { event: 'state_changed' });
  }
  return game.master;
}

export const anyPlots = fc.array(anyQuest, { minLength: 1, maxLength: 2 });

const anyBeat = fc.record({
  needs: fc.uniqueArray(fc.nat(20), { maxLength: 3 }),
  ways: fc.integer({ min: 1, max: 2 }),
  inRoom: fc.boolean(),
  hunts: fc.boolean(),
});
export const anyWeb = fc.array(anyBeat, { minLength: 2, maxLength: 8 });

/** One quest with no plan to it: each beat needs any of the earlier ones, and may be reached two ways. */
export function webOf(beats: ValueOf<typeof anyWeb>, seed = 0) {
  const game = new Writer(seed);
  const { state } = game.quest();
  game.trigger([is(state, '==', 0)], [set(state, 1)]);
  const reached = [is(state, '==', 1)];
  for (const { needs, ways, inRoom, hunts } of beats) {
    const fact = game.fact();
    for (let way = 0; way < ways; way++) {
      const [lock, ...rest] = needs.map((pick) => reached[(pick + way) % reached.length]!);
      const when = [reached[0]!, ...rest, ...(hunts ? [kill(game)] : [])];
      if (lock && inRoom)
        game.trigger(when, [set(fact)], { event: 'room_cleared', target: game.room([lock]) });
      else game.trigger(lock ? [lock, ...when] : when, [set(fact)]);
    }
    reached.push(is(fact, 'truthy'));
  }
  game.trigger([reached[0]!, ...reached.slice(-2)], [set(state, 2)]);
  return game.master;
}

const anyTurn = fc.record({
  reads: fc.uniqueArray(fc.nat(4), { maxLength: 2 }),
  flips: fc.uniqueArray(fc.nat(4), { maxLength: 2 }),
  advances: fc.boolean(),
  guarded: fc.boolean(),
});
export const anyPlay = fc.array(anyTurn, { minLength: 2, maxLength: 8 });

/** One quest written down from a play: each beat needs what held at its turn, and may take things away. */
export function questFrom(turns: ValueOf<typeof anyPlay>, seed = 0) {
  const game = new Writer(seed);
  const { state, step } = game.quest();
  const facts = Array.from({ length: 5 }, () => ({ path: game.fact(), holds: false }));
  let reached = 0;
  game.trigger([is(state, '==', 0)], [set(state, 1)]);
  for (const { reads, flips, advances, guarded } of turns) {
    const when = [
      is(state, '==', 1),
      ...(guarded || advances ? [is(step, '==', reached)] : []),
      ...reads.map((pick) => is(facts[pick]!.path, facts[pick]!.holds ? 'truthy' : 'falsy')),
    ];
    for (const pick of flips) facts[pick]!.holds = !facts[pick]!.holds;
    const then = flips.map((pick) => set(facts[pick]!.path, facts[pick]!.holds));
    game.trigger(when, advances ? [...then, set(step, ++reached)] : then);
  }
  game.trigger([is(state, '==', 1), is(step, '==', reached)], [set(state, 2)]);
  return game.master;
}
