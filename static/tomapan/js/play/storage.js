// What the phone keeps. A browser may refuse storage, and the game then lasts until a reload.

/**
 * @typedef {object} Store
 * @property {(key: string) => any} read Null if there is nothing.
 * @property {(key: string, value: unknown) => void} write Null forgets it.
 */

const PREFIX = "tomapan.";
const DAY_MS = 24 * 3600 * 1000;

/** @type {(area: () => Storage) => Store} */
const storeIn = (area) => ({
  read(key) {
    try {
      return JSON.parse(area().getItem(PREFIX + key) ?? "null")?.value ?? null;
    } catch {
      return null;
    }
  },
  write(key, value) {
    try {
      if (value === null) area().removeItem(PREFIX + key);
      else area().setItem(PREFIX + key, JSON.stringify({ value, at: Date.now() }));
    } catch {
      // Full, or forbidden.
    }
  },
});

export const device = storeIn(() => localStorage);
export const tab = storeIn(() => sessionStorage);

/** Seats and answers are kept no longer than their rooms. */
export function forgetOldRooms() {
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(`${PREFIX}room.`) && JSON.parse(text).at < Date.now() - DAY_MS) {
        localStorage.removeItem(key);
      }
    }
  } catch {
    // Then nothing was kept either.
  }
}
