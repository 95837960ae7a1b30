import { loadLetter, manifestUrl } from "../dictionary/load.js";

/** @import { Manifest } from "../dictionary/load.js" */
/** @import { Shelf } from "../rules/types.js" */

const RETRY_MS = 2000;

/**
 * Fetches what it is asked for, and keeps trying.
 * @param {() => void} onArrival
 * @returns {Shelf & { failing: () => boolean }}
 */
export function networkShelf(onArrival) {
  /** @type {Map<string, any>} */
  const held = new Map();
  const failed = new Set();

  /** @type {<T>(key: string, load: () => Promise<T>) => T | undefined} */
  function get(key, load) {
    const attempt = () =>
      load().then(
        (value) => {
          held.set(key, value);
          failed.delete(key);
          onArrival();
        },
        () => {
          failed.add(key);
          setTimeout(attempt, RETRY_MS);
        },
      );
    if (!held.has(key)) {
      held.set(key, undefined);
      attempt();
    }
    return held.get(key);
  }

  return {
    manifest: (version) => get(version, () => manifestIfAny(version)),
    letter: ({ version, categories }, letter) =>
      get(`${version} ${categories} ${letter}`, () => loadLetter(version, categories, letter)),
    failing: () => failed.size > 0,
  };
}

/**
 * A version that the server never had is told apart from a failure, which is worth retrying.
 * @type {(version: string) => Promise<Manifest | null>}
 */
async function manifestIfAny(version) {
  const response = await fetch(manifestUrl(version));
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`manifest: ${response.status}`);
  return response.json();
}
