import { fold } from "./fold.js";

/** @typedef {import("./parse.js").Dictionary} Dictionary */

/**
 * @typedef {object} Verdict
 * @property {"empty" | "wrong-letter" | "unknown" | "valid"} status
 * @property {string} key Equal for answers that are the same thing: the entry's id, or else the
 *   folded answer without its kind word.
 * @property {import("./parse.js").Entry | null} entry Set when valid.
 */

// Only a kind word with its article is told apart when the space is missing: Orăștie is a town.
const ARTICLE = /(ul|le|ii|ea)$/;

/**
 * What an answer is worth under the dictionary's letter. The twin of judging.py.
 * @param {Dictionary} dictionary
 * @param {string} answer
 * @returns {Verdict}
 */
export function judge(dictionary, answer) {
  const whole = fold(answer);
  if (!whole) return { status: "empty", key: "", entry: null };
  const initial = dictionary.letter.toLowerCase();
  const kind = kindWord(dictionary.kinds, answer);
  const core = whole.slice(kind.length);
  const coreFits = core.startsWith(initial);

  const entry = dictionary.byKey.get(whole) ?? (coreFits ? dictionary.byKey.get(core) : undefined);
  if (entry) return { status: "valid", key: entry.id, entry };
  const fits = coreFits || (kind.startsWith(initial) && dictionary.namingKinds.includes(kind));
  return { status: fits ? "unknown" : "wrong-letter", key: core, entry: null };
}

/**
 * The kind word that an answer opens with, or "".
 * @param {string[]} kinds
 * @param {string} answer
 */
function kindWord(kinds, answer) {
  const whole = fold(answer);
  const firstWord = answer.split(/[\s.\-‐-―]/).map(fold).find(Boolean);
  const opens = (/** @type {string} */ kind) =>
    kind === firstWord || (ARTICLE.test(kind) && whole.startsWith(kind));
  return kinds.find((kind) => kind !== whole && opens(kind)) ?? "";
}
