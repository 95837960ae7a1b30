/** The page's words, from miniapp/words.py. Views are elements, never strings of markup. */

import htm from "../vendor/htm/htm.js";
import { h } from "../vendor/preact/preact.js";

export const html = htm.bind(h);
export const facts = JSON.parse(document.getElementById("facts")?.textContent ?? "{}");

/** @param {string} language Ignored if the page has no words in it. */
export function speak(language) {
  const code = language.slice(0, 2);
  if (Object.hasOwn(facts.words, code)) document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", t(each.getAttribute("data-label") ?? ""));
  }
  for (const each of document.querySelectorAll("[type=search]")) each.setAttribute("placeholder", t("search"));
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const text = String(facts.words[document.documentElement.lang][key] ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {import("./types.js").Lines} lines */
export function paragraphs(lines) {
  return lines.map((runs) =>
    runs.length
      ? html`<p>${runs.map(([text, bold]) => (bold ? html`<b>${text}</b>` : text))}</p>`
      : html`<div class="gap"></div>`,
  );
}
