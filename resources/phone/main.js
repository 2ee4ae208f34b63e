// The page: it shows what the desktop sends, and sends back the number of an action.

import { showAid } from "./aid.js";
import { Controls } from "./controls.js";
import { byId, make } from "./dom.js";
import { showDoor, showOnly } from "./door.js";
import { connect, key, send } from "./link.js";
import { writeLog } from "./log.js";
import { remember } from "./memory.js";
import { ask, closeIfStale, closeSheet, list, showResult, showRules, showTip } from "./sheets.js";
import { signalTurn, toast } from "./signals.js";
import { Table } from "./table.js";

/** @import { Action, News, Scene } from "./types.js" */

/** How long a seat must have waited for being asked again to count as its turn coming. */
const AWAY_MS = 2500;
/** So that the second tap of a double tap does not land on what the first has brought up. */
const SETTLE_MS = 250;

export const table = new Table((actions) => (actions.length === 1 ? perform(actions[0]) : list(actions, perform)));
const controls = new Controls(table, perform);
/** @type {Action[]} With the listed moves too, once they have been asked for. */
let listed = [];
let [askedAt, actedAt] = [-Infinity, -Infinity];

/** @param {Action} action */
function perform(action) {
  const offer = table.stage.scene?.offer;
  const number = (action.place === "list" ? listed : table.hand.actions).indexOf(action);
  const act = () => {
    if (performance.now() - actedAt < SETTLE_MS && action.place === "bar") return;
    actedAt = performance.now();
    closeSheet();
    toast("");
    table.letGo();
    if (number >= 0) send({ type: "do", offer, action: number });
  };
  if (action.question) ask(action, act);
  else act();
}

/** @param {Scene} scene */
function show(scene) {
  const before = table.stage.scene;
  [byId("door").hidden, byId("game").hidden, byId("aid").hidden] = [true, false, true];
  if (before?.asked) askedAt = performance.now();
  const called = scene.asked && !before?.asked && performance.now() - askedAt > AWAY_MS;
  if (scene.offer !== before?.offer) closeIfStale();
  if (called && controls.page === "log") controls.turnTo("own");
  writeLog(scene.kept, scene.log);
  table.show(scene);
  controls.draw();
  signalTurn(scene.title, scene.asked, called);
  const spoken = scene.kept ? scene.log.filter((line) => line.spoken) : [];
  if (scene.hint || before?.hint) toast(scene.hint?.lines.join("\n") ?? "", true);
  if (spoken.length) toast(spoken.map((line) => line.runs.map(([text]) => text).join("")).join("\n"));
  if (scene.result && !before?.result) showResult(scene.prompt, scene.result);
  if (!scene.result && before?.result) closeSheet();
}

/** @param {News} news */
function hear(news) {
  switch (news.type) {
    case "scene":
      return show(news);
    case "sheet":
      return showAid(news);
    case "words":
      remember("lang", (document.documentElement.lang = news.lang));
      return Object.entries(news.words).forEach(([name, text]) => remember(`word:${name}`, text));
    case "door":
      closeSheet();
      return showDoor(news);
    case "admitted":
      return remember(`token:${key}`, news.token);
    case "unknown":
      closeSheet();
      return showOnly(make("p", "warning", news.text));
    case "note":
      return toast(news.text);
    case "aim":
      return table.hand.held && news.offer === table.stage.scene?.offer && table.adorn(news.pieces, news.trail);
    case "moves":
      listed = news.actions;
      return (
        news.offer === table.stage.scene?.offer &&
        list(
          listed.filter((each) => each.place === "list"),
          perform,
        )
      );
    case "tip":
      table.adorn(news.pieces);
      return news.card || news.lines.length > 3 ? showTip(news) : toast(news.lines.join("\n"));
    case "rules":
      return showRules(news, (topic) => send({ type: "rules", topic }));
  }
}

connect(hear);
