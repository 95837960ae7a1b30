import { parseDictionary } from "./parse.js";

/**
 * The twin of manifest.py. Letters are capitals.
 * @typedef {object} Manifest
 * @property {string} version
 * @property {Record<string, { categories: string[], letters: string[] }>} packs
 * @property {Record<string, Record<string, number>>} counts Entries by category, then letter.
 * @property {Record<string, { entries: number, names: number }>} totals By category.
 * @property {Record<string, number>} sizes Compressed bytes of each letter's classic files.
 * @property {Source[]} sources
 */

/**
 * @typedef {object} Source
 * @property {string} id
 * @property {string} name
 * @property {string} credit
 * @property {string} licence
 * @property {string} url Empty if it has none.
 * @property {Record<string, number>} entries Those it was the first to supply, by category.
 */

const ROOT = "/tomapan/dictionaries/";

/** @param {string} [version] The current one if left out. */
export function manifestUrl(version) {
  return `${ROOT}${version ? `${encodeURIComponent(version)}/` : ""}manifest.json`;
}

/**
 * @param {string} version
 * @param {string} category
 * @param {string} letter
 */
export function dictionaryUrl(version, category, letter) {
  return `${ROOT}${encodeURIComponent(version)}/${category}-${letter.toLowerCase()}.txt`;
}

/**
 * @param {string} [version] The current one if left out.
 * @returns {Promise<Manifest>}
 */
export async function loadManifest(version) {
  return JSON.parse(await download(manifestUrl(version)));
}

/**
 * A round's dictionaries, by category. Rejects if any cannot be had.
 * @param {string} version
 * @param {readonly string[]} categories
 * @param {string} letter
 * @returns {Promise<Record<string, import("./parse.js").Dictionary>>}
 */
export async function loadLetter(version, categories, letter) {
  const texts = await Promise.all(
    categories.map((category) => download(dictionaryUrl(version, category, letter))),
  );
  return Object.fromEntries(texts.map(parseDictionary).map((each) => [each.category, each]));
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}
