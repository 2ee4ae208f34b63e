// The log, as the seat reads it.

import { byId, make } from "./dom.js";

/**
 * @param {number} kept
 * @param {import("./types.js").LogLine[]} lines
 */
export function writeLog(kept, lines) {
  const page = byId("log-page");
  const following = page.scrollHeight - page.scrollTop - page.clientHeight < 40;
  while (page.children.length > kept) page.lastElementChild?.remove();
  for (const { runs, bar, heading, spoken } of lines) {
    const line = page.appendChild(make("p", heading ? "heading" : spoken ? "spoken" : ""));
    if (bar) line.style.setProperty("--seat", bar);
    for (const [text, colour] of runs) line.appendChild(make("span", "", text)).style.color = colour;
  }
  if (following) page.scrollTop = page.scrollHeight;
}
