import {
  boundsOf,
  cardBox,
  cardSize,
  CARD_WIDTH,
  GAP,
  STORY_GAP,
  type Box,
} from '$lib/model/boxes';
import { questStoryId } from '$lib/model/ids';
import type { ArrowEntry, Plan } from '$lib/model/plan';
import type { CardId, StoryId } from '$lib/model/records';
import { storiesInOrder } from '$lib/model/storyList';
import { documentWords } from '$lib/words/document';
import { fold } from '$lib/words/language';
import { storyTitle, type Telling } from '$lib/words/titles';
import { Ground } from './ground';
import { Refusal } from './refusal';

/** What goes out: cards by story, in the order of the stories panel, and last those of none. */
export type Part = ReadonlyMap<StoryId | undefined, readonly CardId[]>;

/** A story, or without one the whole plan. */
export function partOf(plan: Plan, story?: StoryId): Part {
  if (story !== undefined) return new Map([[story, [...plan.cardsOf(story)]]]);
  const part = new Map<StoryId | undefined, CardId[]>(storiesInOrder(plan).map((id) => [id, []]));
  for (const [id, card] of plan.cards) {
    const home = part.has(card.story) ? card.story : undefined;
    if (!part.get(home)?.push(id)) part.set(home, [id]);
  }
  return part;
}

export const cardsIn = (part: Part): CardId[] => [...part.values()].flat();

/** A story by its id, or failing that by its quest's id or by its title. */
export function storyCalled(telling: Telling, name: string): StoryId {
  const known = storiesInOrder(telling.plan);
  const story =
    [name, questStoryId(name)].find((id) => telling.plan.stories.has(id)) ??
    known.find((id) => fold(storyTitle(telling, id)) === fold(name));
  if (story === undefined) throw new Refusal({ kind: 'no_story', id: name, known });
  return story;
}

export function arrowsWithin(plan: Plan, part: Part): ArrowEntry[] {
  const inside = new Set(cardsIn(part));
  return [...inside].flatMap((id) => plan.arrowsFrom(id)).filter(({ to }) => inside.has(to));
}

const LOOSE_COLUMNS = 3;

/** Every card's box, in whole numbers, for tools that have no loose ideas: those go under their story. */
export function boxesFor(plan: Plan, part: Part): Map<CardId, Box> {
  const boxes = new Map<CardId, Box>();
  const ground = new Ground();
  for (const id of cardsIn(part)) {
    const box = cardBox(plan.cards.get(id));
    if (!box) continue;
    boxes.set(id, { ...box, x: Math.round(box.x), y: Math.round(box.y) });
    ground.claim(box);
  }
  const all = boundsOf(boxes.values());
  const step = CARD_WIDTH + GAP.x;
  let free = all ? all.x + all.width + STORY_GAP : 0;
  for (const ids of part.values()) {
    const loose = ids.filter((id) => !boxes.has(id));
    if (loose.length === 0) continue;
    const above = boundsOf(ids.flatMap((id) => boxes.get(id) ?? []));
    const [left, top] = above ? [above.x, above.y + above.height + GAP.y] : [free, all?.y ?? 0];
    const columns = Math.min(LOOSE_COLUMNS, above ? Math.ceil(above.width / step) : loose.length);
    if (!above) free += columns * step + STORY_GAP;
    const bottoms = Array.from({ length: columns }, () => top);
    for (const [index, id] of loose.entries()) {
      const column = index % columns;
      const size = cardSize(plan.cards.get(id) ?? {});
      let box = { x: left + column * step, y: bottoms[column] ?? top, ...size };
      while (!ground.claim(box)) box = { ...box, y: box.y + GAP.y };
      boxes.set(id, box);
      bottoms[column] = box.y + box.height + GAP.y / 2;
    }
  }
  return boxes;
}

/** The story's title, when there is only one. */
export function partTitle(telling: Telling, part: Part): string {
  const [only, ...others] = [...part.keys()].filter((story) => story !== undefined);
  const isAlone = only !== undefined && others.length === 0;
  return isAlone ? storyTitle(telling, only) : documentWords[telling.language].plan;
}
