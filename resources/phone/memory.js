// What this browser remembers, and the page's own words. Where storage is barred, it lasts until a reload.

/** @type {Map<string, string>} */
const recent = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return recent.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  recent.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // It is in `recent`.
  }
}

/** @param {Record<string, string>} words For this page only. */
export function learn(words) {
  for (const [name, text] of Object.entries(words)) recent.set(`word:${name}`, text);
}

/** @param {string} name */
export function word(name) {
  return recall(`word:${name}`) || "…";
}

export function language() {
  return recall("lang") || (navigator.language.startsWith("ja") ? "ja" : "en");
}
