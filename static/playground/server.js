/** Requests to the playground's views. */

import { setting } from "./dom.js";

/** @typedef {Record<string, string | number | File>} Fields */

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 * @param {AbortSignal} [signal]
 */
export function get(path, query, signal) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return request(`${path}?${new URLSearchParams(pairs)}`, { signal });
}

/**
 * @param {string} path
 * @param {Fields} fields
 */
export function post(path, fields = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    form.append(name, value instanceof File ? value : String(value));
  }
  // The server refuses a multipart body with no parts.
  const body = Object.keys(fields).length ? form : null;
  return request(path, { method: "POST", body, headers: { "X-CSRFToken": setting("csrf") } });
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : setting("failed");
}

class Refusal extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<any>} The answer's JSON, or null if it has none.
 */
async function request(path, options) {
  const response = await fetch(setting("root") + path, options);
  if (response.status === 204) return null;
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
