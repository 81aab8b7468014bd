import { overlap, shift, type Box, type Point, type Size } from '$lib/model/boxes';
import type { CardId } from '$lib/model/records';
import { detailAt, type Camera } from '../camera/camera';
import { boxAt, grown } from '../geometry';
import { plotCourse, REACH } from '../scene/courses';
import type { Scene } from '../scene/scene';
import { arrowShape, boxOf, cardShape, type CardShape } from '../scene/shapes';
import type { Target } from '../scene/targets';
import { paintArrows, paintLine } from './arrows';
import { paintCards, paintRing, type Brush } from './cards';
import { colorOf, INK, type Look } from './look';
import { Sheet } from './sheet';

export interface Lift {
  readonly ids: ReadonlySet<CardId>;
  readonly by: Point;
}

/** What a gesture shows while it lasts. Nothing of it is in the notebook. */
export interface Preview {
  readonly lift?: Lift;
  readonly arrow?: { readonly from: CardId; readonly to: Point };
  readonly box?: Box;
  /** What a release here would act on. */
  readonly aim?: Target;
}

const NO_OBSTACLES = (): Box[] => [];

function paintLift(brush: Brush, scene: Scene, { ids, by }: Lift, shown: Box): void {
  const carried = (shape: CardShape): CardShape =>
    ids.has(shape.id) ? cardShape(shape.id, shape.card, { ...shape, ...shift(shape, by) }) : shape;
  const arrows = scene
    .arrowsTouching(ids)
    .map((arrow) => arrowShape(arrow.id, carried(arrow.from), carried(arrow.to), arrow))
    .filter((arrow) => overlap(boxOf(arrow), shown, REACH));
  paintArrows(brush, arrows, (arrow) => (arrow.course ??= plotCourse(arrow, NO_OBSTACLES)));
  if (detailAt(brush.zoom) === 'faces') return;
  const cards = scene.shapesOf(ids).map(carried);
  paintCards(
    brush,
    cards.filter((card) => overlap(card, shown)),
  );
}

function paintAim(brush: Brush, scene: Scene, aim: Target): void {
  const card = aim.kind === 'card' && scene.cards.get(aim.id);
  if (card) paintRing(brush, card, INK.gold);
  const arrow = aim.kind === 'arrow' && scene.arrows.get(aim.id);
  if (arrow) paintLine(brush, scene.courseOf(arrow).line, { color: INK.gold, bold: true });
}

function paintNewArrow(brush: Brush, scene: Scene, { arrow, aim }: Preview): void {
  const from = arrow && scene.cards.get(arrow.from);
  if (!from) return;
  const to = (aim?.kind === 'card' && scene.cards.get(aim.id)) || boxAt(arrow.to, 1);
  const { line } = plotCourse({ from, to }, NO_OBSTACLES);
  paintLine(brush, line, { color: colorOf(brush.look, from.card), bold: true });
}

function paintBox(brush: Brush, scene: Scene, box: Box): void {
  const { pen, zoom } = brush;
  if (detailAt(zoom) !== 'blocks') {
    for (const card of scene.cards.within(box)) paintRing(brush, card, INK.text);
  }
  // Never smaller than a fingertip, or nothing would show that the long press has taken.
  const isTiny = Math.max(box.width, box.height) * zoom < 1;
  const { x, y, width, height } = isTiny ? grown(box, 36 / zoom) : box;
  pen.fillStyle = `${INK.text}18`;
  pen.fillRect(x, y, width, height);
  pen.strokeStyle = INK.soft;
  pen.lineWidth = 1 / zoom;
  pen.strokeRect(x, y, width, height);
}

/** The layer that a gesture draws on at every frame. It holds no pixels the rest of the time. */
export class Overlay {
  readonly #sheet: Sheet;
  readonly #scene: Scene;
  #size: Size | undefined;

  constructor(canvas: HTMLCanvasElement, scene: Scene) {
    this.#sheet = new Sheet(canvas);
    this.#scene = scene;
    canvas.hidden = true;
  }

  paint(preview: Preview | undefined, camera: Camera, size: Size, look: Look): void {
    const [sheet, scene] = [this.#sheet, this.#scene];
    const wanted = preview && size;
    if (wanted !== this.#size) {
      sheet.resize(wanted ?? { width: 1, height: 1 });
      sheet.canvas.hidden = !wanted;
      this.#size = wanted;
    }
    if (!preview) return;
    sheet.camera = camera;
    const brush = { pen: sheet.pen, zoom: camera.zoom, look };
    sheet.repaint(sheet.shown, () => {
      if (preview.aim) paintAim(brush, scene, preview.aim);
      if (preview.lift) paintLift(brush, scene, preview.lift, sheet.shown);
      if (preview.box) paintBox(brush, scene, preview.box);
      paintNewArrow(brush, scene, preview);
    });
  }
}
