// The socket to the desktop, which comes back by itself.

import { byId } from "./dom.js";
import { language, recall, word } from "./memory.js";
import { addPicture } from "./pictures.js";

const RETRY_MS = 800;
const PING_MS = 3000;
const SILENCE_MS = 8000;
const REPLACED = 4001;

export const key = location.hash.slice(1, 201).toLowerCase();
/** @type {WebSocket | null} */
let socket = null;
let heardAt = 0;
let givenUp = false;
/** @type {(news: import("./types.js").News) => void} */
let listener;

/** @param {{type: string} & Record<string, unknown>} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {typeof listener} onNews */
export function connect(onNews) {
  listener = onNews;
  setInterval(check, PING_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("hashchange", () => location.reload());
  byId("offline").addEventListener("click", open);
  open();
}

/** A phone that has slept holds a socket that looks open and is dead. */
function check() {
  if (givenUp || document.hidden) return;
  if (Date.now() - heardAt > SILENCE_MS) open();
  else send({ type: "ping" });
}

function open() {
  const old = socket;
  const fresh = (socket = new WebSocket(`ws://${location.host}/socket`));
  if (old) {
    old.close();
    showOffline("offline");
  }
  [heardAt, givenUp, fresh.binaryType] = [Date.now(), false, "arraybuffer"];
  fresh.onopen = () => send({ type: "hello", key, token: recall(`token:${key}`), lang: language() });
  fresh.onmessage = ({ data }) => {
    if (fresh !== socket) return;
    heardAt = Date.now();
    byId("offline").hidden = true;
    if (typeof data !== "string") return addPicture(data);
    const news = JSON.parse(data);
    givenUp = news.type === "unknown";
    listener(news);
  };
  fresh.onclose = ({ code }) => {
    if (fresh !== socket || givenUp) return;
    givenUp = code === REPLACED;
    showOffline(givenUp ? "replaced" : "offline");
    if (!givenUp) setTimeout(() => fresh === socket && open(), RETRY_MS);
  };
}

/** @param {string} why */
function showOffline(why) {
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  Object.assign(byId("offline"), { hidden: false, textContent: word(why) });
}
