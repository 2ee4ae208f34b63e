// The game that the page holds, and any position of it put together again.

import { byId } from "../dom.js";
import { loadPicture } from "../pictures.js";

/** @import { LogLine, Scene } from "../types.js" */
/** @import { Line, Piece, Story } from "./types.js" */

/** How many of a frame's numbers are parts of the scene. The rest are pieces. */
const GROUPS = 4;

/** @type {Story} */
export const story = JSON.parse(byId("story").textContent ?? "");
export const game = story.lines[0];
const { album } = story;
const loaded = new Set();

/** @param {Line} line */
export function lastOf(line) {
  return line.first + line.steps.length - 1;
}

/**
 * The line that a position really belongs to.
 * @param {Line} line
 * @param {number} index
 * @returns {Line}
 */
export function ownerOf(line, index) {
  return index < line.first ? ownerOf(story.lines[line.parent], index) : line;
}

/**
 * From the start of the game, and so by index.
 * @param {Line} line
 * @returns {import("./types.js").Step[]}
 */
export function stepsOf(line) {
  return line === game ? line.steps : [...stepsOf(story.lines[line.parent]).slice(0, line.first), ...line.steps];
}

/**
 * A line's own entries of some kind, after those that it shares.
 * @template {[number, ...unknown[]] | number[]} T
 * @param {Line} line
 * @param {(line: Line) => T[]} entries Each begins with its index.
 * @returns {T[]}
 */
export function along(line, entries) {
  const earlier = line === game ? [] : along(story.lines[line.parent], entries);
  return [...earlier.filter((entry) => entry[0] < line.first), ...entries(line)];
}

/**
 * The indexes to step between. Stepping by move passes over those after which nothing looks different.
 * @param {Line} line
 * @param {"move" | "turn"} stride
 */
export function stopsOf(line, stride) {
  const marks = along(line, (each) => [...each.notes, ...each.mistakes]).map(([index]) => index);
  const forks = story.lines.slice(1).filter((each) => ownerOf(line, each.first - 1) === story.lines[each.parent]);
  const moves = stepsOf(line).flatMap(([splices, log], index) => (splices.length || log.length ? [index] : []));
  const stops =
    stride === "turn"
      ? along(line, (each) => each.turns.map((index) => [index])).flat()
      : [...moves, ...marks, ...forks.map((each) => each.first - 1)];
  return [0, ...stops, lastOf(line)].sort((one, other) => one - other);
}

/**
 * @param {Line} line
 * @param {number} index
 * @returns {Scene}
 */
export function sceneAt(line, index) {
  /** @type {number[]} */
  const frame = [];
  for (const [splices] of stepsOf(line).slice(0, index + 1)) {
    for (const [at, count, ...fresh] of splices) frame.splice(at, count, ...fresh);
  }
  /** @type {Piece[]} */
  const pieces = frame.slice(GROUPS).map((number) => {
    const [key, kind, tip, x, y] = album[number];
    return { ...album[kind], key: album[key], tip: album[tip], x, y };
  });
  const scene = Object.assign({ pieces }, ...frame.slice(0, GROUPS).map((number) => album[number]));
  for (const name of [scene.backdrop, ...pieces.map((piece) => piece.picture)]) fetchPicture(name);
  return scene;
}

/**
 * @param {Line} line
 * @param {number} index
 * @returns {{index: number, line: LogLine}[]}
 */
export function logAt(line, index) {
  const steps = stepsOf(line).slice(0, index + 1);
  return steps.flatMap(([, log], index) => log.map((number) => ({ index, line: album[number] })));
}

/** @param {string | undefined} name */
export function fetchPicture(name) {
  if (name && !loaded.has(name)) loadPicture(name, `data:image/webp;base64,${album[Number(name)]}`);
  loaded.add(name);
}
