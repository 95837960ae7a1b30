// The computer's players. They hold seats, seal and reveal as people do, and follow from the seed.

import { judge } from "../dictionary/judge.js";
import { pick, seeded, shuffled } from "./random.js";
import { sealOf } from "./seal.js";
import { lastRound, pending } from "./windows.js";

/** @import { Game, Message, Room, Round, Shelf } from "./types.js" */

/**
 * `filled` is out of seven, `depth` how far down the fame ranking it reaches, `slips` how often
 * a word has the wrong letter, and `pace` the seconds that it seems to spend on each.
 * @type {Record<string, { filled: number[], depth: number, slips: number, pace: number }>}
 */
export const LEVELS = {
  easy: { filled: [3, 4], depth: 3, slips: 0.15, pace: 11 },
  medium: { filled: [5, 6], depth: 12, slips: 0, pace: 7 },
  hard: { filled: [7], depth: 150, slips: 0, pace: 4 },
};

/** @typedef {{ game: Game, level: string, seat: number, shelf: Shelf }} Opponent */

/**
 * Undefined until the dictionaries have come.
 * @param {Opponent} opponent
 * @param {Round} round
 */
export function answersOf({ game, level, seat, shelf }, { number, letter }) {
  const dictionaries = shelf.letter(game, letter);
  // A slip is a word of the round before, so it is real and needs no other download.
  const before = number > 1 ? shelf.letter(game, game.letters[number - 2]) : null;
  if (!dictionaries || before === undefined) return undefined;

  const { filled, depth, slips } = LEVELS[level];
  const random = seeded(game.seed, "answers", number, seat);
  const count = Math.round((pick(filled, random) * game.categories.length) / 7);
  const chosen = shuffled(game.categories, random).slice(0, count);
  return game.categories.map((category) => {
    if (!chosen.includes(category)) return "";
    if (before && random() < slips) {
      const { name } = pick(before[category].ranked.slice(0, depth), random);
      if (judge(dictionaries[category], name).status === "wrong-letter") return name;
    }
    return pick(dictionaries[category].ranked.slice(0, depth), random).name;
  });
}

/**
 * @param {Room} room
 * @param {Opponent} opponent
 * @param {number} now
 * @returns {Message | null}
 */
export function nextMove(room, opponent, now) {
  const { game, level, seat } = opponent;
  const round = lastRound(game);
  const answers = pending(game).includes(seat) && answersOf(opponent, round);
  if (!answers) return null;
  const turn = { game: game.id, round: round.number };
  const contents = { answers, secret: "0".repeat(32) };

  if (round.phase === "writing") {
    const all = answers.filter(Boolean).length;
    const pace = LEVELS[level].pace * 1000 * (0.7 + seeded(game.seed, round.number, seat)() / 2);
    const written = Math.max(0, Math.floor((now - round.opensAt) / pace));
    const count = round.stoppedBy ? all : Math.min(all, written);
    if (count > (round.filled.get(seat) ?? 0)) return { type: "filled", ...turn, count };
    return round.stoppedBy ? { type: "done", ...turn } : null;
  }
  if (round.phase === "sealing") {
    return { type: "seal", ...turn, seal: sealOf({ code: room.code, ...turn, seat }, contents) };
  }
  if (round.phase === "revealing") return { type: "reveal", ...turn, ...contents };
  return round.phase === "results" ? { type: "ready", ...turn } : null;
}
