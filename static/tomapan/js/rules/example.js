// A round for three, as a log, for the rules page.

import { ROLL_MS, RULES_VERSION } from "./limits.js";
import { emptyRoom, follow } from "./room.js";
import { sealOf } from "./seal.js";

/** @import { Entry, Message, Shelf } from "./types.js" */

const LETTER = "A";
const CODE = "12345";
const SHEETS = Object.entries({
  Ana: ["Albania", "Arad", "Alpi", "Argeș", "afine", "Arici", "Andrei"],
  Bogdan: ["albania", "Amsterdm", "", "Argesul", "Ardei", "Balaur", "Alina"],
  Corina: ["Argentina", "Atena", "", "Amazon", "Alun", "Abracadabra", "Adrian"],
}).map(([name, answers], index) => ({ name, answers, seat: index + 1, secret: "0".repeat(32) }));

/**
 * The room at the round's results, or null until the dictionaries have come.
 * @param {string} version
 * @param {Shelf} shelf
 */
export function exampleRound(version, shelf) {
  const manifest = shelf.manifest(version);
  if (!manifest) return null;
  const usedLetters = manifest.packs.classic.letters.filter((letter) => letter !== LETTER);
  const room = emptyRoom({ code: CODE, usedLetters });
  /** @type {Entry[]} */
  const log = [];
  let at = 0;
  /** @type {(seat: number, body: Message, kind?: string) => number} */
  const add = (seat, body, kind = "said") =>
    log.push({ number: log.length + 1, at, seat, kind, body });

  for (const { seat, name } of SHEETS) add(seat, { name }, "joined");
  const game = add(1, { type: "start", rules: RULES_VERSION, version, seed: version, follows: 0 });
  const turn = { game, round: 1 };
  at += ROLL_MS + room.settings.seconds * 1000;
  for (const { seat, ...contents } of SHEETS) {
    add(seat, { type: "seal", ...turn, seal: sealOf({ code: CODE, ...turn, seat }, contents) });
  }
  for (const { seat, ...contents } of SHEETS) add(seat, { type: "reveal", ...turn, ...contents });
  if (!follow(room, log, shelf)) return null;

  // The three are fair: they forgive a typo and vote down what is made up.
  room.game?.rounds[0].doubts.forEach(({ nearest }, doubt) => {
    for (const { seat } of SHEETS) add(seat, { type: "vote", ...turn, doubt, valid: !!nearest });
  });
  follow(room, log, shelf);
  return room;
}
