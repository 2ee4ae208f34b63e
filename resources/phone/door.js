// Joining: a language, a seat and a name.

import { button, byId, make, toggle } from "./dom.js";
import { send } from "./link.js";
import { language, recall, remember, word } from "./memory.js";

/** @import { Door } from "./types.js" */

const LANGUAGES = { en: "English", ja: "日本語" };
const name = make("input");
Object.assign(name, { maxLength: 40, value: recall("name"), autocomplete: "nickname" });
/** @type {number | null | undefined} Null is to watch. */
let picked;

/** @param {() => void} then */
export function languages(then = () => {}) {
  const choices = Object.entries(LANGUAGES).map(([lang, title]) =>
    toggle(title, lang === language(), () => {
      send({ type: "speak", lang });
      then();
    }),
  );
  return make("div", "line", ...choices);
}

/** @param {Door} door */
export function showDoor(door) {
  if (picked !== null && !door.seats.some(({ seat }) => seat === picked)) picked = undefined;
  const seats = [...door.seats, { seat: null, label: word("watch"), name: "", colour: "" }].map((free) => {
    const choice = toggle(
      free.label,
      free.seat === picked,
      () => {
        picked = free.seat;
        name.value ||= free.name;
        showDoor(door);
      },
      "seat",
    );
    if (free.colour) choice.style.setProperty("--seat", free.colour);
    return choice;
  });
  const join = button(
    word("join"),
    () => {
      remember("name", name.value);
      send({ type: "join", seat: picked, name: name.value });
    },
    "primary",
  );
  join.disabled = picked === undefined;
  const typing = document.activeElement === name;
  const form = [
    make("p", "muted", word("seat")),
    ...seats,
    make("label", "", make("p", "muted", word("name")), name),
    join,
  ];
  showOnly(make("h1", "", door.title), languages(), ...(door.waiting ? [] : form), make("p", "warning", door.note));
  if (typing) name.focus();
}

/** @param {...HTMLElement} parts In place of the game. */
export function showOnly(...parts) {
  byId("door").replaceChildren(...parts);
  [byId("door").hidden, byId("game").hidden, byId("aid").hidden] = [false, true, true];
}
