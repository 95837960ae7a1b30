// A round's course: writing, sealing, revealing, judging, voting, results.

import { ROLL_MS } from "./limits.js";
import { memberAt } from "./roster.js";
import { applyVotes, award, lookUp } from "./scoring.js";
import { closesAt, lastRound, open } from "./windows.js";

/** @import { Dictionary } from "../dictionary/parse.js" */
/** @import { Fault, Game, Room, Round, Shelf } from "./types.js" */

/** @type {(room: Room, game: Game) => void} */
export function beginRound(room, game) {
  const letter = game.letters[game.rounds.length];
  const opensAt = room.now + ROLL_MS;
  room.usedLetters = [...room.usedLetters.filter((used) => used !== letter), letter];
  game.rounds.push({
    number: game.rounds.length + 1,
    letter,
    phase: "writing",
    opensAt,
    deadline: opensAt + game.settings.seconds * 1000,
    stoppedBy: 0,
    finished: new Set(),
    dropped: new Set(),
    filled: new Map(),
    seals: new Map(),
    reveals: new Map(),
    table: [],
    doubts: [],
  });
}

/**
 * Closes every phase that is over by the last stamp. False if it had to wait for a dictionary.
 * @type {(room: Room, shelf: Shelf) => boolean}
 */
export function settle(room, shelf) {
  const { game } = room;
  while (game && !game.over) {
    const round = lastRound(game);
    if (game.players.every((seat) => memberAt(room, seat).gone)) {
      game.over = true;
    } else if (round.phase === "judging") {
      const dictionaries = shelf.letter(game, round.letter);
      if (!dictionaries) return false;
      fillTable(game, round, dictionaries);
      if (room.solo) showResults(room, game);
      else open(room, game, "voting");
    } else if (room.now >= closesAt(room, game)) {
      close(room, game, round);
    } else {
      break;
    }
  }
  return true;
}

/** @type {(room: Room, game: Game, round: Round) => void} */
function close(room, game, { phase, table, number }) {
  if (phase === "writing") open(room, game, "sealing");
  else if (phase === "sealing") open(room, game, "revealing");
  else if (phase === "revealing") open(room, game, "judging");
  else if (phase === "voting") {
    table.forEach(applyVotes);
    showResults(room, game);
  } else if (number < game.letters.length) beginRound(room, game);
  else game.over = true;
}

/** @type {(room: Room, game: Game) => void} */
function showResults(room, game) {
  lastRound(game).table.forEach(award);
  open(room, game, "results");
}

/** @type {(round: Round, seat: number) => Fault | undefined} */
export function faultOf({ seals, reveals }, seat) {
  if (!seals.has(seat)) return "no-seal";
  if (!reveals.has(seat)) return "no-reveal";
  return reveals.get(seat) ? undefined : "broken-seal";
}

/** @type {(game: Game, round: Round, dictionaries: Record<string, Dictionary>) => void} */
function fillTable(game, round, dictionaries) {
  round.table = game.categories.map((category, index) => {
    const answers = game.players.map((seat) => ({
      seat,
      text: round.reveals.get(seat)?.[index] ?? "",
      fault: faultOf(round, seat),
    }));
    return lookUp(dictionaries[category], answers, round.doubts);
  });
}
