// The chart, which is also the timeline.

import { byId, make } from "../dom.js";
import { word } from "../memory.js";
import { along, game, lastOf, story } from "./story.js";

/** @import { Line } from "./types.js" */

const [SIDE, TOP, FOOT] = [12, 4, 11];
const [RULE, CURSOR, NOTE, BRANCH] = ["#34465c", "#e9eff6", "#a9c8ff", "#5fe0c0"];

export class Chart {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("chart"));
  #picker = /** @type {HTMLSelectElement} */ (byId("charts"));
  #line = game;
  #index = 0;

  /** @param {(index: number) => void} go */
  constructor(go) {
    const canvas = this.#canvas;
    this.#picker.append(...story.charts.map((chart) => make("option", "", chart.title)));
    this.#picker.onchange = () => this.#draw();
    this.#picker.setAttribute("aria-label", word("chart"));
    canvas.setAttribute("aria-label", word("timeline"));
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      go(this.#indexAt(event, true));
    };
    canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && go(this.#indexAt(event, false));
    new ResizeObserver(() => this.#draw()).observe(canvas);
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  show(line, index) {
    [this.#line, this.#index] = [line, index];
    Object.assign(this.#canvas, { ariaValueNow: index, ariaValueMax: lastOf(line) });
    this.#draw();
  }

  get #length() {
    return Math.max(1, lastOf(game), lastOf(this.#line));
  }

  /** @returns {[index: number, colour: string][]} */
  get #marks() {
    const line = this.#line;
    const forks = story.lines.filter((each) => story.lines[each.parent] === line);
    return /** @type {[number, string][]} */ ([
      ...along(line, (each) => each.mistakes).map(([index, , colour]) => [index, colour]),
      ...forks.map((each) => [each.first - 1, BRANCH]),
      ...along(line, (each) => each.notes).map(([index]) => [index, NOTE]),
    ]);
  }

  /** @param {number} index */
  #x(index) {
    return SIDE + ((this.#canvas.clientWidth - 2 * SIDE) * index) / this.#length;
  }

  /**
   * A finger covers many moves, so with `snap` one that lands on a mark means that.
   * @param {PointerEvent} event
   * @param {boolean} snap
   */
  #indexAt(event, snap) {
    const x = event.clientX - this.#canvas.getBoundingClientRect().x;
    const away = (/** @type {number} */ index) => Math.abs(this.#x(index) - x);
    const near = this.#marks.map(([index]) => index).filter((index) => snap && away(index) < 6);
    const under = Math.round(((x - SIDE) / (this.#canvas.clientWidth - 2 * SIDE)) * this.#length);
    return near.sort((one, other) => away(one) - away(other))[0] ?? under;
  }

  #draw() {
    const [canvas, number, line] = [this.#canvas, this.#picker.selectedIndex, this.#line];
    const [p, { clientWidth: width, clientHeight: height }] = [canvas.getContext("2d"), canvas];
    if (!p || !width) return;
    const { series, percent } = story.charts[number];
    const [points, behind] = [along(line, (each) => each.points[number]), line === game ? [] : game.points[number]];
    const figures = [0, percent ? 100 : 1, ...[...points, ...behind].flatMap((point) => point.slice(1))];
    const [low, high] = [Math.min(...figures), Math.max(...figures)];
    const y = (/** @type {number} */ figure) => TOP + ((height - TOP - FOOT) * (high - figure)) / (high - low);
    const stroke = (/** @type {number[][]} */ path, /** @type {string} */ strokeStyle, lineWidth = 1, alpha = 1) => {
      Object.assign(p, { strokeStyle, lineWidth, globalAlpha: alpha, lineJoin: "round" }).beginPath();
      for (const [index, figure] of path) p.lineTo(this.#x(index), y(figure));
      p.stroke();
    };
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    p.scale(devicePixelRatio, devicePixelRatio);
    for (const level of [low, (low + high) / 2, high])
      stroke(
        [0, this.#length].map((index) => [index, level]),
        RULE,
      );
    series.forEach(([, colour], at) => {
      const own = (/** @type {number[]} */ point) => [point[0], point[at + 1]];
      stroke(behind.map(own), colour, 1, 0.35);
      stroke(points.map(own), colour, 1.6);
    });
    for (const [index, colour] of this.#marks) {
      p.fillStyle = colour;
      p.fillRect(this.#x(index) - 1.5, height - FOOT + 3, 3, FOOT - 5);
    }
    stroke(
      [low, high].map((level) => [this.#index, level]),
      CURSOR,
      2,
    );
    this.#writeLegend(points.filter((point) => point[0] <= this.#index).pop() ?? []);
  }

  /** @param {number[]} point */
  #writeLegend(point) {
    const { series, percent } = story.charts[this.#picker.selectedIndex];
    const seats = series.map(([name]) => name).join() === story.charts[0].series.map(([name]) => name).join();
    const entries = series.map(([name, colour], at) => {
      const entry = make("span", "", `${point[at + 1] ?? ""}${percent ? "%" : ""}`, seats ? "" : ` ${name}`);
      entry.style.color = colour;
      return Object.assign(entry, { title: name });
    });
    byId("legend").replaceChildren(...entries);
  }
}
