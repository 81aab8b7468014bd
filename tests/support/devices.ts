import { create, patch, type Diff } from '$lib/model/diff';
import type { Plan } from '$lib/model/plan';
import type { Card } from '$lib/model/records';
import { Tab } from '../simulation/device';
import { MemoryPc, type FileJson } from '../simulation/memoryPc';
import { MemoryStore } from '../simulation/memoryStore';

/** A device in memory, with the real editor, store logic and sync round. */
export class Device extends Tab {
  declare readonly store: MemoryStore;

  constructor(name: string, pc: MemoryPc) {
    super(name, new MemoryStore(name), pc);
  }

  edit(make: (plan: Plan) => Diff) {
    this.editor.commit('edit', make(this.editor.plan));
  }

  write(id: string, fields: Card) {
    this.edit((plan) =>
      plan.cards.has(id) ? patch(plan, 'cards', id, fields) : create('cards', id, fields),
    );
  }

  card(id: string) {
    return this.editor.notebook.cards.get(id);
  }

  ids(table: 'stories' | 'cards' | 'arrows') {
    return [...this.editor.plan[table].keys()].sort();
  }

  get news() {
    return this.store.current.news;
  }
}

export const STORY: FileJson = {
  format: 'deroule-notebook',
  version: 2,
  stories: { s1: { title: 'Le jumeau' } },
  cards: {
    c1: { story: 's1', title: 'Un', text: 'a\nb\nc', place: { x: 0, y: 0 } },
    c2: { story: 's1', title: 'Deux', place: { x: 0, y: 240 } },
  },
  arrows: { a1: { from: 'c1', to: 'c2' } },
};

/** Two devices that agree on `STORY`. `meet` syncs them in turn until both have it all. */
export async function twoDevices() {
  const pc = new MemoryPc();
  pc.put(JSON.stringify(STORY));
  const [a, b] = [new Device('A', pc), new Device('B', pc)];
  const meet = async (first = a, second = b) => {
    for (const device of [first, second, first]) await device.sync();
  };
  await meet();
  return { pc, a, b, meet, file: () => JSON.parse(pc.text!) as Required<FileJson> };
}
