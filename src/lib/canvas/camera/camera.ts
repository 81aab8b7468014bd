import type { Box, Point } from '$lib/model/boxes';
import { centreOf, clamp } from '../geometry';
import { ZOOM } from '../thresholds';

/** A point of the plan is on screen at `point × zoom + (x, y)`. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** What a card shows at a zoom. */
export type Detail = 'faces' | 'titles' | 'blocks';

export function detailAt(zoom: number): Detail {
  if (zoom >= ZOOM.faces) return 'faces';
  return zoom >= ZOOM.titles ? 'titles' : 'blocks';
}

export function isCamera(value: unknown): value is Camera {
  const { x, y, zoom } = Object(value) as Camera;
  return [x, y, zoom].every(Number.isFinite) && zoom > 0 && zoom <= ZOOM.most;
}

export const toPlan = ({ x, y, zoom }: Camera, point: Point): Point => ({
  x: (point.x - x) / zoom,
  y: (point.y - y) / zoom,
});

export const toScreen = ({ x, y, zoom }: Camera, point: Point): Point => ({
  x: point.x * zoom + x,
  y: point.y * zoom + y,
});

export const boxToPlan = (camera: Camera, box: Box): Box => ({
  ...toPlan(camera, box),
  width: box.width / camera.zoom,
  height: box.height / camera.zoom,
});

export const boxToScreen = (camera: Camera, box: Box): Box => ({
  ...toScreen(camera, box),
  width: box.width * camera.zoom,
  height: box.height * camera.zoom,
});

/** The camera that shows this place of the plan at this point of the screen. */
export const pinning = (place: Point, at: Point, zoom: number): Camera => ({
  x: at.x - place.x * zoom,
  y: at.y - place.y * zoom,
  zoom,
});

export const zoomToFit = (box: Box, room: Box): number =>
  Math.min(room.width / box.width, room.height / box.height);

/** The whole box in the middle of the room, no larger than life. */
export const framing = (box: Box, room: Box): Camera =>
  pinning(centreOf(box), centreOf(room), Math.min(1, zoomToFit(box, room)));

/** The least move that brings the box into the room. Its top left wins if it cannot all fit. */
export function revealing(camera: Camera, box: Box, room: Box): Camera {
  if (detailAt(camera.zoom) !== 'faces') {
    const zoom = clamp(zoomToFit(box, room), ZOOM.faces, ZOOM.reading);
    return revealing(pinning(centreOf(box), centreOf(room), zoom), box, room);
  }
  const shown = boxToScreen(camera, box);
  return {
    x: camera.x + clamp(shown.x, room.x, room.x + room.width - shown.width) - shown.x,
    y: camera.y + clamp(shown.y, room.y, room.y + room.height - shown.height) - shown.y,
    zoom: camera.zoom,
  };
}

/** The CSS transform that makes what was drawn for one camera look as the other sees it. */
export function transformBetween(drawn: Camera, seen: Camera): string {
  const scale = seen.zoom / drawn.zoom;
  return `translate(${seen.x - drawn.x * scale}px, ${seen.y - drawn.y * scale}px) scale(${scale})`;
}
