// A canvas that shows some areas of the table, set in rows, and can be pinched and panned.

import { byId } from "./dom.js";
import { calm } from "./stage.js";

/** @import { Area, Point } from "./types.js" */
/** @typedef {{x: number, y: number, scale: number}} Camera The middle of the view, and pixels to a unit. */
/** @typedef {{area: Area, x: number, y: number}} Block */

const LARGEST = 2.2;
const LARGEST_ROWS = 1.25;
const COMFORTABLE = 0.72;
const MARGIN = 70;
const ROW_GAP = 4;
const MOVE_MS = 260;

export class Pane {
  /** @type {Block[]} */
  #blocks = [];
  /** @type {Camera} */
  #camera = { x: 0, y: 0, scale: 0 };
  /** @type {Camera} */
  #from = this.#camera;
  #began = -Infinity;
  #extent = [1, 1];
  #laidOut = "";

  /**
   * @param {string} id
   * @param {import("./stage.js").Stage} stage
   */
  constructor(id, stage) {
    this.canvas = /** @type {HTMLCanvasElement} */ (byId(id));
    this.stage = stage;
  }

  get scale() {
    return this.#camera.scale;
  }

  get moving() {
    return performance.now() - this.#began < MOVE_MS;
  }

  get #size() {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  get #smallest() {
    return Math.min(this.#size[0] / this.#extent[0], this.#size[1] / this.#extent[1], LARGEST_ROWS);
  }

  /**
   * In as many rows as lets them be largest. Returns whether that has changed anything.
   * @param {Area[]} areas
   * @param {number} least The scale at which it is panned instead, if it would be much smaller than that.
   */
  arrange(areas, least = 0) {
    const [width, height] = this.#size;
    const signature = JSON.stringify([areas, width, height]);
    if (signature === this.#laidOut || !width) return false;
    this.#laidOut = signature;
    let scale = LARGEST_ROWS;
    const fits = () => {
      [this.#blocks, this.#extent] = inRows(areas, width / scale);
      return this.#extent[0] * scale <= width && this.#extent[1] * scale <= height;
    };
    while (!fits() && scale > 0.05) scale *= 0.97;
    if (scale < least * 0.72) {
      scale = Math.min(least, width / Math.max(...areas.map((area) => area[2])));
      fits();
    }
    this.#camera = this.#kept({ x: 0, y: Math.abs(scale - this.scale) < 0.03 ? this.#camera.y : 0, scale });
    this.#began = -Infinity;
    return true;
  }

  /** @param {Area} area Of a pane that has just one block. */
  show([left, top, width, height]) {
    const scale = Math.min(this.#size[0] / width, this.#size[1] / height);
    this.#moveTo({ x: left + width / 2, y: top + height / 2, scale });
  }

  /** All of it, or if all is already in view, as much as fills the pane. */
  toggleFit() {
    const filling = Math.max(this.#size[0] / this.#extent[0], this.#size[1] / this.#extent[1]);
    this.#moveTo({ ...this.#camera, scale: this.scale > this.#smallest * 1.02 ? 0 : filling });
  }

  /**
   * Bring these pieces into view: closely, or with `gently`, by sliding only if one is out of sight.
   * @param {Iterable<string>} keys
   */
  frame(keys, gently = false) {
    const spots = [...keys].flatMap((key) => this.#placed(key) ?? []);
    if (!spots.length || (gently && spots.every((spot) => this.#sees(spot)))) return;
    const [left, right] = span(spots.flatMap(({ x, w }) => [x - w / 2, x + w / 2]));
    const [top, bottom] = span(spots.flatMap(({ y, h }) => [y - h / 2, y + h / 2]));
    const fitting = Math.min(this.#size[0] / (right - left + MARGIN), this.#size[1] / (bottom - top + MARGIN));
    const scale = gently
      ? Math.min(Math.max(fitting, this.#blocks.length > 1 ? this.scale : 0), this.scale)
      : Math.min(fitting, COMFORTABLE);
    this.#moveTo({ x: (left + right) / 2, y: (top + bottom) / 2, scale });
  }

  /**
   * Keep what was under one point of the screen under another, and so many times larger.
   * @param {Point} from
   * @param {Point} to
   */
  pull(from, to, factor = 1) {
    const [held, { scale }] = [this.#content(from), this.#kept({ ...this.#camera, scale: this.scale * factor })];
    this.#camera = { ...this.#camera, scale };
    const now = this.#content(to);
    this.#camera = this.#kept({ x: this.#camera.x + held.x - now.x, y: this.#camera.y + held.y - now.y, scale });
    this.#began = -Infinity;
  }

  /**
   * The point of the table that shows at a point of the screen.
   * @param {Point} point
   * @returns {Point | undefined}
   */
  onTable(point) {
    const { x, y } = this.#content(point);
    const block = this.#blocks.find((each) => holds([each.x, each.y, each.area[2], each.area[3]], { x, y }));
    return block && { x: x - block.x + block.area[0], y: y - block.y + block.area[1] };
  }

  /**
   * Where a piece is on the screen, if it is in view.
   * @param {string} key
   * @returns {Point | undefined}
   */
  onScreen(key) {
    const [spot, box, { x, y, scale }] = [this.#placed(key), this.canvas.getBoundingClientRect(), this.#camera];
    if (!spot || !box.width || !this.#sees(spot)) return undefined;
    return { x: box.x + box.width / 2 + (spot.x - x) * scale, y: box.y + box.height / 2 + (spot.y - y) * scale };
  }

  paint() {
    const [[width, height], p] = [this.#size, this.canvas.getContext("2d")];
    if (!p || !width || !this.scale) return;
    const pixels = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (this.canvas.width !== pixels[0] || this.canvas.height !== pixels[1])
      [this.canvas.width, this.canvas.height] = pixels;
    const left = (1 - Math.min(1, (performance.now() - this.#began) / MOVE_MS)) ** 3;
    const eased = (/** @type {keyof Camera} */ name) =>
      this.#camera[name] + (this.#from[name] - this.#camera[name]) * left;
    p.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    p.clearRect(0, 0, width, height);
    p.translate(width / 2, height / 2);
    p.scale(eased("scale"), eased("scale"));
    p.translate(-eased("x"), -eased("y"));
    for (const { area, x, y } of this.#blocks) {
      p.save();
      p.translate(x - area[0], y - area[1]);
      p.beginPath();
      p.rect(area[0], area[1], area[2] + 0.6 / this.scale, area[3]);
      p.clip();
      this.stage.paint(p, area, 1 / this.scale);
      p.restore();
    }
  }

  /** @param {Camera} camera */
  #moveTo(camera) {
    [this.#from, this.#camera] = [this.#camera, this.#kept(camera)];
    this.#began = calm.matches ? -Infinity : performance.now();
  }

  /**
   * So that it shows nothing beyond the edges that it need not.
   * @param {Camera} camera
   */
  #kept(camera) {
    const scale = Math.max(this.#smallest, Math.min(LARGEST, camera.scale));
    const [x, y] = [camera.x, camera.y].map((middle, axis) => {
      const [half, whole] = [this.#size[axis] / scale / 2, this.#extent[axis]];
      return 2 * half >= whole ? whole / 2 : Math.max(half, Math.min(whole - half, middle));
    });
    return { x, y, scale };
  }

  /** @param {Point} point */
  #content(point) {
    const [box, { x, y, scale }] = [this.canvas.getBoundingClientRect(), this.#camera];
    return { x: x + (point.x - box.x - box.width / 2) / scale, y: y + (point.y - box.y - box.height / 2) / scale };
  }

  /** @param {string} key */
  #placed(key) {
    const piece = this.stage.pieces.get(key);
    if (!piece) return undefined;
    const { x, y, w, h } = piece;
    /** A wide zone counts as being in the last block that it lies behind. */
    const behind = (/** @type {Block} */ { area }) =>
      holds([x - w / 2, y - h / 2, w, h], { x: area[0] + area[2] / 2, y }) && holds(area, { x: area[0], y });
    const home = this.#blocks.find((each) => holds(each.area, piece));
    const block = home ?? this.#blocks.filter(behind).pop();
    return (
      block && { x: block.x + (home ? x - block.area[0] : block.area[2] / 2), y: block.y + y - block.area[1], w, h }
    );
  }

  /** @param {Point} spot */
  #sees(spot) {
    const { x, y, scale } = this.#camera;
    return Math.abs(spot.x - x) * scale <= this.#size[0] / 2 && Math.abs(spot.y - y) * scale <= this.#size[1] / 2;
  }
}

/**
 * @param {Area} area
 * @param {Point} point
 */
export function holds([left, top, width, height], { x, y }) {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

/** @param {number[]} values */
function span(values) {
  return [Math.min(...values), Math.max(...values)];
}

/**
 * @param {Area[]} areas
 * @param {number} room
 * @returns {[Block[], number[]]}
 */
function inRows(areas, room) {
  let [x, y, right, bottom] = [0, 0, 1, 1];
  const blocks = areas.map((area) => {
    if (x && x + area[2] > room) [x, y] = [0, bottom + ROW_GAP];
    const block = { area, x, y };
    x += area[2];
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y + area[3])];
    return block;
  });
  return [blocks, [right, bottom]];
}
