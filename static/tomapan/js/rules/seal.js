import { sha256 } from "../../../vendor/js-sha256/sha256.js";

/** @typedef {{ answers: string[], secret: string }} Contents */

/**
 * Where a seal belongs is sealed too, so that a copy is worth nothing anywhere else.
 * @param {{ code: string, game: number, round: number, seat: number }} place
 * @param {Contents} contents
 */
export function sealOf({ code, game, round, seat }, { answers, secret }) {
  return sha256(JSON.stringify([code, game, round, seat, secret, answers]));
}
