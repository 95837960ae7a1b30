/**
 * Random hex digits. Unlike randomUUID, this works on plain http too.
 * @param {number} digits
 */
export function randomHex(digits) {
  const bytes = crypto.getRandomValues(new Uint8Array(digits));
  return Array.from(bytes, (byte) => (byte % 16).toString(16)).join("");
}
