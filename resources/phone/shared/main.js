// A shared game: the reader's place in it, and the buttons that move it.

import { button, byId, fill, toggle } from "../dom.js";
import { chipOf, drawPrompt } from "../heading.js";
import { writeLog } from "../log.js";
import { learn, word } from "../memory.js";
import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { drawRemarks, partingOf, showContents } from "./remarks.js";
import { game, lastOf, logAt, sceneAt, stopsOf, story } from "./story.js";

/** @import { Scene } from "../types.js" */
/** @import { Line } from "./types.js" */

const PAGES = ["own", "players", "log"];
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "start", End: "end", n: "next_mistake" };

learn(story.words);
const board = new Board();
const chart = new Chart((to) => to !== index && go(line, to));
let [line, index, page] = [game, 0, "own"];
/** @type {ReturnType<typeof logAt>} */
let log = [];

/** @type {Record<string, [sign: string, style: string, leadsTo: () => [Line, number | undefined]]>} */
const MOVES = {
  start: ["⇤", "", () => [line, 0]],
  previous_turn: ["«", "", () => [line, before("turn")]],
  previous_move: ["‹", "step", () => [line, before("move")]],
  next_move: ["›", "step primary", () => [line, after("move")]],
  next_turn: ["»", "", () => [line, after("turn")]],
  end: ["⇥", "", () => [line, lastOf(line)]],
  next_mistake: [word("next_mistake"), "worded", comingMistake],
};

/** @param {"move" | "turn"} stride */
function before(stride) {
  return stopsOf(line, stride)
    .reverse()
    .find((stop) => stop < index);
}

/** @param {"move" | "turn"} stride */
function after(stride) {
  return stopsOf(line, stride).find((stop) => stop > index);
}

/**
 * One of this variation's own, or else the game's next from where the two part, or else its first.
 * @returns {[Line, number | undefined]}
 */
function comingMistake() {
  const own = line.mistakes.find(([at]) => at > index);
  const games = game.mistakes.find(([at]) => at > partingOf(line, index)) ?? game.mistakes[0];
  return own ? [line, own[0]] : [game, games?.[0]];
}

/**
 * @param {Line} toLine
 * @param {number | undefined} toIndex
 */
function go(toLine, toIndex) {
  if (toIndex === undefined) return;
  [line, index] = [toLine, Math.max(0, Math.min(lastOf(toLine), toIndex))];
  const scene = sceneAt(line, index);
  byId("progress").textContent = [story.title, scene.progress].filter(Boolean).join(" · ");
  byId("count").textContent = word("place")
    .replace("{number}", `${index}`)
    .replace("{count}", `${lastOf(line)}`);
  byId("notes").textContent = scene.notes.join(" ");
  drawPrompt(scene);
  drawRemarks(line, index, scene, go);
  fill(
    byId("seats"),
    scene.seats.map(({ key, state }, seat) => chipOf(scene, seat, () => board.describe(key), state)),
  );
  for (const [name, [, , leadsTo]] of Object.entries(MOVES)) {
    const [there, at] = leadsTo();
    byId(name).toggleAttribute("disabled", at === undefined || (there === line && at === index));
  }
  drawLog();
  drawTabs(scene);
  board.show(scene);
  chart.show(line, index);
}

function drawLog() {
  const known = log;
  log = logAt(line, index);
  const differs = log.findIndex((row, at) => row.line !== known[at]?.line);
  const kept = differs < 0 ? log.length : differs;
  writeLog(
    kept,
    log.slice(kept).map((row) => row.line),
  );
}

/** @param {Scene} scene */
function drawTabs(scene) {
  const titles = [scene.seats[scene.focus].name, word("players"), word("log")];
  const turnTo = (/** @type {string} */ wanted) => {
    page = wanted;
    go(line, index);
  };
  const tabs = PAGES.map((each, at) => toggle(titles[at], each === page, () => turnTo(each)));
  fill(byId("tabs"), [...tabs, button(word("contents"), () => showContents(go))]);
  for (const each of PAGES) byId(`${each}-page`).hidden = each !== page;
  byId("log-page").scrollTop = byId("log-page").scrollHeight;
}

for (const [name, [sign, style, leadsTo]] of Object.entries(MOVES)) {
  const made = button(sign, () => go(...leadsTo()), style);
  byId("bar").append(Object.assign(made, { id: name, title: word(name), ariaLabel: word(name) }));
}
byId("log-page").onclick = ({ target }) =>
  go(line, log[[...byId("log-page").children].findIndex((row) => row.contains(/** @type {Node} */ (target)))]?.index);
addEventListener("keydown", (event) => {
  const name = KEYS[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || byId("sheet").hasAttribute("open")) return;
  event.preventDefault();
  byId(name in MOVES ? name : `${name}_${event.shiftKey ? "turn" : "move"}`).click();
});
byId("fit").ariaLabel = word("fit");
byId("game").hidden = false;
go(game, game.turns[1] ?? lastOf(game));
