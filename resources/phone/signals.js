// Getting the player's attention.

import { byId } from "./dom.js";
import { recall, word } from "./memory.js";

const TOAST_MS = 5000;
const chime = new Audio("your_turn.wav");
let timer = 0;

// A phone lets a page make a sound later only if it has begun one under a finger.
addEventListener("click", () => chime.paused && chime.load(), { once: true });

/**
 * @param {string} title
 * @param {boolean} asked
 * @param {boolean} newly
 */
export function signalTurn(title, asked, newly) {
  document.title = asked ? `${word("turn")} · ${title}` : title;
  if (!newly || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.([90, 60, 90]);
  if (!recall("quiet")) chime.play().catch(() => {});
}

/** @param {string} text */
export function toast(text, stays = false) {
  clearTimeout(timer);
  Object.assign(byId("toast"), { textContent: text, hidden: !text });
  if (text && !stays) timer = setTimeout(toast, TOAST_MS, "");
}
