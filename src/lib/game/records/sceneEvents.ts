import type { SceneEventType } from '$lib/game/dialect';
import { addTo, share } from '$lib/game/groups';
import { isObject } from '$lib/game/json/parse';
import type { Address } from '$lib/game/rules';
import type { Beat, ChoiceOption, Line, RevealSettings, SceneEvent } from '$lib/game/scene';
import {
  asFlag,
  asId,
  asList,
  asNumber,
  asText,
  isSentence,
  objectsIn,
  valueAt,
  type Fields,
} from '$lib/game/shape/values';
import { sceneEventSpelled } from '$lib/game/vocabulary/events';
import type { Field } from '$lib/game/vocabulary/fields';
import { lexicon } from '$lib/game/vocabulary/words';
import type { Reading } from './reading';

const revealMode = lexicon({
  letters: 'letter chars characters typewriter lettres lettre',
  words: 'word mots mot',
  instant: 'instantly immediate all none instantane immediat',
});
const SWITCHES = [
  'reveal_skippable',
  'reveal_skippable_second_time',
  'line_skippable',
  'line_skippable_second_time',
] as const;

/** What is empty, or a speed of 0, is left out, and so inherits. */
export function readSettings(fields: Fields, { finder }: Reading): RevealSettings {
  const settings = {
    reveal_mode: finder.read(
      fields,
      'line.reveal_mode',
      (it) => revealMode(asText(it) ?? ''),
      true,
    ),
    reveal_speed: finder.read(fields, 'line.reveal_speed', asNumber, true) || undefined,
    ...Object.fromEntries(
      SWITCHES.map((name) => [name, finder.read(fields, `line.${name}`, asFlag, true)]),
    ),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

const filledList = (value: unknown): Fields[] | undefined =>
  objectsIn(value).length > 0 ? objectsIn(value) : undefined;

/** Reads the events of all the scenes: what one spells oddly, the others often explain. */
export class SceneEventReader {
  readonly #type: string | undefined;
  readonly #text: string | undefined;
  readonly #speaker: string | undefined;
  /** For each type that we do not know, what its events look like. */
  readonly #guessed = new Map<string, SceneEventType | undefined>();

  constructor(
    events: readonly Fields[],
    private readonly reading: Reading,
  ) {
    const { finder, catalogue } = reading;
    this.#type = finder.column(
      events,
      'event.type',
      (it) => typeof it === 'string' && this.#spelled(it),
      { byName: asId },
    );
    this.#text = finder.column(events, 'line.text', isSentence, {
      except: [this.#type],
      byName: asText,
    });
    const spoken = events.filter((event) => this.#text && valueAt(event, this.#text) !== undefined);
    this.#speaker = finder.column(spoken, 'line.speaker', catalogue.addressOf('character'), {
      except: [this.#type, this.#text],
      byName: asText,
    });
    this.#guessTypes(events);
  }

  /** `at` is the event's own address, under which its texts are translated. */
  read(event: unknown, scene: Address, at: Address): SceneEvent {
    const { notes, rules, finder } = this.reading;
    if (typeof event === 'string' && event.trim()) return this.#plainLine(event, at);
    const word = isObject(event) ? this.#wordOf(event) : undefined;
    const type =
      isObject(event) &&
      (word === undefined
        ? this.#shapeOf(event)
        : (this.#spelled(word) ?? this.#guessed.get(word)));
    if (!type) {
      notes.unread(scene, 'unknown_scene_event', word);
      return { type: 'unread' };
    }
    if (word) notes.word('sceneEvents', word, type);
    const damaged = (field: string): SceneEvent => {
      notes.unread(scene, 'bad_field', `${at.slice(scene.length + 1)}.${field}`);
      return { type: 'unread' };
    };
    switch (type) {
      case 'text':
        return this.#line(event, at) ?? damaged(this.#text ?? 'text');
      case 'choice': {
        const [name, held] = this.#list(event, 'choice.options') ?? [];
        const options = (asList(held) ?? []).flatMap(
          (option, index) => this.#option(option, `${at}.${name}.${index}`) ?? [],
        );
        if (options.length < (asList(held)?.length ?? 0)) damaged(name ?? '');
        return options.length > 0 ? { type, options } : damaged(name ?? 'options');
      }
      case 'label': {
        const name = this.#label(event, 'label.name');
        return name === undefined ? damaged('name') : { type, name };
      }
      case 'jump': {
        const to = this.#label(event, 'jump.to');
        return to === undefined ? damaged('to') : { type, to };
      }
      case 'effects':
        return { type, effects: rules.effectsIn(event, 'effects.effects') };
      case 'sequence': {
        const beats = objectsIn(this.#list(event, 'sequence.beats')?.[1]).map((beat) =>
          this.#beat(beat),
        );
        return { type, skipAfter: finder.read(event, 'sequence.skip_after', asNumber), beats };
      }
    }
  }

  #spelled(word: string): SceneEventType | undefined {
    return this.reading.notes.corrected('sceneEvents', word) ?? sceneEventSpelled(word);
  }

  #wordOf(event: Fields): string | undefined {
    return this.#type === undefined ? undefined : asId(valueAt(event, this.#type));
  }

  #shapeOf(event: Fields): SceneEventType | undefined {
    const { finder, rules } = this.reading;
    const untyped = this.#wordOf(event) === undefined;
    if (finder.find(event, 'choice.options', filledList)) return 'choice';
    const said = this.#text !== undefined && asText(valueAt(event, this.#text)) !== undefined;
    if (said && (untyped || (this.#speaker && valueAt(event, this.#speaker) !== undefined)))
      return 'text';
    if (rules.listsIn(event, 'effect').length > 0) return 'effects';
    const items = Object.values(event).flatMap(objectsIn);
    if (items.some((item) => Object.values(item).some(isSentence))) {
      return items.every((item) => Object.values(item).some((it) => typeof it === 'number'))
        ? 'sequence'
        : 'choice';
    }
    const [key = ''] = Object.keys(event);
    return untyped ? this.#spelled(key) : undefined;
  }

  /** Labels are what options lead to, and jumps are what leads to labels. */
  #guessTypes(events: readonly Fields[]): void {
    const strangers = new Map<string, Fields[]>();
    for (const event of events) {
      const word = this.#wordOf(event);
      if (word !== undefined && !this.#spelled(word)) addTo(strangers, word, event);
    }
    for (const [word, alike] of strangers)
      this.#guessed.set(word, alike.map((it) => this.#shapeOf(it)).find(Boolean));
    const typeOf = (event: Fields) =>
      this.#spelled(this.#wordOf(event) ?? '') ?? this.#guessed.get(this.#wordOf(event) ?? '');
    const valuesIn = (type: SceneEventType): Set<unknown> =>
      new Set(
        events
          .filter((it) => typeOf(it) === type)
          .flatMap(Object.values)
          .flatMap((it) => (asList(it) ? objectsIn(it).flatMap(Object.values) : it)),
      );
    for (const [type, source] of [
      ['label', 'choice'],
      ['jump', 'label'],
    ] as const) {
      const names = strangers.size > 0 ? valuesIn(source) : new Set();
      const taken = events.some((it) => typeOf(it) === type);
      const [word] =
        [...strangers].find(
          ([it, alike]) =>
            !this.#guessed.get(it) &&
            share(alike, (event) => names.has(this.#onlyWord(event))) >= 0.5,
        ) ?? [];
      if (word && !taken) this.#guessed.set(word, type);
    }
  }

  #onlyWord(event: Fields): string | undefined {
    const words = Object.entries(event).filter(
      ([name, value]) => name !== this.#type && asId(value),
    );
    return words.length === 1 ? asId(words[0]?.[1]) : undefined;
  }

  #label(event: Fields, field: Field): string | undefined {
    return this.reading.finder.read(event, field, asId) ?? this.#onlyWord(event);
  }

  #list(event: Fields, field: Field): readonly [string, unknown] | undefined {
    const entry =
      this.reading.finder.find(event, field, asList) ??
      Object.entries(event).find(([, it]) => filledList(it));
    if (entry) this.reading.notes.field(field, entry[0]);
    return entry;
  }

  #said(speaker: string, text: string, address: Address): Line {
    const character = this.reading.catalogue.find(speaker, 'character')?.address;
    return { type: 'text', speaker, character, text, address, settings: {}, duration: 0 };
  }

  #plainLine(written: string, at: Address): Line {
    const [, speaker, text] = /^([^:\s]+)\s*:\s*(.*)$/su.exec(written) ?? [];
    return speaker && text && this.reading.catalogue.find(speaker, 'character')
      ? this.#said(speaker, text, at)
      : this.#said('', written, at);
  }

  #line(event: Fields, at: Address): Line | undefined {
    const { finder } = this.reading;
    const usual = this.#text !== undefined && valueAt(event, this.#text) !== undefined;
    const name = usual ? this.#text : finder.find(event, 'line.text', asText)?.[0];
    const text = name === undefined ? undefined : asText(valueAt(event, name));
    if (text === undefined) return undefined;
    const speaker =
      asText(this.#speaker && valueAt(event, this.#speaker)) ??
      finder.read(event, 'line.speaker', asText);
    return {
      ...this.#said(speaker?.trim() ?? '', text, `${at}.${name}`),
      settings: readSettings(event, this.reading),
      duration: finder.read(event, 'line.duration', asNumber) ?? 0,
    };
  }

  #option(option: unknown, at: Address): ChoiceOption | undefined {
    const { finder, rules, notes } = this.reading;
    if (typeof option === 'string')
      return { text: option, address: at, conditions: [], effects: [] };
    if (!isObject(option)) return undefined;
    const texts = Object.entries(option).filter(([, value]) => asText(value));
    const [name, text] =
      finder.find(option, 'option.text', asText) ??
      texts.find(([, it]) => isSentence(it)) ??
      texts[0] ??
      [];
    if (name) notes.field('option.text', name);
    const rest = Object.fromEntries(texts.filter(([key]) => key !== name && key !== 'id'));
    return {
      text: asText(text) ?? '',
      address: `${at}.${name}`,
      jump:
        finder.read(rest, 'option.jump', asId) ??
        (this.#guessed.size > 0 ? this.#onlyWord(rest) : undefined),
      conditions: rules.conditionsIn(option, 'option.conditions').conditions,
      effects: rules.effectsIn(option, 'option.effects'),
    };
  }

  #beat(beat: Fields): Beat {
    const { finder } = this.reading;
    const values = Object.values(beat);
    return {
      text: finder.read(beat, 'beat.text', asText) ?? asText(values.find(isSentence)) ?? '',
      duration:
        finder.read(beat, 'beat.duration', asNumber) ??
        values.find((it) => typeof it === 'number') ??
        0,
    };
  }
}
