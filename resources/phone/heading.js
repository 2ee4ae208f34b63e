// What stands above the table: the prompt, and a chip for each seat.

import { button, byId, fill, make } from "./dom.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function drawPrompt(scene) {
  const [prompt, about] = [byId("prompt"), scene.about === null ? null : scene.seats[scene.about]];
  const who = make("b", "", make("bdi", "", about?.name ?? ""), about ? " " : "");
  who.style.color = about?.colour ?? "";
  fill(prompt, [make("span", "", who, scene.prompt)]);
  prompt.classList.remove("long");
  prompt.classList.toggle("long", prompt.scrollHeight > prompt.clientHeight + 2);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {() => void} action
 * @param {string} style
 */
export function chipOf(scene, seat, action, style) {
  const [{ key, name, colour, score }, chip] = [scene.seats[seat], button("", action, style)];
  chip.append(make("span", seat === scene.me ? "name me" : "name", name), make("b", "figure", score));
  chip.style.setProperty("--seat", colour);
  chip.dataset.key = key;
  return chip;
}
