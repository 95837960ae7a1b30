/** The list of people to play as, and the dialog that adds players. */

import { avatar, element, find, setting } from "./dom.js";
import { explain, post } from "./server.js";

/** @import { Person } from "./types.js" */

const list = find("#people", HTMLElement);
const dialog = find("#players-dialog", HTMLDialogElement);
const roster = find("#roster", HTMLElement);
const form = find("#add-player", HTMLFormElement);
let drawn = "";

find("#edit-players", HTMLButtonElement).onclick = () => dialog.showModal();
find("#fill-table", HTMLButtonElement).onclick = async () => {
  if (await ask("fill-table")) dialog.close();
};
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = find("[name=name]", HTMLInputElement, form);
  if (await ask("add-player", Object.fromEntries(new FormData(form)))) name.value = "";
});

/**
 * @param {(Person & {unread: number})[]} people
 * @param {string} viewer
 * @param {(id: string) => void} choose
 */
export function showPeople(people, viewer, choose) {
  const signature = JSON.stringify([people, viewer]);
  if (signature === drawn) return;
  drawn = signature;
  const focused = document.activeElement?.id;
  list.replaceChildren(...people.map((person) => chip(person, person.id === viewer, choose)));
  roster.replaceChildren(...people.filter((person) => !person.source).map(row));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} badge
 * @param {number} count
 */
export function showUnread(badge, count) {
  const words = element("span", { className: "visually-hidden" }, ` ${setting("unread")}`);
  badge.replaceChildren(...(count > 0 ? [String(count), words] : []));
  return badge;
}

/**
 * @param {Person & {unread: number}} person
 * @param {boolean} chosen
 * @param {(id: string) => void} choose
 */
function chip({ id, name, unread, source, simulated, admin }, chosen, choose) {
  const part = simulated ? "simulated" : source ? "source" : admin ? "admin" : "byHand";
  return element(
    "button",
    { id: `as-${id}`, className: "person", ariaPressed: String(chosen), onclick: () => choose(id) },
    avatar(id, name),
    element("span", {}, element("b", {}, name), " ", element("small", {}, setting(part))),
    showUnread(element("span", { className: "unread" }), unread),
  );
}

/** @param {Person} person */
function row({ id, name, simulated }) {
  const box = element("input", { type: "checkbox", id: `simulate-${id}`, checked: simulated });
  box.addEventListener("change", () => {
    ask("simulate", { player: id, simulated: box.checked ? "on" : "" });
  });
  const label = element("label", {}, avatar(id, name), element("b", {}, name));
  label.append(box, setting("simulated"));
  return element("li", {}, label);
}

/**
 * @param {string} path
 * @param {import("./server.js").Fields} [fields]
 */
async function ask(path, fields) {
  const problem = await post(path, fields).then(() => "", explain);
  find(".error", HTMLElement, dialog).textContent = problem;
  return !problem;
}
