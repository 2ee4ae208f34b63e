// All that is round the panes: the prompt, the seats, the buttons and the tabs.

import { button, byId, fill, make, toggle } from "./dom.js";
import { languages } from "./door.js";
import { chipOf, drawPrompt } from "./heading.js";
import { send } from "./link.js";
import { recall, remember, word } from "./memory.js";
import { closeSheet, list, openSheet, showResult } from "./sheets.js";

/** @import { Action, Scene } from "./types.js" */

const PAGES = ["own", "players", "log"];
const TALL_TRAY = 240;
const MOST_LETTERS = 64;

export class Controls {
  page = "own";

  /**
   * @param {import("./table.js").Table} table
   * @param {(action: Action) => void} perform
   */
  constructor(table, perform) {
    this.table = table;
    this.perform = perform;
    table.addEventListener("hand", () => this.draw());
    table.addEventListener("seat", (event) => this.#lookAt(/** @type {CustomEvent<number>} */ (event).detail));
    byId("fit").onclick = () => {
      table.board.toggleFit();
      table.repaint();
    };
  }

  /** @param {string} page */
  turnTo(page) {
    this.page = page;
    for (const each of PAGES) byId(`${each}-page`).hidden = each !== page;
    byId("log-page").scrollTop = byId("log-page").scrollHeight;
    this.draw();
  }

  draw() {
    const { scene } = this.table.stage;
    if (!scene) return;
    byId("fit").setAttribute("aria-label", word("fit"));
    byId("progress").textContent = [scene.title, scene.progress].filter(Boolean).join(" · ");
    byId("game").style.setProperty(
      "--own",
      scene.own.some(([, top, , height]) => top >= scene.size[1] && height > TALL_TRAY) ? "13fr" : "9fr",
    );
    byId("count").textContent = scene.count;
    byId("notes").textContent = scene.notes.join(" ");
    byId("asking").classList.toggle("asked", scene.asked);
    drawPrompt(scene);
    fill(
      byId("seats"),
      scene.seats.map((_, seat) => this.#seat(scene, seat)),
    );
    fill(
      byId("bar"),
      this.table.hand.held ? this.#meanings() : this.#buttons(scene),
      scene.offer + this.table.hand.held + this.table.hand.target,
    );
    fill(byId("tabs"), this.#tabs(scene), scene.offer);
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   */
  #seat(scene, seat) {
    const [{ key, state }, { table }] = [scene.seats[seat], this];
    const lit = table.hand.targets.has(key);
    return chipOf(scene, seat, () => (lit ? table.aimAt(key) : this.#lookAt(seat)), lit ? "lit" : state);
  }

  /** @param {number} seat */
  #lookAt(seat) {
    send({ type: "focus", seat });
    this.turnTo("own");
  }

  #meanings() {
    const { table } = this;
    const { meanings } = table.hand;
    const cancel = button("✕", () => table.letGo(), "small");
    cancel.setAttribute("aria-label", word("cancel"));
    if (!meanings.length) return [cancel, make("p", "", word("aim"))];
    return [cancel, ...this.#fitted(meanings, (action) => (action.costly ? "costly" : "primary"))];
  }

  /** @param {Scene} scene */
  #buttons(scene) {
    const of = (/** @type {string} */ place) => scene.actions.filter((action) => action.place === place);
    const pressed = of("bar").sort((one, other) => Number(one.primary ?? 0) - Number(other.primary ?? 0));
    const { result } = scene;
    const news = pressed.length || result ? [] : [make("p", "", byId("log-page").lastElementChild?.textContent ?? "")];
    return [
      ...news,
      ...(of("talk").length ? [button(word("talk"), () => list(of("talk"), this.perform), "small")] : []),
      ...this.#fitted(pressed, (action) => (action.primary ? "primary" : "")),
      ...(result ? [button(word("result"), () => showResult(scene.prompt, result), "primary")] : []),
    ];
  }

  /**
   * Buttons that there is no room for go into a list.
   * @param {Action[]} actions
   * @param {(action: Action) => string} style
   */
  #fitted(actions, style) {
    const letters = actions.map((action) => action.label.replace(/[\u3000-\uffff]/g, "..")).join("").length;
    const crowded = actions.length > 3 || (actions.length > 1 && letters > MOST_LETTERS);
    const kept = crowded ? actions.filter((action) => action.primary).slice(0, 1) : actions;
    const rest = actions.filter((action) => !kept.includes(action));
    const more = button(`${rest[0]?.label} +${rest.length - 1} ›`.replace(" +0", ""), () => list(rest, this.perform));
    return [
      ...(crowded ? [more] : []),
      ...kept.map((action) => button(action.label, () => this.perform(action), style(action))),
    ];
  }

  /** @param {Scene} scene */
  #tabs(scene) {
    const titles = {
      own: scene.focus === scene.me ? word("own") : scene.seats[scene.focus].name.slice(0, 10),
      players: word("players"),
      log: word("log"),
    };
    const pages = Object.entries(titles).map(([page, title]) =>
      toggle(title, page === this.page, () =>
        page === "own" && this.page === page && scene.me !== null ? this.#lookAt(scene.me) : this.turnTo(page),
      ),
    );
    const tools = (scene.me === null ? [] : ["undo", "hint"]).map((place) => {
      const action = scene.actions.find((each) => each.place === place);
      return Object.assign(
        button(word(place), () => action && this.perform(action)),
        { disabled: !action },
      );
    });
    return [...pages, ...tools, button(word("more"), () => this.#more(scene))];
  }

  /** @param {Scene} scene */
  #more(scene) {
    const chime = toggle(
      word("chime"),
      !recall("quiet"),
      () => {
        remember("quiet", recall("quiet") ? "" : "yes");
        this.#more(scene);
      },
      "entry",
    );
    openSheet([
      Object.assign(
        button(word("moves"), () => send({ type: "moves" }), "entry"),
        { disabled: !scene.listed },
      ),
      button(word("rules"), () => send({ type: "rules", topic: "" }), "entry"),
      chime,
      languages(closeSheet),
    ]);
  }
}
