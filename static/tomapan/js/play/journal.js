/** @import { Entry } from "../rules/types.js" */

/** A phone's copy of the log, from entries that may come twice, out of order or not at all. */
export class Journal {
  /** @type {Entry[]} */
  log = [];
  /** @type {Map<number, Entry>} */
  #early = new Map();
  #last = 0;

  /**
   * @param {readonly Entry[]} entries
   * @param {number} [last] where the relay says that the log ends
   */
  add(entries, last = 0) {
    this.#last = Math.max(this.#last, last);
    for (const entry of entries) {
      this.#last = Math.max(this.#last, entry.number);
      if (entry.number > this.log.length) this.#early.set(entry.number, entry);
    }
    for (let next; (next = this.#early.get(this.log.length + 1));) {
      this.#early.delete(next.number);
      this.log.push(next);
    }
  }

  get behind() {
    return this.log.length < this.#last;
  }
}
