// Making elements. Text is only ever set as text.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} style
 * @param {...(Node | string)} children
 */
export function make(tag, style = "", ...children) {
  const made = document.createElement(tag);
  made.className = style;
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} action
 */
export function button(text, action, style = "") {
  const made = make("button", style, text);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {string} text
 * @param {boolean} on
 * @param {() => void} action
 */
export function toggle(text, on, action, style = "") {
  const made = button(text, action, style);
  made.setAttribute("aria-pressed", String(on));
  return made;
}

/**
 * Keeps the old children if the new look the same, so that a press under way is not lost.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 * @param {string} meaning What else must be the same.
 */
export function fill(parent, children, meaning = "") {
  const signature = meaning + children.map((child) => child.outerHTML).join("");
  if (signatures.get(parent) !== signature) parent.replaceChildren(...children);
  signatures.set(parent, signature);
}

/** @type {WeakMap<HTMLElement, string>} */
const signatures = new WeakMap();
