/**
 * What the server sends: miniapp/game/board.py, papers.py and claims.py. Times are milliseconds on its clock.
 *
 * @typedef {import("../map/base.js").Position} Position
 * @typedef {Position & {place: string}} Guess
 * @typedef {[text: string, bold: boolean][][]} Lines
 * @typedef {{seat: number, name: string, count: number, guesses: Guess[]}} Player
 *
 * @typedef {object} Own
 * @property {number} seat
 * @property {Guess[]} guesses
 * @property {?number} waitUntil
 * @property {boolean} ready
 * @property {boolean} hit
 *
 * @typedef {object} Result
 * @property {number} seat
 * @property {string} name
 * @property {?Position} best
 * @property {?string} distance
 * @property {?string} points
 * @property {boolean} satOut
 *
 * @typedef {Guess & {heading: Lines, results: Result[], winningSide: string}} Answer
 *
 * @typedef {object} Round
 * @property {number} id
 * @property {number} number
 * @property {number} total
 * @property {Position & {km: number[]}} sighting
 * @property {string[]} bulletins
 * @property {boolean} bordersClosed
 * @property {?[done: number, present: number]} ready
 * @property {Player[]} players Those who have guessed.
 * @property {Lines} [notes] In place of the list of guesses.
 * @property {?Own} you
 * @property {?Answer} answer
 *
 * @typedef {object} Board
 * @property {string} language
 * @property {string} [heading] In place of the round's number or the phase.
 * @property {string} title
 * @property {string} phase
 * @property {?number} until When the phase ends.
 * @property {number} second How many milliseconds a game's second lasts.
 * @property {boolean} playing
 * @property {?Round} round
 * @property {?Lines} outcome
 *
 * @typedef {{text: Lines, choices: {label: string, data: string}[]}} Card
 * @typedef {{dossier: Card, poll: ?Card}} Papers
 * @typedef {{km: number[]} | {corners: [number, number][]}} Shape A ring around the sighting, or a polygon.
 * @typedef {{seat: number, name: string, text: string, shape: ?Shape, fitted: ?boolean}} Claim
 *
 * @typedef {object} Final The guess that counted for a player's side: a hit, or else their last.
 * @property {?Position} at
 * @property {string} distance
 * @property {boolean} inRing
 *
 * @typedef {{metres: number, text: string, finals: Record<number, Final>}} Ring Its finals are by seat.
 * @typedef {{round: number, heard: Claim[], ring: ?Ring, recap: ?Lines}} Claims
 * @typedef {{board?: Board, papers?: ?Papers, claims?: ?Claims}} Sections
 */

export {};
