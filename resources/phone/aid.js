// The table aid: a page of parts, each kept in place while others' entries change those around it.

import { button, byId, fill, make, toggle } from "./dom.js";
import { languages } from "./door.js";
import { send } from "./link.js";
import { word } from "./memory.js";

/** @import { Part, Sheet } from "./types.js" */

/** @type {Map<string, HTMLElement>} */
const kept = new Map();
const tools = make("select");
tools.onchange = () => send({ type: "tool", tool: tools.value });

/** @param {Sheet} sheet */
export function showAid(sheet) {
  [byId("door").hidden, byId("game").hidden, byId("aid").hidden] = [true, true, false];
  document.title = sheet.title;
  byId("aid-title").textContent = [sheet.title, sheet.who].filter(Boolean).join(" · ");
  fill(
    tools,
    sheet.tools.map(([value, title]) => Object.assign(make("option", "", title), { value })),
  );
  tools.value = sheet.tool;
  if (!tools.isConnected) byId("aid-title").after(tools);
  fill(byId("aid-languages"), [languages()]);
  const [page, keys] = [byId("aid-parts"), new Set(sheet.parts.map((part) => part.key))];
  for (const [key, box] of kept) if (!keys.has(key) && kept.delete(key)) box.remove();
  sheet.parts.forEach((part, at) => {
    const box = kept.get(part.key) ?? make("div");
    kept.set(part.key, box);
    if (page.children[at] !== box) page.insertBefore(box, page.children[at] ?? null);
    if (part.kind === "field") showField(box, part);
    else if (part.kind === "terms") showTerms(box, part.rows);
    else fill(box, drawn(part), JSON.stringify(part));
  });
}

/** @param {Part} part */
function drawn(part) {
  if (part.kind === "table") {
    return [make("table", "", ...part.rows.map((row) => make("tr", "", ...row.map((cell) => make("td", "", cell)))))];
  }
  if (part.kind !== "buttons") return [make("p", part.style, part.text)];
  const buttons = part.acts.map(({ act, label, lit, primary }) =>
    toggle(label, lit, () => send({ type: "press", act }), primary ? "primary" : ""),
  );
  return [make("p", "note", part.text), make("div", "acts", ...buttons)];
}

/**
 * @param {HTMLElement} box
 * @param {Part} part
 */
function showField(box, { text, field, typed, value, low, high, awaited }) {
  const input = box.querySelector("input") ?? make("input");
  const enter = (/** @type {string} */ sum) => send({ type: "enter", field: input.name, typed: sum });
  if (!input.isConnected) {
    const step = (/** @type {number} */ by) => {
      const now = Number(/^-?\d+$/.test(input.value) ? input.value : input.dataset.value);
      enter((input.value = String(Math.max(Number(input.min), Math.min(Number(input.max), now + by)))));
    };
    box.className = "field";
    box.replaceChildren(
      make("span"),
      button("−", () => step(-1)),
      input,
      button("+", () => step(1)),
    );
    input.onchange = () => enter(input.value);
    input.onfocus = () => input.select();
    input.addEventListener("keydown", ({ key }) => key === "Enter" && moveOn(input));
  }
  if (input.name !== field || (input.dataset.typed !== typed && document.activeElement !== input)) input.value = typed;
  Object.assign(input.dataset, { typed, value });
  Object.assign(input, { name: field, min: low, max: high, maxLength: 60, enterKeyHint: "next", autocomplete: "off" });
  Object.assign(input, { placeholder: awaited ? "" : value, inputMode: low < 0 ? "text" : "tel", ariaLabel: text });
  box.children[0].textContent = text;
}

/** @param {HTMLInputElement} input */
function moveOn(input) {
  const all = [...byId("aid-parts").querySelectorAll("input")];
  input.blur();
  all[all.indexOf(input) + 1]?.focus();
}

/**
 * @param {HTMLElement} box
 * @param {string[][]} rows
 */
function showTerms(box, rows) {
  const [filter, list] = [box.querySelector("input") ?? make("input"), box.querySelector("dl") ?? make("dl")];
  const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  if (!filter.isConnected) box.append(filter, list);
  filter.placeholder = word("filter");
  filter.oninput = () => {
    const found = rows.filter((row) => folded(row.join(" ")).includes(folded(filter.value)));
    fill(
      list,
      found.flatMap(([own, other, meaning]) => [
        make("dt", "", own, make("span", "note", ` ${other}`)),
        make("dd", "", meaning),
      ]),
    );
  };
  filter.dispatchEvent(new Event("input"));
}
