import { fold } from "./fold.js";
import { judge } from "./judge.js";

/**
 * The entry that an unknown answer is probably a typo of: one slip away from 4 letters up, two
 * from 8. Of equally near ones, the best known.
 * @param {import("./parse.js").Dictionary} dictionary
 * @param {string} answer
 * @returns {import("./parse.js").Entry | null}
 */
export function nearest(dictionary, answer) {
  const { status, key: core } = judge(dictionary, answer);
  if (status !== "unknown") return null;
  const spellings = new Set([core, fold(answer)]);
  const allowed = Math.min(2, Math.floor(core.length / 4));
  for (let slips = 1; slips <= allowed; slips++) {
    for (const [key, entry] of dictionary.byKey) {
      for (const spelling of spellings) if (within(spelling, key, slips)) return entry;
    }
  }
  return null;
}

/**
 * Whether so many slips turn one text into the other. A slip is a letter added, lost, changed,
 * or swapped with the next.
 * @param {string} a
 * @param {string} b
 * @param {number} slips
 * @returns {boolean}
 */
function within(a, b, slips) {
  if (slips === 0) return a === b;
  if (Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const skipping = (/** @type {number} */ inA, /** @type {number} */ inB) =>
    within(a.slice(at + inA), b.slice(at + inB), slips - 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}
