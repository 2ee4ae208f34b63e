// What touching the panes means to a player.

import { byId } from "./dom.js";
import { follow } from "./fingers.js";
import { ANYWHERE, Hand } from "./hand.js";
import { send } from "./link.js";
import { holds } from "./pane.js";
import { Panes } from "./panes.js";
import { pictures } from "./pictures.js";

/** @import { Pane } from "./pane.js" */
/** @import { Action, Piece, Point, Scene, Trail } from "./types.js" */

const REACH = 16;
const CLEAR = 44;
const CARRIED = 76;
const ZONE = 340;
const HINT = "#ffe98a";

export class Table extends Panes {
  hand = new Hand();
  /** @type {Point | null} Where the piece that is being dragged was lifted. */
  #lifted = null;
  #pileIsOpen = false;

  /** @param {(actions: Action[]) => void} choose Makes the one action, or asks which of several. */
  constructor(choose) {
    super();
    this.choose = choose;
    for (const pane of this.panes) {
      follow(pane, {
        tap: (point) => this.#tap(pane, point),
        hold: (point) => this.#inspect(pane.onTable(point), ""),
        lift: (point) => this.#lift(pane, point),
        carry: (point) => this.#carry(point),
        drop: (point) => this.#drop(point),
        moved: () => this.repaint(),
      });
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.stage.scene;
    // An action is known by its place in the hand's list, so buttons must come from that very list.
    if (scene.offer === before?.offer) scene.actions = before.actions;
    this.stage.show(scene);
    this.arrange();
    if (scene.offer !== before?.offer) {
      this.#putDown();
      this.hand.offer(scene.actions);
      this.#changed();
    }
    const sheet = (/** @type {Scene | null} */ shown) =>
      shown?.pieces.filter((piece) => piece.solid).map((piece) => piece.key) ?? [];
    const fresh = scene.asked && (!before?.asked || before.prompt !== scene.prompt);
    if (scene.hint) this.board.frame(scene.hint.keys);
    else if (String([scene.main, sheet(scene)]) !== String([before?.main, sheet(before)]) || fresh)
      this.#look(scene, sheet(scene));
    else if (!scene.asked && !scene.main && !this.hand.held) this.board.frame(scene.places, true);
    if (fresh) this.own.frame(this.hand.pieces, true);
  }

  /**
   * @param {Scene} scene
   * @param {string[]} sheet The solid pieces that lie over the board.
   */
  #look(scene, sheet) {
    const keys = this.#inPlay();
    if (scene.main) this.board.show(scene.main);
    else if (sheet.length || keys.length) this.board.frame(sheet.length ? sheet : keys);
    else this.board.show([0, 0, ...scene.size]);
  }

  /**
   * @param {Piece[]} pieces
   * @param {Trail} trail
   */
  adorn(pieces, trail = []) {
    Object.assign(this.stage, { extras: pieces, trail });
    this.repaint();
  }

  letGo() {
    this.hand.letGo();
    this.#changed();
  }

  /**
   * A second tap on a place confirms it.
   * @param {string} target
   */
  aimAt(target) {
    if (target === this.hand.target) return this.choose(this.hand.meanings);
    this.hand.target = target;
    this.#tried();
  }

  /**
   * A place for the held piece, or else a piece to pick up. One that lies in a wide zone is meant before the zone.
   * @param {Point} at
   * @param {number} reach
   * @returns {{target?: string, piece?: string}}
   */
  meaningOf(at, reach) {
    const [target, piece] = [this.hand.targets, this.hand.pieces].map((keys) => this.stage.meant(at, keys, reach));
    const inZone = piece && piece !== target && (this.stage.pieces.get(target)?.w ?? 0) > ZONE;
    return target && !inZone ? { target } : { piece };
  }

  /** @param {Scene} scene */
  lookAfresh(scene) {
    this.#look(scene, []);
  }

  /** On the board: what can be picked up there, or if nothing can, where the pieces in hand can go. */
  #inPlay() {
    const { scene, pieces } = this.stage;
    const there = (/** @type {string} */ key) => {
      const piece = pieces.get(key);
      return scene && piece && holds([0, 0, ...scene.size], piece) && !scene.own.some((area) => holds(area, piece));
    };
    const actions = scene?.actions.filter((action) => !action.spare) ?? [];
    const movable = actions.flatMap((action) => action.pieces ?? []).filter(there);
    const keys = movable.length ? movable : actions.flatMap((action) => action.targets ?? []).filter(there);
    const onBoard = keys.filter((key) => !pieces.get(key)?.fixed);
    return onBoard.length ? onBoard : keys;
  }

  /**
   * @param {Pane} pane
   * @param {Point} point
   */
  #tap(pane, point) {
    const [{ stage, hand }, at] = [this, pane.onTable(point)];
    if (!at) return this.letGo();
    for (const reach of [0, REACH / pane.scale]) {
      const { target, piece } = this.meaningOf(at, reach);
      if (target) return this.aimAt(target);
      if (piece) return this.#pick(piece);
    }
    const under = stage.under(at);
    const pile = under.find((key) => stage.pieces.get(key)?.pile);
    const seat = stage.scene?.seats.findIndex((each) => under.includes(each.key)) ?? -1;
    if (hand.held) {
      this.#inspect(at, hand.held);
      this.letGo();
    } else if (pile || (this.#pileIsOpen && !under.some((key) => stage.pieces.get(key)?.solid))) {
      this.#pileIsOpen = Boolean(pile) && !this.#pileIsOpen;
      send({ type: "open", pile: this.#pileIsOpen ? pile : "" });
    } else if (seat >= 0 && under.length <= 2) {
      this.dispatchEvent(new CustomEvent("seat", { detail: seat }));
    } else {
      this.#inspect(at, "");
    }
  }

  /** @param {string} piece */
  #pick(piece) {
    const { hand } = this;
    if (piece === hand.held) return hand.meanings.length ? this.choose(hand.meanings) : this.letGo();
    Object.assign(hand, { held: piece, target: "" });
    const cheap = hand.actions.filter((action) => action.pieces?.includes(piece) && !action.costly && !action.spare);
    const near = cheap.flatMap((action) => action.targets ?? []);
    this.board.frame([piece, ...(near.length ? near : hand.targets)], true);
    if (hand.canDrag(piece)) this.#changed();
    else this.#tried();
  }

  /** What can be freely undone needs no second tap. */
  #tried() {
    const { meanings } = this.hand;
    if (meanings.length === 1 && meanings[0].quick) this.choose(meanings);
    else this.#changed();
  }

  /**
   * @param {Pane} pane
   * @param {Point} point
   */
  #lift(pane, point) {
    const at = pane.onTable(point);
    const key = at && this.stage.meant(at, this.hand.pieces, REACH / 2 / pane.scale);
    const piece = key && this.hand.canDrag(key) && this.stage.pieces.get(key);
    if (!piece) return false;
    const [carried, picture] = [/** @type {HTMLCanvasElement} */ (byId("carried")), pictures.get(piece.picture ?? "")];
    const scale = Math.min(1.6, CARRIED / Math.max(piece.w, piece.h));
    [carried.width, carried.height] = [picture?.width ?? 1, picture?.height ?? 1];
    if (picture) carried.getContext("2d")?.drawImage(picture, 0, 0);
    [carried.style.width, carried.style.height] = [piece.w, piece.h].map(
      (side) => `${(side + 2 * piece.margin) * scale}px`,
    );
    carried.hidden = false;
    this.#lifted = point;
    Object.assign(this.hand, { held: piece.key, target: "" });
    if (pane !== this.board) this.board.frame(this.hand.targets, true);
    this.#changed();
    return true;
  }

  /** @param {Point} point */
  #carry(point) {
    const [{ hand }, lifted] = [this, this.#lifted];
    if (!lifted) return;
    Object.assign(byId("carried").style, { left: `${point.x}px`, top: `${point.y}px` });
    const { pane, at, seat } = this.#beneath(point);
    const clear = Math.hypot(point.x - lifted.x, point.y - lifted.y) > CLEAR && hand.targets.has(ANYWHERE);
    const place = pane && at ? this.stage.meant(at, hand.targets, REACH / pane.scale) : hand.targets.has(seat) && seat;
    const target = place || (clear ? ANYWHERE : "");
    if (target === hand.target) return;
    hand.target = target;
    this.#changed();
  }

  /** @param {Point | null} point */
  #drop(point) {
    const { hand } = this;
    if (!this.#lifted) return;
    if (point) this.#carry(point);
    this.#putDown();
    if (point && hand.target) return this.choose(hand.meanings);
    const at = point ? this.#beneath(point).at : undefined;
    if (at && this.stage.under(at).includes(hand.held)) return;
    if (at) this.#inspect(at, hand.held);
    this.letGo();
  }

  #putDown() {
    this.#lifted = null;
    byId("carried").hidden = true;
  }

  /** @param {Point} point */
  #beneath(point) {
    const element = document.elementFromPoint(point.x, point.y);
    const pane = this.panes.find((each) => each.canvas === element);
    return { pane, at: pane?.onTable(point), seat: element?.closest("[data-key]")?.getAttribute("data-key") ?? "" };
  }

  /**
   * @param {Point | undefined} at
   * @param {string} held
   */
  #inspect(at, held) {
    if (at) send({ type: "inspect", keys: this.stage.under(at).slice(0, 16), held });
  }

  #changed() {
    const { stage, hand } = this;
    const hint = hand.held ? null : stage.scene?.hint;
    stage.lights = hand.lights;
    for (const key of hint?.keys ?? []) stage.lights.set(key, { colour: HINT, strong: true });
    this.adorn(hand.held ? stage.extras : [], hint?.trail);
    const [meant] = hand.meanings;
    if (hand.held)
      send({
        type: "aim",
        offer: stage.scene?.offer,
        piece: hand.held,
        action: meant ? hand.actions.indexOf(meant) : null,
      });
    this.dispatchEvent(new Event("hand"));
  }
}
