import { html, t } from "./html.js";

const CONFIRMED_MS = 2500;
let copiedAt = -Infinity;

/** @type {(label: string, url: string) => unknown} */
export function shareButton(label, url) {
  const copied = performance.now() < copiedAt + CONFIRMED_MS;
  return html`<button class="button" aria-live="polite" onClick=${() => share(url)}>
    ${copied ? t("link_copied") : label}
  </button>`;
}

/** @param {string} url */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share({ title: "Tomapan", url });
    await navigator.clipboard.writeText(url);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (!copyBySelecting(url)) return void prompt(t("copy_by_hand"), url);
  }
  copiedAt = performance.now();
}

/**
 * Plain http has neither sharing nor a clipboard, but still has this.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  focused?.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}
