/** @type {Record<string, string>} Latin letters that Unicode does not take apart. */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ħ: "h", ı: "i" };

/**
 * The text without case, diacritics, spaces or punctuation. The twin of folding.py.
 * @param {string} text
 * @returns {string}
 */
export function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|\p{Lm}/gu, "")
    .replace(/[^a-z]/g, (letter) => PLAIN[letter] ?? letter);
}
