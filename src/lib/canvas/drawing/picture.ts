import { boundsOf, overlap, type Box, type Point, type Size } from '$lib/model/boxes';
import type { CardId } from '$lib/model/records';
import { boxToPlan, detailAt, transformBetween, type Camera } from '../camera/camera';
import { centreOf, distance, encloses, grown, intersection, minus, without } from '../geometry';
import { REACH } from '../scene/courses';
import type { Scene } from '../scene/scene';
import { OVERSCAN } from '../thresholds';
import { paintArrows } from './arrows';
import { paintCards } from './cards';
import { INK, type Look } from './look';
import { Sheet } from './sheet';

/** How many cards one frame may draw. A camera in motion leaves it less time. */
const CARDS_PER_FRAME = { blocks: 3000, titles: 90, faces: 90 };
const SHARE_IN_MOTION = 0.15;
/** Rings, heads and thick lines overhang their shapes by at most this many pixels. */
const OVERHANG = 10;
const MOST_PATCHES = 24;
const LEAD = OVERSCAN * 0.85;

function halves(box: Box): Box[] {
  const [width, height] = [box.width / 2, box.height / 2];
  return width > height
    ? [box.x, box.x + width].map((x) => ({ ...box, x, width }))
    : [box.y, box.y + height].map((y) => ({ ...box, y, height }));
}

/**
 * The arrows and the far cards, on one canvas somewhat larger than the screen. A gesture only
 * moves it. What an edit damages or a pan uncovers is drawn again in patches, a few each frame.
 */
export class Picture {
  readonly #sheet: Sheet;
  readonly #scene: Scene;
  #screen: Box = { x: 0, y: 0, width: 0, height: 0 };
  #patches: Box[] = [];
  #followed: Camera | undefined;
  #isBlank = true;
  /** Parts of it were drawn at another zoom. */
  #isBlurred = false;

  constructor(canvas: HTMLCanvasElement, scene: Scene) {
    this.#sheet = new Sheet(canvas, INK.ground);
    this.#scene = scene;
  }

  get isComplete(): boolean {
    return this.#patches.length === 0;
  }

  resize(size: Size): void {
    this.#screen = { x: 0, y: 0, ...size };
    this.#sheet.resize(grown(this.#screen, OVERSCAN));
    this.#isBlank = true;
  }

  /** The camera on whole pixels of the canvas, where text stays sharp. */
  snapped({ x, y, zoom }: Camera): Camera {
    const { ratio } = this.#sheet;
    return { x: Math.round(x * ratio) / ratio, y: Math.round(y * ratio) / ratio, zoom };
  }

  damage(box?: Box): void {
    const { shown, camera } = this.#sheet;
    const patch = box ? intersection(grown(box, OVERHANG / camera.zoom), shown) : shown;
    if (!patch || this.#patches.some((other) => encloses(other, patch))) return;
    const patches = [...this.#patches.filter((other) => !encloses(patch, other)), patch];
    this.#patches = patches.length > MOST_PATCHES ? [boundsOf(patches) ?? shown] : patches;
  }

  follow(camera: Camera, isSettled: boolean): void {
    const sheet = this.#sheet;
    const lead = this.#leadOf(camera, isSettled);
    const wanted = { ...camera, x: camera.x + OVERSCAN + lead.x, y: camera.y + OVERSCAN + lead.y };
    this.#followed = camera;
    const isRescaled = camera.zoom !== sheet.camera.zoom;
    if (this.#isBlank) {
      sheet.camera = wanted;
      this.#patches = [sheet.shown];
      this.#isBlank = this.#isBlurred = false;
    } else if (!this.#covers(camera, isSettled ? OVERSCAN / 2 : 0) || (isSettled && isRescaled)) {
      const drawn = sheet.shown;
      sheet.slideTo(wanted);
      this.#patches = [...this.#patches, ...without(sheet.shown, grown(drawn, -2 / camera.zoom))];
      this.#isBlurred ||= isRescaled;
    }
    if (isSettled && this.#isBlurred) {
      this.#patches = [sheet.shown];
      this.#isBlurred = false;
    }
    sheet.element.style.transform = transformBetween(sheet.camera, camera);
  }

  /** Draws a frame's worth of patches, the nearest to the middle first. */
  paint(look: Look, lifted: ReadonlySet<CardId> | undefined, isSettled: boolean): void {
    const { shown, camera } = this.#sheet;
    const middle = centreOf(shown);
    const allowance = CARDS_PER_FRAME[detailAt(camera.zoom)] * (isSettled ? 1 : SHARE_IN_MOTION);
    const queue = this.#patches.flatMap((patch) => intersection(patch, shown) ?? []);
    for (let drawn = 0; drawn < allowance / 2;) {
      queue.sort((a, b) => distance(centreOf(b), middle) - distance(centreOf(a), middle));
      const patch = queue.pop();
      if (!patch) break;
      const count = this.#scene.cards.within(patch).length;
      const canSplit = Math.max(patch.width, patch.height) * camera.zoom > OVERSCAN / 2;
      if (count > allowance && canSplit) queue.push(...halves(patch));
      else {
        this.#paintPatch(patch, look, lifted);
        drawn += count;
      }
    }
    this.#patches = queue;
  }

  /** A pan gets the margin ahead of it, so that the canvas has to slide half as often. */
  #leadOf(camera: Camera, isSettled: boolean): Point {
    const last = this.#followed;
    if (isSettled || last?.zoom !== camera.zoom) return { x: 0, y: 0 };
    const [{ x, y }, travel] = [minus(camera, last), distance(camera, last) || 1];
    // In fours, which are whole pixels of the canvas at any usual density.
    const along = (step: number): number => 4 * Math.round((LEAD * step) / travel / 4);
    return { x: along(x), y: along(y) };
  }

  /** Whether the canvas holds all there is to see, and so many pixels around. */
  #covers(camera: Camera, margin: number): boolean {
    const { bounds } = this.#scene.cards;
    const seen = boxToPlan(camera, grown(this.#screen, margin));
    const needed = bounds && intersection(seen, grown(bounds, REACH));
    return !needed || encloses(this.#sheet.shown, needed);
  }

  #paintPatch(patch: Box, look: Look, lifted?: ReadonlySet<CardId>): void {
    const [scene, { pen, camera }] = [this.#scene, this.#sheet];
    const around = grown(patch, OVERHANG / camera.zoom);
    let cards = scene.cards.within(around);
    let arrows =
      detailAt(camera.zoom) === 'blocks'
        ? scene.arrows.within(around)
        : scene.arrowsNear(around).filter((it) => overlap(scene.courseOf(it).bounds, around));
    if (lifted) {
      cards = cards.filter(({ id }) => !lifted.has(id));
      arrows = arrows.filter(({ from, to }) => !lifted.has(from.id) && !lifted.has(to.id));
    }
    const brush = { pen, zoom: camera.zoom, look };
    this.#sheet.repaint(patch, () => {
      paintArrows(brush, arrows, (arrow) => scene.courseOf(arrow));
      paintCards(brush, cards);
    });
  }
}
