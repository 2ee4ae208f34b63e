// Touches on a pane, as taps, holds, drags, pans and pinches. A mouse works too.

/** @import { Point } from "./types.js" */
/**
 * @typedef {object} Listener
 * @property {(point: Point) => void} tap
 * @property {(point: Point) => void} hold
 * @property {(point: Point) => boolean} lift Whether there is a piece to carry. If not, the pane is panned.
 * @property {(point: Point) => void} carry
 * @property {(point: Point | null) => void} drop With null, it is put back.
 * @property {() => void} moved The pane has.
 */

const SLOP = 9;
const HOLD_MS = 450;
const WHEEL_ZOOM = 0.998;

/**
 * @param {import("./pane.js").Pane} pane
 * @param {Listener} listener
 */
export function follow(pane, listener) {
  const { canvas } = pane;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {"down" | "carrying" | "panning" | "held"} */
  let doing = "held";
  let timer = 0;

  canvas.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, point);
    clearTimeout(timer);
    if (doing === "carrying") listener.drop(null);
    doing = fingers.size > 1 ? "panning" : "down";
    if (doing === "down") timer = setTimeout(() => (doing = "held"), HOLD_MS);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [before, point] = [fingers.get(event.pointerId), pointOf(event)];
    if (!before) return;
    if (doing === "down" || doing === "held") {
      if (distance(before, point) < SLOP) return;
      clearTimeout(timer);
      doing = listener.lift(before) ? "carrying" : "panning";
    }
    fingers.set(event.pointerId, point);
    if (doing === "carrying") return listener.carry(point);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      pane.pull(middle(before, other), middle(point, other), distance(point, other) / (distance(before, other) || 1));
    else pane.pull(before, point);
    listener.moved();
  });

  /** @param {PointerEvent} event */
  const end = (event) => {
    const start = fingers.get(event.pointerId);
    if (!start) return;
    const [did, lifted] = [doing, event.type === "pointerup"];
    fingers.delete(event.pointerId);
    clearTimeout(timer);
    doing = "panning";
    if (did === "carrying") listener.drop(lifted ? pointOf(event) : null);
    else if (lifted && did === "down") listener.tap(start);
    else if (lifted && did === "held") listener.hold(start);
  };
  canvas.addEventListener("pointerup", end);
  canvas.addEventListener("pointercancel", end);
  // Otherwise the click that a browser makes of a tap would land on whatever the tap has just opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    pane.pull(pointOf(event), pointOf(event), WHEEL_ZOOM ** event.deltaY);
    listener.moved();
  });
}

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(one: Point, other: Point) => Point} */
const middle = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
