import { create, patch, type Diff } from '$lib/model/diff';
import type { Editor } from '$lib/model/editor';
import { deleteArrow, link } from '$lib/model/edits/arrows';
import { deleteCards, placeCard } from '$lib/model/edits/cards';
import { disputesOn, settle } from '$lib/model/edits/settle';
import { deleteStory } from '$lib/model/edits/stories';
import type { Plan } from '$lib/model/plan';
import type { Dice } from './dice';

/** Every word that is ever written is a new one, so that each can be looked for at the end. */
export const wordsIn = (value: unknown): string[] => JSON.stringify(value)?.match(/w\d+/g) ?? [];

/** Edits at random, as the interface would. */
export class Author {
  #count = 0;

  constructor(private readonly dice: Dice) {}

  word() {
    return `w${++this.#count}`;
  }

  act(editor: Editor) {
    if (this.dice.oneIn(8)) editor.undo();
    else if (this.dice.oneIn(20)) editor.redo();
    else editor.commit('edit', this.#edit(editor.plan));
  }

  /** A line added, replaced, carried on or removed. */
  rewritten(text = '') {
    const lines = text === '' ? [] : text.split('\n');
    const at = this.dice.below(lines.length + 1);
    const [word, line] = [this.word(), lines[at] ?? ''];
    const changes = [[word, line], [word], [`${line} ${word}`], []];
    return lines.toSpliced(at, 1, ...this.dice.pick(changes)!.filter(Boolean)).join('\n');
  }

  #edit(plan: Plan): Diff {
    const { dice } = this;
    const story = dice.pick(plan.stories.keys());
    const arrow = dice.pick(plan.arrows.keys());
    const id = dice.pick(plan.cards.keys());
    const card = id === undefined ? undefined : plan.cards.get(id);
    const text = () => `${this.word()}\n${this.word()}`;
    const jot = () =>
      create('cards', `c${this.#count}`, { story, title: this.word(), text: text() });
    if (id === undefined || !card) return jot();
    const write = () => patch(plan, 'cards', id, { text: this.rewritten(card.text) });
    const dispute = dice.pick(disputesOn(card));
    if (dispute && dice.oneIn(2)) {
      return settle(plan, { table: 'cards', id }, dispute.field, dice.pick(dispute.versions));
    }
    return dice.pick<() => Diff>([
      jot,
      write,
      write,
      write,
      () => patch(plan, 'cards', id, { title: this.word() }),
      () => patch(plan, 'cards', id, { who: [...(card.who ?? []), { text: this.word() }] }),
      () => patch(plan, 'cards', id, { story }),
      () => placeCard(plan, id, { x: dice.below(999), y: dice.below(999) }),
      () => deleteCards(plan, [id]),
      () => link(plan, id, dice.pick(plan.cards.keys())!),
      () => create('stories', `s${this.#count}`, { title: this.word() }),
      () => (story ? patch(plan, 'stories', story, { premise: this.word() }) : []),
      () => (story ? deleteStory(plan, story, true) : []),
      () => (arrow ? patch(plan, 'arrows', arrow, { label: this.word() }) : []),
      () => (arrow && dice.oneIn(2) ? deleteArrow(plan, arrow) : []),
    ])!();
  }
}
