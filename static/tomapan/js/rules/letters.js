import { seeded, shuffled } from "./random.js";

/**
 * Unused letters first, in the seed's order; then those that were used longest ago.
 * @param {{ seed: string, playable: string[], used: string[], count: number }} draw
 */
export function drawLetters({ seed, playable, used, count }) {
  const unused = playable.filter((letter) => !used.includes(letter));
  const reused = used.filter((letter) => playable.includes(letter));
  const random = seeded(seed, "letters");
  const fresh = shuffled(unused, random).slice(0, count);
  return [...fresh, ...shuffled(reused.slice(0, count - fresh.length), random)];
}
