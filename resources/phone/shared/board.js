// The table, to be looked at: it can be pinched and panned, and a tap reads a piece.

import { byId } from "../dom.js";
import { follow } from "../fingers.js";
import { Panes } from "../panes.js";
import { showTip } from "../sheets.js";
import { fetchPicture, story } from "./story.js";

/** @import { Point, Scene } from "../types.js" */
/** @import { Piece } from "./types.js" */

const NEWS = { colour: "#ffe98a" };
/** A larger place is a zone, and lighting it would say nothing. */
const LARGEST_LIT = 260;

export class Board extends Panes {
  legible = 0.36;
  /** Whether the reader has chosen what to look at. */
  #steered = false;

  constructor() {
    super();
    for (const pane of this.panes) {
      const read = (/** @type {Point} */ point) => this.#read(pane.onTable(point));
      const moved = () => {
        this.#steered ||= pane === this.board;
        this.repaint();
      };
      follow(pane, { tap: read, hold: read, lift: () => false, carry() {}, drop() {}, moved });
    }
    byId("fit").onclick = () => {
      this.#steered = true;
      this.board.toggleFit();
      this.repaint();
    };
  }

  /** @param {Scene} scene */
  show(scene) {
    const { stage } = this;
    const shifted = String(scene.main) !== String(stage.scene?.main);
    byId("game").style.setProperty("--shape", String(scene.size[1] / scene.size[0]));
    stage.show(scene);
    const lit = scene.places.filter((key) => (stage.pieces.get(key)?.w ?? Infinity) < LARGEST_LIT);
    stage.lights = new Map(lit.map((key) => [key, NEWS]));
    this.arrange();
    if (shifted && !this.#steered) this.lookAfresh(scene);
    else this.board.frame(scene.places, true);
  }

  /** @param {Point | undefined} at */
  #read(at) {
    const under = (at ? this.stage.under(at) : []).flatMap((key) => this.stage.pieces.get(key) ?? []);
    const piece = /** @type {Piece[]} */ (under).find((each) => each.card || each.tip.length);
    if (piece) this.describe(piece.key);
  }

  /** @param {string} key */
  describe(key) {
    const { card = "", tip } = /** @type {Piece} */ (this.stage.pieces.get(key));
    fetchPicture(card);
    showTip({ card, lines: tip.map((number) => story.album[number]) });
  }
}
