import { judge } from "../dictionary/judge.js";
import { nearest } from "../dictionary/typos.js";
import { POINTS } from "./limits.js";

/** @import { Dictionary } from "../dictionary/parse.js" */
/** @import { Cell, Doubt, Fault, Game, Round } from "./types.js" */

/**
 * Looks a category's answers up. Those that the dictionary lacks are added to `doubts`.
 * @param {Dictionary} dictionary
 * @param {{ seat: number, text: string, fault?: Fault }[]} answers
 * @param {Doubt[]} doubts
 * @returns {Cell[]}
 */
export function lookUp(dictionary, answers, doubts) {
  const { category } = dictionary;
  return answers.map(({ seat, text, fault }) => {
    const { status, key, entry } = judge(dictionary, text);
    /** @type {Doubt | null} */
    let doubt = null;
    if (status === "unknown") {
      doubt = doubts.find((other) => other.category === category && other.key === key) ?? null;
      if (!doubt) {
        const near = nearest(dictionary, text);
        doubt = { category, text, key, nearest: near, authors: [], votes: new Map() };
        doubts.push(doubt);
      }
      doubt.authors.push(seat);
    }
    const name = entry?.name ?? "";
    return { seat, text, status: fault ?? status, key, name, doubt, sameAs: [], points: 0 };
  });
}

/** @param {Doubt} doubt */
export function tally({ votes }) {
  const yes = [...votes.values()].filter(Boolean).length;
  return { yes, no: votes.size - yes };
}

/** @param {Cell[]} cells */
export function applyVotes(cells) {
  for (const cell of cells) {
    if (!cell.doubt) continue;
    const { yes, no } = tally(cell.doubt);
    cell.status = no > yes ? "rejected" : "accepted";
    if (cell.status === "accepted" && cell.doubt.nearest) {
      cell.key = cell.doubt.nearest.id;
      cell.name = cell.doubt.nearest.name;
    }
  }
}

/**
 * A word still unknown was put to no vote: it gets its points and changes nobody else's.
 * @param {Cell[]} cells one category's
 */
export function award(cells) {
  const valid = cells.filter(({ status }) => status === "valid" || status === "accepted");
  for (const cell of valid) {
    const twins = valid.filter((other) => other !== cell && other.key === cell.key);
    cell.sameAs = twins.map(({ seat }) => seat);
    if (twins.length) cell.points = POINTS.same;
    else cell.points = valid.length === 1 ? POINTS.alone : POINTS.different;
  }
  for (const cell of cells) if (cell.status === "unknown") cell.points = POINTS.unverified;
}

/** @type {(rounds: Round[], seat: number) => number} */
export const pointsIn = (rounds, seat) =>
  rounds
    .flatMap(({ table }) => table.flat())
    .reduce((sum, cell) => sum + (cell.seat === seat ? cell.points : 0), 0);

/**
 * The best first. Equal points share a place.
 * @param {Game} game
 */
export function standings({ players, rounds }) {
  const totals = players.map((seat) => ({ seat, points: pointsIn(rounds, seat) }));
  return totals
    .map((row) => ({ ...row, place: 1 + totals.filter((o) => o.points > row.points).length }))
    .sort((a, b) => a.place - b.place);
}
