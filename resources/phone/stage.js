// The pieces, gliding from where they were, and the lights and lines over them.

import { pictures } from "./pictures.js";

/** @import { Area, Piece, Point, Scene, Trail } from "./types.js" */
/** @typedef {{colour: string, strong?: boolean, dashed?: boolean}} Light */

const GLIDE_MS = 300;
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  /** @type {Map<string, Piece>} */
  pieces = new Map();
  /** @type {Map<string, Light>} */
  lights = new Map();
  /** @type {Piece[]} Shown for as long as something is held or picked. */
  extras = [];
  /** @type {Trail} */
  trail = [];
  /** @type {Scene | null} */
  scene = null;
  /** @type {Map<string, Point>} */
  #starts = new Map();
  /** @type {Map<string, HTMLImageElement>} What each last wore, until its new picture comes. */
  #worn = new Map();
  #began = 0;

  /** @param {Scene} scene */
  show(scene) {
    const old = this.pieces;
    this.scene = scene;
    this.pieces = new Map(scene.pieces.map((piece) => [piece.key, piece]));
    this.#starts.clear();
    for (const piece of calm.matches ? [] : scene.pieces) {
      const start = [piece.key, ...(piece.from ?? [])].map((key) => old.get(key)).find(Boolean);
      if (start && (start.x !== piece.x || start.y !== piece.y)) this.#starts.set(piece.key, start);
    }
    for (const key of this.#worn.keys()) if (key && !this.pieces.has(key)) this.#worn.delete(key);
    this.#began = performance.now();
  }

  get moving() {
    return this.#starts.size > 0 && performance.now() - this.#began < GLIDE_MS;
  }

  /**
   * The keys of the pieces at a point, uppermost first, as far down as a solid one.
   * @param {Point} point
   */
  under(point) {
    const found = [];
    for (const piece of [...this.pieces.values()].reverse()) {
      if (gap(piece, point) > 0) continue;
      found.push(piece.key, ...(piece.part ? [piece.part] : []));
      if (piece.solid) break;
    }
    return found;
  }

  /**
   * Which of these pieces a finger means: one that it is on, or else the nearest within reach.
   * @param {Point} point
   * @param {Set<string>} keys
   * @param {number} reach
   */
  meant(point, keys, reach) {
    const under = this.under(point);
    const covered = under.some((key) => this.pieces.get(key)?.solid);
    const touched = under.filter((key) => keys.has(key)).flatMap((key) => this.pieces.get(key) ?? []);
    const [top] = touched;
    // Tiles and cubes interlock, so among those of one size the nearest middle decides. Cards overlap, and do not.
    const alike = touched.filter((piece) => piece === top || (piece.w === top.w && piece.h === top.h && piece.h < 90));
    const near = [...keys].flatMap((key) => this.pieces.get(key) ?? []).filter((piece) => gap(piece, point) <= reach);
    const away = (/** @type {Piece} */ piece) => Math.hypot(piece.x - point.x, piece.y - point.y);
    return (top || covered ? alike : near).sort((one, other) => away(one) - away(other))[0]?.key;
  }

  /**
   * @param {CanvasRenderingContext2D} p In the table's units.
   * @param {Area} area
   * @param {number} pixel The size of one, in those units.
   */
  paint(p, [left, top, width, height], pixel) {
    if (!this.scene) return;
    const backdrop = this.#wear("", this.scene.backdrop);
    if (backdrop && top < this.scene.size[1] && left < this.scene.size[0])
      p.drawImage(backdrop, 0, 0, ...this.scene.size);
    const done = 1 - (1 - Math.min(1, (performance.now() - this.#began) / GLIDE_MS)) ** 3;
    for (const piece of this.pieces.values()) {
      const start = this.#starts.get(piece.key) ?? piece;
      const [x, y] = [start.x + (piece.x - start.x) * done, start.y + (piece.y - start.y) * done];
      const reach = Math.max(piece.w, piece.h) / 2 + piece.margin;
      if (x + reach < left || x - reach > left + width || y + reach < top || y - reach > top + height) continue;
      paintPiece(p, { ...piece, x, y }, this.#wear(piece.key, piece.picture), this.lights.get(piece.key), pixel);
    }
    p.save();
    Object.assign(p, { strokeStyle: "#5fe0c0", lineWidth: 3 * pixel, lineCap: "round" });
    p.setLineDash([pixel, 6 * pixel]);
    for (const line of this.trail) {
      p.beginPath();
      for (const [x, y] of line) p.lineTo(x, y);
      p.stroke();
    }
    p.restore();
    for (const piece of this.extras) paintPiece(p, piece, pictures.get(piece.picture ?? ""), undefined, pixel);
  }

  /**
   * @param {string} key
   * @param {string | undefined} name
   */
  #wear(key, name) {
    const picture = pictures.get(name ?? "");
    if (picture) this.#worn.set(key, picture);
    return name ? this.#worn.get(key) : undefined;
  }
}

/**
 * How far a point is outside a piece.
 * @param {Piece} piece
 * @param {Point} point
 */
function gap(piece, point) {
  const [dx, dy, turn] = [point.x - piece.x, point.y - piece.y, ((piece.angle ?? 0) * Math.PI) / 180];
  const [x, y] = [dx * Math.cos(turn) + dy * Math.sin(turn), dy * Math.cos(turn) - dx * Math.sin(turn)];
  return Math.hypot(Math.max(0, Math.abs(x) - piece.w / 2), Math.max(0, Math.abs(y) - piece.h / 2));
}

/**
 * @param {CanvasRenderingContext2D} p
 * @param {Piece} piece
 * @param {HTMLImageElement | undefined} picture
 * @param {Light | undefined} light
 * @param {number} pixel
 */
function paintPiece(p, { x, y, w, h, margin, angle = 0, faint = 0 }, picture, light, pixel) {
  p.save();
  p.translate(x, y);
  p.rotate((angle * Math.PI) / 180);
  p.globalAlpha = 1 - faint;
  if (picture) p.drawImage(picture, -w / 2 - margin, -h / 2 - margin, w + 2 * margin, h + 2 * margin);
  if (light) {
    const round = Math.abs(w - h) < 14 && w < 80;
    Object.assign(p, { globalAlpha: 1, strokeStyle: light.colour, lineWidth: (light.strong ? 3.5 : 2) * pixel });
    p.fillStyle = light.colour + (light.strong ? "44" : "18");
    p.setLineDash(light.dashed ? [4 * pixel, 3 * pixel] : []);
    p.beginPath();
    const grown = round && w > 44 ? -3 : 2;
    p.roundRect(-w / 2 - grown, -h / 2 - grown, w + 2 * grown, h + 2 * grown, round ? w : 9);
    p.fill();
    p.stroke();
  }
  p.restore();
}
