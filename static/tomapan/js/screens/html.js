// Views are templates of elements, never strings of markup, so what players write stays text.

import htm from "../../../vendor/htm/htm.js";
import { h } from "../../../vendor/preact/preact.js";

export const html = htm.bind(h);

/** What the server put in the page: its words, and such facts as the room's code. */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "{}");

const { lang } = document.documentElement;
const plurals = new Intl.PluralRules(lang);

/**
 * @param {string} key in tomapan/pages/strings.py
 * @param {Record<string, string | number>} [values] `count` also chooses the plural form
 * @returns {string}
 */
export function t(key, values = {}) {
  const forms = page.strings[key];
  const text = typeof forms === "string" ? forms : forms[plurals.select(Number(values.count))];
  return text.replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ name) =>
    String(values[name]),
  );
}

/** @type {(items: string[]) => string} */
export const listed = (items) => new Intl.ListFormat(lang).format(items);

/** @type {(event: Event) => HTMLInputElement} */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);
