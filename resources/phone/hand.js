// The piece that is held and the place that it is aimed at, and which actions those mean.

/** @import { Action } from "./types.js" */
/** @import { Light } from "./stage.js" */

export const ANYWHERE = "*";
const [ACCENT, COSTLY, HELD] = ["#5fe0c0", "#ffc861", "#ffffff"];

export class Hand {
  /** @type {Action[]} */
  actions = [];
  held = "";
  target = "";

  /** @param {Action[]} actions */
  offer(actions) {
    this.actions = actions;
    this.letGo();
  }

  letGo() {
    this.held = this.target = "";
  }

  /** The pieces that can be tapped or dragged. */
  get pieces() {
    return new Set(this.actions.flatMap((action) => action.pieces ?? []));
  }

  /** Where the held piece can go. */
  get targets() {
    return new Set(this.#of(this.held).flatMap((action) => action.targets ?? []));
  }

  /** @param {string} piece */
  canDrag(piece) {
    return this.#of(piece).some((action) => action.targets);
  }

  /** What letting go at the target would do. With none: what the piece does by itself, or its one use. */
  get meanings() {
    const all = this.#of(this.held);
    if (this.target) return worthwhile(all.filter((action) => action.targets?.includes(this.target)));
    return all.length === 1
      ? all
      : worthwhile(all.filter((action) => !action.targets || action.targets.includes(ANYWHERE)));
  }

  /** @returns {Map<string, Light>} */
  get lights() {
    const lights = new Map();
    if (!this.held) {
      for (const action of this.actions.filter((each) => each.invites || !(each.targets || each.spare))) {
        for (const piece of action.pieces ?? []) lights.set(piece, { colour: ACCENT });
      }
      return lights;
    }
    for (const target of this.targets) {
      const costly = worthwhile(this.#of(this.held).filter((each) => each.targets?.includes(target))).every(
        (each) => each.costly,
      );
      lights.set(target, { colour: costly ? COSTLY : ACCENT, dashed: costly, strong: target === this.target });
    }
    return lights.set(this.held, { colour: HELD, strong: true });
  }

  /** @param {string} piece */
  #of(piece) {
    return this.actions.filter((action) => action.pieces?.includes(piece));
  }
}

/** @param {Action[]} actions */
function worthwhile(actions) {
  const useful = actions.filter((action) => !action.spare);
  return useful.length ? useful : actions;
}
