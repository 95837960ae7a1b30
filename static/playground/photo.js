import { find } from "./dom.js";

/**
 * Show a photo at full size.
 * @param {string} url
 */
export function enlarge(url) {
  find("#photo-dialog img", HTMLImageElement).src = url;
  find("#photo-dialog", HTMLDialogElement).showModal();
}
