import { overlap } from '$lib/model/boxes';
import type { CardId } from '$lib/model/records';
import { boxToPlan, detailAt } from './camera/camera';
import type { Sight } from './drawing/picture';
import { centreOf, distance, grown } from './geometry';
import type { Scene } from './scene/scene';
import { OVERSCAN } from './thresholds';

const PER_FRAME = { settled: 12, moving: 1 };
/** A pile of cards on one spot must not become thousands of elements. */
const MOST_FACES = 240;

/** Chooses the cards that are elements of the page: the near ones, a few more at each frame. */
export class Faces {
  /** A new list only when it changes. */
  ids: readonly CardId[] = [];
  isComplete = true;
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** With `hasSlack`, a camera in motion can afford some detail. */
  update({ camera, screen, isSettled, lifted }: Sight, hasSlack: boolean): void {
    const isNear = detailAt(camera.zoom) === 'faces';
    const around = boxToPlan(camera, grown(screen, OVERSCAN / 2));
    const mayChange = isSettled || (isNear && hasSlack);
    const kept = this.ids.filter((id) => {
      const shape = this.#scene.cards.get(id);
      return shape && (!mayChange || lifted?.has(id) || (isNear && overlap(shape, around)));
    });
    const have = new Set(kept);
    const middle = centreOf(around);
    const missing = (isNear && mayChange ? this.#scene.cards.within(around) : [])
      .filter(({ id }) => !have.has(id))
      .sort((a, b) => distance(centreOf(a), middle) - distance(centreOf(b), middle))
      .slice(0, MOST_FACES - kept.length);
    const added = missing.slice(0, PER_FRAME[isSettled ? 'settled' : 'moving']);
    this.isComplete = added.length === missing.length;
    // In motion, faces leave only along with an arrival: each change costs a frame's attention.
    const hasLost = kept.length < this.ids.length && (isSettled || !mayChange);
    if (added.length > 0 || hasLost) this.ids = [...kept, ...added.map(({ id }) => id)];
  }
}
