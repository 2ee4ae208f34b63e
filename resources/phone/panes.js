// The three panes over one stage: the board, one seat's things, and all the players.

import { Pane } from "./pane.js";
import { arrivals } from "./pictures.js";
import { Stage } from "./stage.js";

/** @import { Scene } from "./types.js" */

export class Panes extends EventTarget {
  stage = new Stage();
  board = new Pane("table", this.stage);
  own = new Pane("own", this.stage);
  players = new Pane("players", this.stage);
  panes = [this.board, this.own, this.players];
  /** The scale at which a seat's things are panned, if they would be much smaller when whole. */
  legible = 0.62;
  #painting = false;

  constructor() {
    super();
    const resized = new ResizeObserver(() => this.arrange());
    for (const pane of this.panes) resized.observe(pane.canvas);
    arrivals.addEventListener("picture", () => this.repaint());
  }

  repaint() {
    if (this.#painting) return;
    this.#painting = true;
    requestAnimationFrame(() => {
      const moving = this.stage.moving || this.panes.some((pane) => pane.moving);
      this.#painting = false;
      for (const pane of this.panes) pane.paint();
      if (moving) this.repaint();
    });
  }

  arrange() {
    const { scene } = this.stage;
    if (!scene) return;
    if (this.board.arrange([[0, 0, ...scene.size]])) this.lookAfresh(scene);
    this.own.arrange(scene.own, this.legible);
    this.players.arrange(scene.panels);
    this.repaint();
  }

  /** @param {Scene} scene */
  lookAfresh(scene) {
    this.board.show(scene.main ?? [0, 0, ...scene.size]);
  }
}
