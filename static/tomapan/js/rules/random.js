// Chance that every phone computes alike: the same words always give the same draws.

import { sha256 } from "../../../vendor/js-sha256/sha256.js";

/** @typedef {() => number} Random A number from 0 up to, but not including, 1. */

/**
 * @param {...(string | number)} purpose the game's seed, then what is being drawn
 * @returns {Random}
 */
export function seeded(...purpose) {
  let draws = 0;
  return () => parseInt(sha256(JSON.stringify([...purpose, draws++])).slice(0, 8), 16) / 2 ** 32;
}

/** @type {<T>(items: readonly T[], random: Random) => T} */
export const pick = (items, random) => items[Math.floor(random() * items.length)];

/** @type {<T>(items: readonly T[], random: Random) => T[]} */
export const shuffled = (items, random) =>
  items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
