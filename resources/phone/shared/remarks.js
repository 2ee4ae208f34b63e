// What is said of a position, and the contents: every note, variation and mistake.

import { button, byId, make } from "../dom.js";
import { word } from "../memory.js";
import { closeSheet, openSheet, showResult } from "../sheets.js";
import { game, ownerOf, stepsOf, story } from "./story.js";

/** @import { Scene } from "../types.js" */
/** @import { Go, Line } from "./types.js" */

/**
 * @param {Line} line
 * @param {number} index
 * @param {Scene} scene
 * @param {Go} go
 */
export function drawRemarks(line, index, { prompt, result }, go) {
  const owner = ownerOf(line, index);
  const notes = owner.notes.filter(([at]) => at === index).map(([, text]) => make("p", "written", text));
  const forks = story.lines.filter((each) => story.lines[each.parent] === owner && each.first === index + 1);
  byId("remarks").replaceChildren(
    ...(result ? [button(word("result"), () => showResult(prompt, result))] : []),
    ...notes,
    ...forks.filter((each) => each !== line).map((each) => button(`${titleOf(each)} ›`, () => go(each, each.first))),
    ...stepsOf(line)[index][2].map((number) => coloured("p", story.album[number])),
  );
  byId("remarks").scrollTop = 0;
  byId("branch").hidden = line === game;
  byId("branch").replaceChildren(
    make("p", "", titleOf(line)),
    button(word("leave"), () => go(game, partingOf(line, index))),
  );
}

/** @param {Go} go */
export function showContents(go) {
  /** @type {(line: Line, index: number, text: HTMLElement) => HTMLElement} */
  const entry = (line, index, text) => {
    const made = button("", () => [closeSheet(), go(line, index)], "entry");
    made.append(make("span", "muted", String(index)), text);
    return made;
  };
  const sections = {
    notes: story.lines.flatMap((line) =>
      line.notes.map(([at, text]) => entry(line, at, make("span", "written", text))),
    ),
    variations: story.lines.slice(1).map((line) => entry(line, line.first, make("span", "", line.name))),
    mistakes: game.mistakes.map(([at, ...said]) => entry(game, at, coloured("span", said))),
  };
  openSheet([
    make("h1", "", story.title),
    ...story.about.map((text) => make("p", "muted", text)),
    ...Object.entries(sections).flatMap(([name, all]) => (all.length ? [make("h2", "", word(name)), ...all] : [])),
  ]);
}

/**
 * How much of the way to a position the game shares.
 * @param {Line} line
 * @param {number} index
 * @returns {number}
 */
export function partingOf(line, index) {
  return line === game ? index : partingOf(story.lines[line.parent], Math.min(index, line.first - 1));
}

/** @param {Line} line */
function titleOf(line) {
  return word("variation").replace("{name}", () => line.name);
}

/**
 * @param {"p" | "span"} tag
 * @param {string[]} said Its text and its colour.
 */
function coloured(tag, [text, colour]) {
  const made = make(tag, "", text);
  made.style.color = colour;
  return made;
}
