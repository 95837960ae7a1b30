import { lastRound } from "../rules/windows.js";
import { results } from "./results.js";
import { voting } from "./voting.js";
import { writing } from "./writing.js";

/** @import { Player } from "../play/player.js" */
/** @import { Game } from "../rules/types.js" */
/** @import { Screen } from "./stage.js" */

/**
 * The screen for a running game, among friends or against the computer.
 * @param {Player} player
 * @param {Game} game
 * @param {{ connection: unknown, menu: unknown }} frame
 * @returns {Screen}
 */
export function gameScreen(player, game, frame) {
  const { room, link } = player;
  const round = lastRound(game);
  const scene = { player, room, game, round, me: link.seat, now: link.now(), ...frame };
  const name = round.phase === "voting" || round.phase === "results" ? round.phase : "writing";
  const screen = { writing, voting, results }[name](scene);
  return { key: `${game.seed} ${round.number} ${name}`, playing: true, ...screen };
}
