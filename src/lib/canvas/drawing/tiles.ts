import { boundsOf, overlap, type Box } from '$lib/model/boxes';
import { boxToPlan, boxToScreen, transformBetween, type Camera } from '../camera/camera';
import { bottom, centreOf, distance, intersection, right } from '../geometry';
import { INK } from './look';
import { pixelRatio, Sheet } from './sheet';

const SIDE = 256;
/** Tiles overlap by this many pixels, or a pinch would show their seams. */
const BLEED = 4;
/** Beyond this many, those out of sight give their memory back. */
const MOST_TILES = 64;

export interface Tile {
  readonly column: number;
  readonly row: number;
  /** The part of the plan that it shows. */
  readonly box: Box;
  /** The part of that which is still to be drawn. */
  damaged?: Box;
  /** A tile of bare ground has none. */
  sheet?: Sheet;
}

/**
 * The plan at one zoom, on a grid of small canvases. A browser copies a whole canvas whenever any
 * of it changes: with tiles, a pan or an edit pays only for the few that it touches.
 */
export class Tiles {
  readonly camera: Camera;
  readonly ratio = pixelRatio();
  readonly #element = document.createElement('div');
  readonly #tiles = new Map<string, Tile>();

  constructor(parent: HTMLElement, camera: Camera) {
    this.camera = camera;
    parent.append(this.#element);
  }

  follow(camera: Camera): void {
    this.#element.style.transform = transformBetween(this.camera, camera);
  }

  damage(box?: Box): void {
    for (const tile of this.#tiles.values()) {
      const part = box ? intersection(box, tile.box) : tile.box;
      if (part) tile.damaged = boundsOf([part, tile.damaged ?? part]);
    }
  }

  /** The tiles left to draw in this part of the plan, the nearest to its middle first. */
  dueWithin(box: Box): Tile[] {
    const area = boxToScreen(this.camera, box);
    const due: Tile[] = [];
    for (let row = Math.floor(area.y / SIDE); row * SIDE < bottom(area); row++) {
      for (let column = Math.floor(area.x / SIDE); column * SIDE < right(area); column++) {
        const tile = this.#tileAt(column, row);
        if (tile.damaged) due.push(tile);
      }
    }
    const away = (tile: Tile): number => distance(centreOf(tile.box), centreOf(box));
    if (this.#tiles.size > MOST_TILES) {
      const nearest = [...this.#tiles].sort(([, a], [, b]) => away(a) - away(b));
      for (const [key, tile] of nearest.slice(MOST_TILES)) {
        if (overlap(tile.box, box)) continue;
        tile.sheet?.discard();
        this.#tiles.delete(key);
      }
    }
    return due.sort((a, b) => away(a) - away(b));
  }

  sheetOf(tile: Tile): Sheet {
    if (tile.sheet) return tile.sheet;
    const [x, y] = [tile.column * SIDE, tile.row * SIDE];
    const sheet = new Sheet(document.createElement('canvas'), INK.ground);
    sheet.resize({ width: SIDE + BLEED, height: SIDE + BLEED });
    sheet.camera = { ...this.camera, x: this.camera.x - x, y: this.camera.y - y };
    Object.assign(sheet.element.style, { left: `${x}px`, top: `${y}px` });
    this.#element.append(sheet.element);
    return (tile.sheet = sheet);
  }

  discard(): void {
    for (const { sheet } of this.#tiles.values()) sheet?.discard();
    this.#element.remove();
  }

  #tileAt(column: number, row: number): Tile {
    const key = `${column},${row}`;
    let tile = this.#tiles.get(key);
    if (!tile) {
      const [width, height] = [SIDE + BLEED, SIDE + BLEED];
      const box = boxToPlan(this.camera, { x: column * SIDE, y: row * SIDE, width, height });
      this.#tiles.set(key, (tile = { column, row, box, damaged: box }));
    }
    return tile;
  }
}
