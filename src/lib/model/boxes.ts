import { boundsOf, GAP, overlap, type Box, type Point, type Size } from '$lib/layout/geometry';
import type { Notebook } from './notebook';
import type { Card, CardId } from './records';

export { boundsOf, GAP, overlap, shift } from '$lib/layout/geometry';
export type { Box, Point, Size } from '$lib/layout/geometry';

export const CARD_WIDTH = 300;
const HEIGHTS = { line: 104, detailed: 208, moment: 272 };
const DETAILS = ['text', 'script', 'where', 'who', 'gains', 'conditions', 'effects'] as const;

/** The room that a card takes on the plan. Its face may be shorter, never taller. */
export function cardSize(card: Card): Size {
  if (card.moments?.length) return { width: CARD_WIDTH, height: HEIGHTS.moment };
  const detailed = DETAILS.some((field) => card[field]?.length);
  return { width: CARD_WIDTH, height: detailed ? HEIGHTS.detailed : HEIGHTS.line };
}

export const cardBox = (card: Card | undefined): Box | undefined =>
  card?.place && { x: card.place.x, y: card.place.y, ...cardSize(card) };

/** The boxes of those of these cards that have a place. */
export const boxesOf = (plan: Notebook, ids: Iterable<CardId> = plan.cards.keys()): Box[] =>
  [...ids].flatMap((id) => cardBox(plan.cards.get(id)) ?? []);

export const STORY_GAP = 200;

/** The top-left corner of the free ground to the right of everything. */
export function freeGround(plan: Notebook): Point {
  const taken = boundsOf(boxesOf(plan));
  return taken ? { x: taken.x + taken.width + STORY_GAP, y: taken.y } : { x: 0, y: 0 };
}

/** The wanted corner if a box fits there, or else the first free one to its right. */
export function freePlace(plan: Notebook, wanted: Point, size: Size): Point {
  const inTheWay = boxesOf(plan)
    .filter((box) => box.y < wanted.y + size.height && wanted.y < box.y + box.height)
    .sort((a, b) => a.x - b.x);
  let x = wanted.x;
  for (const box of inTheWay) {
    if (overlap({ x, y: wanted.y, ...size }, box, GAP.x / 2)) x = box.x + box.width + GAP.x;
  }
  return { x, y: wanted.y };
}
