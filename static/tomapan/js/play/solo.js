// A game against the computer: the same log and rules, with this page as the relay.

import { LEVELS, nextMove } from "../rules/opponents.js";
import { isHex } from "../rules/moves.js";
import { emptyRoom, readSettings, runningGame } from "../rules/room.js";
import { lastRound } from "../rules/windows.js";
import { Journal } from "./journal.js";
import { Player } from "./player.js";

/** @import { Entry, Message, Settings, Shelf } from "../rules/types.js" */
/** @import { Store } from "./storage.js" */

/**
 * All that a game follows from, and so all that its link holds.
 * @typedef {Settings & {
 *   level: string, opponents: number, seed: string, version: string, used: string,
 * }} Setup
 */

/** @typedef {{ setup: Setup, log: Entry[], time: number, over?: boolean }} Saved */

export const OPPONENTS = [1, 2, 3];

/** @type {(setup: Setup) => string} */
export const toQuery = (setup) =>
  `?${new URLSearchParams(Object.entries(setup).map(([key, value]) => [key, `${value}`]))}`;

/** @type {(query: string) => Setup | null} */
export function fromQuery(query) {
  const given = Object.fromEntries(new URLSearchParams(query));
  const { level, seed, version, pack, used = "" } = given;
  const settings = readSettings({ seconds: +given.seconds, rounds: +given.rounds, pack });
  const opponents = +given.opponents;
  const known = Object.hasOwn(LEVELS, level) && OPPONENTS.includes(opponents);
  const lettersOnce = /^[A-Z]*$/.test(used) && new Set(used).size === used.length;
  return settings && known && lettersOnce && isHex(seed, 12) && isHex(version, 12)
    ? { ...settings, level, opponents, seed, version, used }
    : null;
}

export class SoloGame {
  journal = new Journal();
  seat = 1;
  status = "online";
  running = false;
  #time;

  /**
   * @param {Saved} saved with an empty log for a new game
   * @param {{ names: string[], shelf: Shelf, store: Store }} parts
   */
  constructor({ setup, log, time }, { names, shelf, store }) {
    this.setup = setup;
    this.#time = time;
    const room = emptyRoom({ code: "solo", solo: true, usedLetters: [...setup.used] });
    this.player = new Player({ room, link: this, shelf, store });
    this.journal.add(log);
    if (log.length) return;
    store.write("room.solo.sheet.1", null); // the same game again starts with a clean sheet
    names.slice(0, setup.opponents + 1).forEach((name, i) => this.#log("joined", i + 1, { name }));
    this.say({ type: "settings", ...setup });
    this.player.start(setup.version, setup.seed);
  }

  now() {
    return Math.round(this.#time);
  }

  /** @param {Message} body */
  say(body) {
    this.#log("said", this.seat, body);
  }

  /**
   * The game's clock stands still while it waits for a dictionary, so nobody loses by that.
   * @param {number} elapsedMs
   */
  update(elapsedMs) {
    if (this.running) this.#time += elapsedMs;
    for (let length = -1; length !== this.journal.log.length;) {
      length = this.journal.log.length;
      this.player.update();
      if (this.player.room.applied === this.journal.log.length) this.#letOpponentsMove();
    }
    const game = runningGame(this.player.room);
    const round = game && lastRound(game);
    const loaded = round && this.player.shelf.letter(game, round.letter);
    this.running = Boolean(round && (loaded || this.#time < round.opensAt));
  }

  /** @returns {Saved} */
  get saved() {
    const over = this.player.room.game?.over;
    return { setup: this.setup, log: this.journal.log, time: this.#time, over };
  }

  #letOpponentsMove() {
    const { room, shelf } = this.player;
    const game = runningGame(room);
    if (!game) return;
    for (const seat of game.players.slice(1)) {
      const move = nextMove(room, { game, level: this.setup.level, seat, shelf }, this.now());
      if (move) this.#log("said", seat, move);
    }
  }

  /** @type {(kind: string, seat: number, body: Message) => void} */
  #log(kind, seat, body) {
    this.journal.add([{ number: this.journal.log.length + 1, at: this.now(), seat, kind, body }]);
  }
}
