// What slides up over the table: a question, a list, a card, the rules, the result.

import { button, byId, make } from "./dom.js";
import { word } from "./memory.js";
import { arrivals, pictures } from "./pictures.js";

/** @import { Action, Result, Rules, Tip } from "./types.js" */

const MOST_LISTED = 80;
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let holdsActions = false;

sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
arrivals.addEventListener("picture", hangPictures);

/**
 * @param {HTMLElement[]} parts
 * @param {HTMLElement[]} buttons After Close.
 */
export function openSheet(parts, buttons = [], close = word("close")) {
  holdsActions = false;
  sheet.replaceChildren(make("div", "", ...parts), make("footer", "line", button(close, closeSheet), ...buttons));
  if (!sheet.open) sheet.showModal();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  sheet.scrollTop = 0;
  hangPictures();
}

export function closeSheet() {
  sheet.close();
}

/** The actions that it lists are no longer on offer. */
export function closeIfStale() {
  if (holdsActions) closeSheet();
}

/**
 * @param {Action} action
 * @param {() => void} then
 */
export function ask(action, then) {
  openSheet([make("p", "", action.question ?? "")], [button(action.label, then, "primary")], word("cancel"));
  holdsActions = true;
}

/**
 * As menus by their paths, and with a filter if there are many.
 * @param {Action[]} actions
 * @param {(action: Action) => void} perform
 */
export function list(actions, perform, depth = 0) {
  const menus = [...new Set(actions.flatMap((action) => action.path?.[depth] ?? []))];
  const inside = (/** @type {string} */ menu) => actions.filter((action) => action.path?.[depth] === menu);
  const here = actions.filter((action) => (action.path?.length ?? 0) <= depth);
  if (menus.length === 1 && !here.length && !depth) return list(actions, perform, depth + 1);
  const [filter, entries] = [make("input"), make("div")];
  Object.assign(filter, { placeholder: word("filter"), hidden: here.length < 12 });
  Object.assign(entries.style, { display: "grid", gap: "8px" });
  const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  filter.oninput = () => {
    const typed = folded(filter.value).split(" ");
    const found = here.filter((action) => typed.every((part) => folded(action.label).includes(part)));
    entries.replaceChildren(
      ...menus.map((menu) => button(`${menu} ›`, () => list(inside(menu), perform, depth + 1), "entry")),
      ...found.slice(0, MOST_LISTED).map((action) => button(action.label, () => perform(action), "entry")),
      found.length > MOST_LISTED ? "…" : "",
    );
  };
  filter.dispatchEvent(new Event("input"));
  openSheet(
    [make("p", "muted", actions[0]?.path?.slice(0, depth).join(" › ") ?? ""), filter, entries],
    [],
    word("cancel"),
  );
  holdsActions = true;
}

/** @param {Pick<Tip, "card" | "lines">} tip */
export function showTip({ card, lines }) {
  const picture = make("img");
  picture.dataset.picture = card;
  openSheet([...(card ? [picture] : []), ...lines.map((line, at) => make(at || card ? "p" : "h2", "", line))]);
}

/**
 * @param {Rules} rules
 * @param {(topic: string) => void} turnTo
 */
export function showRules({ html, topics }, turnTo) {
  const page = make("article");
  page.innerHTML = html;
  const contents = () => openSheet(topics.map(([topic, title]) => button(title, () => turnTo(topic), "entry")));
  openSheet([page], [button(word("rules"), contents)]);
}

/**
 * @param {string} headline
 * @param {Result} result
 */
export function showResult(headline, { reason, rows }) {
  const lines = rows.map((row) => make("tr", "", ...row.map((cell) => make("td", "", cell))));
  openSheet([make("h1", "", headline), make("p", "", reason), make("table", "scores", ...lines)]);
}

function hangPictures() {
  for (const image of sheet.querySelectorAll("img")) {
    const picture = pictures.get(image.dataset.picture ?? "");
    if (picture && !image.src) image.src = picture.src;
  }
}
