import { VOTERS } from "./limits.js";
import { seeded, shuffled } from "./random.js";
import { isAway, isComputer, peopleIn } from "./roster.js";

/** @import { Game, Room, Round } from "./types.js" */

/**
 * One person against the computer, with nobody to vote on their words.
 * @type {(room: Room, game: Game) => boolean}
 */
export function isAlone(room, game) {
  const { big, hostJudges } = game.options;
  const people = new Set([...peopleIn(game), ...(big && hostJudges ? [room.host] : [])]);
  const here = [...people].filter((seat) => !isAway(room, seat));
  return room.solo || (game.players.some(isComputer) && here.length < 2);
}

/**
 * Says who votes on each word that is still to be decided. Nobody votes on their own, except to
 * defend it against a challenger who would otherwise decide alone.
 * @type {(room: Room, game: Game, round: Round) => void}
 */
export function callVoters(room, game, round) {
  const { big, hostJudges } = game.options;
  const people = peopleIn(game);
  const here = people.filter((seat) => !isAway(room, seat));
  // Those who have just been called go to the back, so that all have about as much to read.
  let queue = big ? shuffled(here, seeded(game.seed, "voters", round.number)) : people;
  for (const doubt of round.doubts.filter(({ closed }) => !closed)) {
    const others = queue.filter((seat) => !doubt.authors.includes(seat));
    const impartial = others.filter((seat) => here.includes(seat) && seat !== doubt.challenger);
    if (big && hostJudges && !doubt.authors.includes(room.host)) doubt.voters = [room.host];
    else if (others.includes(doubt.challenger) && !impartial.length) doubt.voters = queue;
    else if (!big) doubt.voters = others;
    else {
      doubt.voters = others.slice(0, VOTERS);
      queue = [...queue.filter((seat) => !doubt.voters.includes(seat)), ...doubt.voters];
    }
  }
}
