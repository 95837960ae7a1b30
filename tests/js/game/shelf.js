// The shipped dictionaries, read from disk.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { parseDictionary } from "../../../static/tomapan/js/dictionary/parse.js";

const DATA = new URL("../../../tomapan/dictionaries/data/", import.meta.url);
const read = (name) => gunzipSync(readFileSync(new URL(`${VERSION}/${name}.gz`, DATA))).toString();
const parsed = new Map();

export const VERSION = readFileSync(new URL("current", DATA), "utf8").trim();
export const MANIFEST = JSON.parse(read("manifest.json"));

export function dictionary(category, letter) {
  const name = `${category}-${letter.toLowerCase()}.txt`;
  if (!parsed.has(name)) parsed.set(name, parseDictionary(read(name)));
  return parsed.get(name);
}

export const shelf = {
  manifest: (version) => (version === VERSION ? MANIFEST : null),
  letter: ({ categories }, letter) =>
    Object.fromEntries(categories.map((category) => [category, dictionary(category, letter)])),
};

export function memoryStore() {
  const texts = new Map();
  return {
    read: (key) => JSON.parse(texts.get(key) ?? "null"),
    write: (key, value) => texts.set(key, JSON.stringify(value)),
  };
}
