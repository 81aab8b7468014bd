import { cellOf } from '$lib/game/cells';
import { wordFor } from '$lib/game/dialect';
import { TARGET_ROLES } from '$lib/game/vocabulary/events';
import type { Address } from '$lib/game/rules';
import type { Scene } from '$lib/game/scene';
import { readable } from '$lib/game/vocabulary/words';
import { freeSlug } from '$lib/model/ids';
import type { Plan } from '$lib/model/plan';
import type { Card, CardId } from '$lib/model/records';
import { asCondition, asEffect, conditionsOf, effectsOf, isIdea } from '$lib/model/rules';
import { MENTION_FIELDS, toCreate } from '$lib/model/toCreate';
import { readScript } from '$lib/player/script/read';
import type { Remark } from '$lib/words/remarks';
import { startClause, startOfIdea } from '$lib/words/sentences/events';
import { tellMention } from '$lib/words/sentences/names';
import { cardTitle, type Telling } from '$lib/words/titles';
import { factRecord, factType, questRecord } from './cells';
import { guessesIn } from './guesses';
import { handOf, type DraftRole, type Hand } from './hand';
import type { Json } from './imitation';
import { sceneRecord } from './scene';
import { ideaSlug } from './slug';
import { eventsOf, likelyStart, type IdeaStart } from './start';

/** A record to add to the master, and where it goes. */
export interface DraftRecord {
  readonly role: DraftRole;
  readonly collection: string;
  /** The keys that lead to the collection, and where a record holds its id if it is a list. */
  readonly path: readonly string[];
  readonly idField?: string;
  readonly id: string;
  readonly name: string;
  readonly json: Json;
  /** The idea that a trigger or a scene makes real. */
  readonly card?: CardId;
}

export interface Draft {
  readonly records: readonly DraftRecord[];
  /** What is still only free text, and what was decided for the author. */
  readonly remarks: readonly Remark[];
}

export const addressOf = ({ collection, id }: DraftRecord): Address => `${collection}.${id}`;

/** A title alone would make a trigger that does nothing. */
export const hasSubstance = (card: Card): boolean =>
  Boolean(card.start ?? card.script?.trim()) ||
  conditionsOf(card).length + effectsOf(card).length > 0;

/** The cards that a loop leads back over: their triggers must be able to fire again. */
function cardsInLoops(plan: Plan): Set<CardId> {
  const inside = new Set<CardId>();
  for (const { from, to, loop } of plan.arrows.values()) {
    if (!loop) continue;
    const ahead = new Set([to]);
    for (const id of ahead)
      for (const it of plan.arrowsFrom(id)) if (!it.loop && id !== from) ahead.add(it.to);
    const between = new Set(ahead.has(from) ? [from] : []);
    for (const id of between) {
      inside.add(id);
      for (const it of plan.arrowsTo(id)) if (!it.loop && ahead.has(it.from)) between.add(it.from);
    }
  }
  return inside;
}

class Builder {
  readonly records: DraftRecord[] = [];
  readonly remarks: Remark[] = [];
  readonly #hand: Hand;
  readonly #taken = new Set<Address>();
  readonly #repeating: ReadonlySet<CardId>;
  readonly #events: readonly string[];

  constructor(private readonly telling: Telling) {
    this.#hand = handOf(telling.game);
    this.#repeating = cardsInLoops(telling.plan);
    this.#events = eventsOf(telling.game);
  }

  #add(role: DraftRole, id: string, name: string, json: Json, card?: CardId): DraftRecord {
    const { name: collection, path, idField } = this.#hand.collection(role);
    const record = { role, collection, path, idField, id, name, json, card };
    this.records.push(record);
    this.#taken.add(addressOf(record));
    return record;
  }

  /**
   * Steps around other records, but not around one of the same name: that is this very idea,
   * already handed over, and adding it again must be refused.
   */
  #freshId(name: string): string {
    const collections = (['trigger', 'scene'] as const).map(
      (role) => this.#hand.collection(role).name,
    );
    return freeSlug(ideaSlug(name), (id) => {
      const addresses = collections.map((collection) => `${collection}.${id}`);
      const theirs = addresses.flatMap((address) => this.telling.game.records.get(address) ?? []);
      const isCarried = addresses.some((address) =>
        [...this.telling.plan.carriersOf(address)].some(
          (card) => this.telling.plan.cards.get(card)?.title,
        ),
      );
      return (
        addresses.some((it) => this.#taken.has(it)) ||
        isCarried ||
        theirs.some((it) => it.name !== name)
      );
    });
  }

  idea(card: CardId, idea: Card): void {
    const { game, plan } = this.telling;
    const hand = this.#hand;
    const name = cardTitle(this.telling, card).trim();
    const id = this.#freshId(name);
    const start = startOfIdea(game, this.#startOf(idea, name));
    const scene = idea.script?.trim() ? readScript(idea.script, game, id, name).scene : undefined;
    const triggers = hand.examples('trigger');
    const target = game.records.get(start.target ?? '');
    const once = !this.#repeating.has(card);
    const saysRepeats =
      !triggers.use(hand.name('trigger.once')) && triggers.use(hand.name('trigger.repeatable'));
    const onceField = saysRepeats ? 'trigger.repeatable' : 'trigger.once';
    const conditions = conditionsOf(idea);
    const sceneAddress = `${hand.collection('scene').name}.${id}`;
    const json = hand.record('trigger', id, name, {
      'trigger.event':
        start.meaning && !this.#events.includes(start.event)
          ? wordFor(game.dialect.events, start.meaning)
          : start.event,
      'trigger.target': target
        ? hand.reference(triggers, 'trigger.target', target)
        : (start.targetId ?? ''),
      [onceField]: hand.flag(triggers, onceField, once !== saysRepeats),
      'trigger.conditions': conditions.map((condition) => hand.condition(condition)),
      'trigger.effects': effectsOf(idea)
        .filter(({ path }) => !cellOf(game, path).computed)
        .map((effect) => hand.effect(effect)),
      'trigger.scene': scene
        ? hand.reference(triggers, 'trigger.scene', { id, address: sceneAddress })
        : '',
      'trigger.room': undefined,
      'trigger.recipe': undefined,
    });
    this.#add('trigger', id, name, json, card);
    if (scene) this.#add('scene', id, name, sceneRecord(hand, scene), card);
    if (conditions.length === 0 && plan.arrowsTo(card).some(({ loop }) => !loop)) {
      this.remarks.push({ kind: 'order_unenforced', subject: name });
    }
    this.#freeText(idea, name, scene);
  }

  #startOf(idea: Card, subject: string): IdeaStart {
    const { game } = this.telling;
    const written = idea.start ?? likelyStart(game, idea);
    const start = startOfIdea(game, written);
    if (!idea.start)
      this.remarks.push({
        kind: 'start_chosen',
        subject,
        clause: startClause(this.telling, start),
      });
    else if (!start.meaning && !this.#events.includes(start.event)) {
      this.remarks.push({ kind: 'unknown_event', subject, detail: start.event });
    } else if (start.meaning && TARGET_ROLES[start.meaning] && start.targetId && !start.target) {
      this.remarks.push({ kind: 'name_to_create', subject, detail: start.targetId });
    }
    return written;
  }

  #freeText(idea: Card, subject: string, scene: Scene | undefined): void {
    const { game } = this.telling;
    const tell = (kind: Remark['kind'], details: readonly (string | undefined)[]): void => {
      for (const detail of new Set(details))
        if (detail?.trim()) this.remarks.push({ kind, subject, detail });
    };
    const { conditions = [], effects = [], gains = [] } = idea;
    tell(
      'free_condition',
      conditions.filter((it) => !asCondition(it)).map((it) => it.text ?? it.path),
    );
    tell(
      'free_effect',
      effects.filter((it) => !asEffect(it)).map((it) => it.text ?? it.path),
    );
    tell(
      'computed_effect',
      effectsOf(idea)
        .filter(({ path }) => cellOf(game, path).computed)
        .map(({ path }) => path),
    );
    const written = new Set(effectsOf(idea).map(({ path }) => cellOf(game, path).record));
    tell(
      'free_gain',
      gains.filter(({ ref }) => ref && !written.has(ref)).map((it) => tellMention(game, it)),
    );
    tell('name_to_create', [
      ...MENTION_FIELDS.flatMap((field) => idea[field] ?? []).map(({ ref, text }) =>
        ref ? undefined : text,
      ),
      ...(scene?.events ?? []).map((it) =>
        it.type === 'text' && !it.character ? it.speaker : undefined,
      ),
    ]);
    if (!scene) tell('free_summary', [idea.text]);
  }

  cells(ids: readonly CardId[]): void {
    const { game, plan } = this.telling;
    const everywhere = new Map(
      toCreate(game, plan).map((it) => [it.kind === 'fact' ? it.path : '', it]),
    );
    for (const thing of toCreate(game, plan, ids)) {
      if (thing.kind === 'name') continue;
      const { id } = thing;
      if (thing.kind === 'quest') {
        this.#add(
          'quest',
          id,
          thing.name,
          questRecord(this.#hand, id, thing.name, plan.stories.get(thing.story ?? '')),
        );
        continue;
      }
      const users = (everywhere.get(thing.path) ?? thing).cards.map(
        (card) => plan.cards.get(card) ?? {},
      );
      const given = users
        .flatMap((it) => [...(it.conditions ?? []), ...(it.effects ?? [])])
        .find((it) => it.path === thing.path && it.name);
      const name = given?.name ?? readable(id);
      this.#add('fact', id, name, factRecord(this.#hand, id, name, factType(thing.path, users)));
    }
  }
}

/** The records that would make these ideas real, in the dialect of the game's own master. */
export function buildDraft(telling: Telling, cards: readonly CardId[]): Draft {
  const builder = new Builder(telling);
  const drafted: CardId[] = [];
  for (const id of cards) {
    const card = telling.plan.cards.get(id) ?? {};
    const subject = cardTitle(telling, id);
    if (!isIdea(card)) {
      if (conditionsOf(card).length + effectsOf(card).length > 0)
        builder.remarks.push({ kind: 'already_in_game', subject });
    } else if (hasSubstance(card)) {
      builder.idea(id, card);
      drafted.push(id);
    } else builder.remarks.push({ kind: 'nothing_to_build', subject });
  }
  builder.cells(drafted);
  const { records, remarks } = builder;
  const guesses = guessesIn(
    telling.game,
    records.map(({ json }) => json),
  );
  if (guesses.length > 0) remarks.push({ kind: 'guessed_words', detail: guesses.join(', ') });
  return { records, remarks };
}
